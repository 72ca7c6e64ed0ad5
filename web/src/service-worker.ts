// Answers from the store first, so that the page opens at once on any network. A new release is
// stored whole in the background, and the next load shows it.
export {};

declare const self: ServiceWorkerGlobalScope;
/** The tools come with their sizes. */
declare const release: { id: string; files: string[]; tools: Record<string, number> };

// Other sites may share the origin, as on GitHub Pages.
const { href: home, pathname: scope } = new URL(self.registration.scope);
const site = `site ${scope} `;
const fileOf = ({ url }: Request) => url.slice(home.length).replace(/[?#].*/, "");
const toolOf = (file: string) => file.replace(/^tools\/|-\w+\.bin$/g, "");

/** Oldest first. */
const storedReleases = async () => (await caches.keys()).filter((name) => name.startsWith(site));

/** Every language needs the judge. And a language that worked offline must go on working. */
async function renewTools() {
  const cache = await caches.open(`tools ${scope}`);
  const stored = (await cache.keys()).map(fileOf);
  const wanted = ["judge", ...stored.map(toolOf)];
  for (const [file, size] of Object.entries(release.tools)) {
    if (stored.includes(file) || !wanted.includes(toolOf(file))) continue;
    const blob = await (await fetch(file)).blob();
    if (blob.size !== size) throw new Error(`${file} did not arrive`);
    await cache.put(file, new Response(blob));
  }
}

/** The page goes in last and all at once, so it is never shown without what it needs. */
async function install() {
  await renewTools();
  const cache = await caches.open(site + release.id);
  await cache.addAll(release.files.map((file) => new Request(file, { cache: "no-cache" })));
}

/** Only once their tabs have closed. */
async function dropOldReleases() {
  for (const name of await storedReleases()) {
    if (name !== site + release.id) await caches.delete(name);
  }
  for (const shelf of ["tools", "expanded"]) {
    const tools = await caches.open(`${shelf} ${scope}`);
    for (const request of await tools.keys()) {
      if (!(fileOf(request) in release.tools)) await tools.delete(request);
    }
  }
}

/** Scripts and styles have a hash in their names, so no tab mixes two releases. */
async function answer(request: Request) {
  for (const cacheName of (await storedReleases()).reverse()) {
    const kept = await caches.match(fileOf(request) || "index.html", {
      cacheName,
      ignoreVary: true,
    });
    // Some hosts redirect index.html, and a redirected response may not answer a navigation.
    if (kept) return kept.redirected ? new Response(kept.body, kept) : kept;
  }
  return fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) =>
  event.waitUntil(dropOldReleases().then(() => self.clients.claim())),
);
self.addEventListener("fetch", (event) => {
  // The page keeps the tools itself. A browser might end this worker during so long a download.
  const { request } = event;
  if (request.url.startsWith(home) && !fileOf(request).startsWith("tools/")) {
    event.respondWith(answer(request));
  }
});

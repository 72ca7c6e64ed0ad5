// Fetches the judge and a language's tools on first use, and keeps them for use offline.
import { tools } from "virtual:tools";
import expander from "./expander.ts?worker&url";

export type Tool = keyof typeof tools;
export type OnDownload = (done: number, total: number) => void;

export class DownloadError extends Error {}

export const sizeOf = (wanted: Tool[]) => wanted.reduce((sum, tool) => sum + tools[tool].size, 0);

const inHand = new Map<Tool, Blob>();
const expanded = new Map<Tool, Promise<Blob>>();

type Shelf = "tools" | "expanded";
const openCache = (shelf: Shelf = "tools") =>
  caches.open(`${shelf} ${new URL(".", location.href).pathname}`);

// A private window, a full disk or plain HTTP may refuse the cache. The tools still work.
async function withCache<T>(
  use: (cache: Cache) => Promise<T>,
  shelf?: Shelf,
): Promise<T | undefined> {
  try {
    return await use(await openCache(shelf));
  } catch {
    return undefined;
  }
}

async function download(tool: Tool, onBytes: (count: number) => void, signal: AbortSignal) {
  const { url, size } = tools[tool];
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, next) {
      onBytes(chunk.length);
      next.enqueue(chunk);
    },
  });
  const blob = await fetch(url, { signal })
    .then((response) => new Response(response.body?.pipeThrough(counter)).blob())
    .catch(() => undefined);
  signal.throwIfAborted();
  // A wrong size also catches a host's error page, or a school's login page, sent in its place.
  if (blob?.size !== size) throw new DownloadError(url);
  await withCache((cache) => cache.put(url, new Response(blob)));
  return blob;
}

async function takeInHand(wanted: Tool[], onDownload: OnDownload, signal: AbortSignal) {
  for (const tool of wanted.filter((tool) => !inHand.has(tool))) {
    const kept = await withCache(async (cache) => (await cache.match(tools[tool].url))?.blob());
    if (kept) inHand.set(tool, kept);
  }
  const missing = wanted.filter((tool) => !inHand.has(tool));
  const total = sizeOf(missing);
  let done = 0;
  for (const tool of missing) {
    onDownload(done, total);
    inHand.set(tool, await download(tool, (count) => onDownload((done += count), total), signal));
  }
}

/** It is five times the size, so it must not crowd out a student's work. */
async function keepExpanded(tool: Tool, blob: Blob, cache: Cache) {
  const { quota = 0, usage = 0 } = await navigator.storage.estimate();
  const headers = { "content-length": String(blob.size) };
  if (quota - usage > 10 * blob.size)
    await cache.put(tools[tool].url, new Response(blob, { headers }));
}

async function keptExpanded(tool: Tool, cache: Cache) {
  const response = await cache.match(tools[tool].url);
  const blob = await response?.blob();
  return String(blob?.size) === response?.headers.get("content-length") ? blob : undefined;
}

async function expand(tool: Tool): Promise<Blob> {
  const kept = await withCache((cache) => keptExpanded(tool, cache), "expanded");
  if (kept) return kept;
  const worker = workerOf(await fetchScript(expander));
  worker.postMessage(inHand.get(tool));
  const blob = await new Promise<Blob | null>((resolve) => {
    worker.onmessage = ({ data }: MessageEvent<Blob | null>) => resolve(data);
    worker.onerror = () => resolve(null);
  });
  worker.terminate();
  if (blob) {
    void withCache((cache) => keepExpanded(tool, blob, cache), "expanded");
    return blob;
  }
  // It was damaged, so the next try downloads it again.
  inHand.delete(tool);
  await withCache((cache) => cache.delete(tools[tool].url));
  throw new DownloadError(tools[tool].url);
}

export async function fetchTools(wanted: Tool[], onDownload: OnDownload, signal: AbortSignal) {
  await takeInHand(wanted, onDownload, signal);
  const once = (tool: Tool) => {
    const blob = expanded.get(tool) ?? expand(tool);
    expanded.set(tool, blob);
    blob.catch(() => expanded.delete(tool));
    return blob;
  };
  return Promise.all(wanted.map(once));
}

/** Those of the tools that would need a connection on the next visit. */
export async function unstored(wanted: Tool[]): Promise<Tool[]> {
  const found = await withCache((cache) =>
    Promise.all(wanted.map((tool) => cache.match(tools[tool].url))),
  );
  return wanted.filter((_, index) => !found?.[index]);
}

/** Unlike `fetchTools`, it fails if the browser will not keep them. */
export async function storeTools(wanted: Tool[], onDownload: OnDownload) {
  const cache = await openCache();
  await takeInHand(await unstored(wanted), onDownload, new AbortController().signal);
  for (const tool of await unstored(wanted))
    await cache.put(tools[tool].url, new Response(inHand.get(tool)));
}

const scripts = new Map<string, string>();

export async function fetchScript(url: string): Promise<string> {
  const script =
    scripts.get(url) ??
    (await fetch(url).then(
      (response) => (response.ok ? response.text() : ""),
      () => "",
    ));
  if (!script) throw new DownloadError(url);
  scripts.set(url, script);
  return script;
}

export function workerOf(script: string): Worker {
  const code = new Blob([script], { type: "text/javascript" });
  return new Worker(URL.createObjectURL(code), { type: "module" });
}

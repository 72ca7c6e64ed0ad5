// All the entries, in memory. A write shows at once, and then goes to the disk and the other tabs.
import { useLayoutEffect, useReducer } from "preact/hooks";
import * as database from "./database.ts";
import type { Entry, Kinds } from "./entries.ts";
import * as journal from "./journal.ts";

const entries = new Map<string, Entry>();
/** The keys of what is only in memory, and of what the database has refused. */
const [atRisk, refused] = [new Set<string>(), new Set<string>()];
const tabs = new BroadcastChannel("gabarito");
const changes = new EventTarget();
const announce = () => changes.dispatchEvent(new Event("change"));

function merge(arrivals: Entry[]) {
  for (const entry of arrivals) {
    if ((entries.get(entry.key)?.at ?? -Infinity) < entry.at) entries.set(entry.key, entry);
  }
  announce();
}

export async function put(batch: Entry[]) {
  merge(batch);
  for (const entry of batch) atRisk[journal.add(entry) ? "delete" : "add"](entry.key);
  tabs.postMessage(batch);
  try {
    await database.putLater(batch);
    for (const entry of batch.filter(({ key, at }) => entries.get(key)?.at === at)) {
      journal.remove(entry);
      atRisk.delete(entry.key);
      refused.delete(entry.key);
    }
  } catch {
    for (const { key } of batch) refused.add(key);
  }
  announce();
}

export async function openStore() {
  const waiting = journal.readAll(); // first, or an entry could move between the two unseen
  merge(await database.readAll().catch(() => []));
  await put(waiting);
}

/** For when there may be room again. */
export const retry = () =>
  Promise.all([...refused].map((key) => put([entries.get(key) ?? []].flat())));

export const isRefused = () => refused.size > 0;

/** A time later than any of these, even if they come from a computer whose clock is ahead. */
export const after = (...earlier: (Entry | undefined)[]) =>
  Math.max(Date.now(), ...earlier.map((entry) => (entry?.at ?? 0) + 1));

export const entryAt = (key: string) => entries.get(key);

export const everything = () => [...entries.values()].filter(({ value }) => value !== null);

export const read = <Kind extends keyof Kinds>(kind: Kind, path: string) =>
  (entries.get(`${kind}/${path}`)?.value ?? undefined) as Kinds[Kind] | undefined;

/** The entries of a kind whose path goes on from these parts, latest first. */
export function readAll<Kind extends keyof Kinds>(kind: Kind, ...parts: string[]) {
  const start = [kind, ...parts, ""].join("/");
  const found = everything().filter(({ key }) => key.startsWith(start)) as Entry<Kinds[Kind]>[];
  return found.sort((one, other) => other.at - one.at);
}

export function write<Kind extends keyof Kinds>(
  kind: Kind,
  path: string,
  value: Kinds[Kind] | null,
  blob?: Blob,
) {
  const key = `${kind}/${path}`;
  return put([{ key, at: after(entries.get(key)), value, blob }]);
}

export const remove = (gone: Entry[]) =>
  put(gone.map((entry) => ({ key: entry.key, at: after(entry), value: null }))).then(retry);

let asked = false;

/** Asks the browser never to clear the work to make room. Firefox then asks the student. */
export function askToPersist() {
  // Plain HTTP has no way to ask, and nor has WebKit on Linux.
  if ("storage" in navigator && !asked) void navigator.storage.persist();
  asked = true;
}

// An editor's Undo and a report also hold work, so the page starts afresh.
function forgetThisTab() {
  atRisk.clear();
  journal.attempt(() => journal.removeItems(sessionStorage, "gabarito."));
  location.reload();
}

/** Rejects if the database could not be cleared. */
export async function eraseEverything() {
  journal.attempt(() => journal.removeItems(localStorage, "gabarito."));
  await database.clear();
  tabs.postMessage("erased");
  forgetThisTab();
}

tabs.onmessage = ({ data }: MessageEvent<Entry[] | "erased">) =>
  data === "erased" ? forgetThisTab() : merge(data);
// A page in the back-forward cache has heard nothing.
window.addEventListener("pageshow", ({ persisted }) => {
  if (persisted && atRisk.size === 0) location.reload();
});
addEventListener("beforeunload", (event) => atRisk.size > 0 && event.preventDefault());

/** Draws a component, and all inside it, again whenever the store changes. */
export function useStore() {
  const [, refresh] = useReducer<number, Event>((count) => count + 1, 0);
  useLayoutEffect(() => {
    changes.addEventListener("change", refresh);
    return () => changes.removeEventListener("change", refresh);
  }, []);
}

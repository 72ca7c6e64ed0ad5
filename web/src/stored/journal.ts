// A closing tab drops its unfinished writes to IndexedDB, but localStorage takes a write at once.
// So an entry waits here until the database has it.
import { type Entry, format } from "./entries.ts";

const prefix = `gabarito.${format}.`;

/** Gives nothing where the storage is full or turned off. Then merely naming it may throw. */
export function attempt<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** What a storage holds under a prefix, which is taken off the keys. */
export const itemsOf = (storage: Storage, start: string) =>
  Object.entries<string>(storage).flatMap(([key, text]): [string, string][] =>
    key.startsWith(start) ? [[key.slice(start.length), text]] : [],
  );

export const removeItems = (storage: Storage, start: string) =>
  itemsOf(storage, start).forEach(([key]) => storage.removeItem(start + key));

/** Says whether it was taken. */
export const add = (entry: Entry) =>
  !entry.blob &&
  attempt(() => {
    localStorage.setItem(prefix + entry.key, JSON.stringify(entry));
    return true;
  });

export const remove = ({ key }: Entry) => attempt(() => localStorage.removeItem(prefix + key));

export const readAll = () =>
  (attempt(() => itemsOf(localStorage, prefix)) ?? []).flatMap(
    ([, json]) => attempt(() => JSON.parse(json) as Entry) ?? [],
  );

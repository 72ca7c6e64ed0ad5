// The entries in IndexedDB. Each call rejects if the storage is full or turned off.
import { type Entry, format } from "./entries.ts";

// A connection for each transaction, since a browser may cut one that is left open.
function transact<Result>(use: (table: IDBObjectStore) => Result): Promise<Result> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("gabarito", format);
    opening.onupgradeneeded = () => opening.result.createObjectStore("entries", { keyPath: "key" });
    opening.onerror = () => reject(new Error(opening.error?.message));
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("entries", "readwrite");
      const result = use(transaction.objectStore("entries"));
      transaction.oncomplete = () => resolve(result);
      transaction.onabort = () => reject(new Error(transaction.error?.message));
      opening.result.close();
    };
  });
}

export const readAll = async () => (await transact((table) => table.getAll())).result as Entry[];

export const putLater = (entries: Entry[]) =>
  transact((table) => {
    for (const entry of entries) {
      const old = table.get(entry.key) as IDBRequest<Entry | undefined>;
      old.onsuccess = () => (old.result?.at ?? -Infinity) < entry.at && table.put(entry);
    }
  });

export const clear = () => transact((table) => table.clear());

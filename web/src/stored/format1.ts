// Moves drafts of format 1 into the store. They were plain text in localStorage, under
// "gabarito.1.", and a tab's visitors lay over them under the same keys in sessionStorage.
import type { Entry } from "./entries.ts";
import { fingerprint } from "./fingerprint.ts";
import { attempt, itemsOf, removeItems } from "./journal.ts";
import { entryAt, isRefused, put } from "./store.ts";

const prefix = "gabarito.1.";

function convert([key, text]: [string, string], at: number): Entry[] {
  if (key.endsWith(".edited")) return []; // only a mark on a visitor
  const [problem, part, language] = key.split(".");
  if (!part) return [{ key: `preference/${key}`, at, value: text }];
  if (part === "language") return [{ key: `language/${problem}`, at, value: text }];
  const place = `version/${problem}/${language ?? part}`;
  return [{ key: `${place}/${fingerprint(text)}`, at, value: { text, origin: "typed" } }];
}

export async function migrate() {
  const storages = attempt(() => [localStorage, sessionStorage]) ?? [];
  const now = Date.now();
  const found = storages.flatMap((storage, layer) =>
    itemsOf(storage, prefix).flatMap((item) => convert(item, now + layer)),
  );
  if (found.length === 0) return;
  await put(found.filter(({ key }) => !entryAt(key)));
  if (!isRefused()) storages.forEach((storage) => removeItems(storage, prefix));
}

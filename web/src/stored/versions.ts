// Whatever a student typed can be had back. A program or an input is a series of versions, and the
// latest is the one on show. Only the tab that began a version changes it, and only by small edits.
import type { Entry, Kinds, Origin } from "./entries.ts";
import { randomId } from "./fingerprint.ts";
import { after, askToPersist, put, readAll } from "./store.ts";

export type Version = Entry<Kinds["version"]>;
export type Text = ReturnType<typeof textOf>;

/** An edit that takes out more characters than this begins a version. */
const smallDeletion = 2;
/** So does any deletion after this much typing, as it may be the start of a held Backspace. */
const muchTyping = 100;
/** A generated input of this size gives way to the next, or a few clicks would fill the disk. */
const bulky = 100_000;

/** For each text, the version that this tab may go on changing. */
const unfinished = new Map<string, { key: string; typed: number }>();

/** How many characters an edit took out and put in, blanks aside. */
function measure(before: string, now: string) {
  const most = Math.min(before.length, now.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === now[start]) start++;
  while (start + end < most && before.at(-1 - end) === now.at(-1 - end)) end++;
  const count = (text: string) => text.slice(start, text.length - end).replace(/\s+/g, "").length;
  return { removed: count(before), added: count(now) };
}

/** `name` is "input", or the language of a program. */
export function textOf(problem: string, name: string, otherwise = "") {
  const place = `version/${problem}/${name}`;
  const versions = () => readAll("version", problem, name);
  const newKey = () => `${place}/${randomId()}`;

  function keep(key: string, value: Version["value"]) {
    askToPersist();
    void put([{ key, at: after(versions()[0]), value }]);
  }

  function type(text: string) {
    const [latest] = versions();
    const { removed, added } = measure(latest?.value.text ?? otherwise, text);
    let open = unfinished.get(place);
    const allowed = open && open.typed < muchTyping ? smallDeletion : 0;
    if (!open || open.key !== latest?.key || removed > allowed) open = { key: newKey(), typed: 0 };
    unfinished.set(place, { key: open.key, typed: open.typed + added });
    keep(open.key, { text, origin: "typed" });
  }

  function replace(text: string, origin: Origin) {
    const [latest] = versions();
    if (latest?.value.text === text) return;
    const givesWay =
      origin === "generated" && latest?.value.origin === origin && latest.value.text.length > bulky;
    keep(givesWay ? latest.key : newKey(), { text, origin });
  }

  const all = versions();
  const [latest] = all;
  return {
    text: latest?.value.text ?? otherwise,
    /** Nothing until something has been written. */
    origin: latest?.value.origin,
    hasEarlier: all.length > 1,
    /** Latest first, with no blanks or repeats. */
    earlier(): Version[] {
      const seen = new Set([latest?.value.text]);
      return all.filter(({ value: { text } }) => text.trim() && !seen.has(text) && seen.add(text));
    },
    type,
    replace,
    /** Keeps the text as it is now, for it has been run or played. */
    finish: () => void unfinished.delete(place),
  };
}

// The problems and lists that a student has opened. A package is known by its content, so opening
// it again, here or elsewhere, finds the same programs.
import type { Bundle } from "../given/package.ts";
import { type Kinds, kindOf, pathOf } from "./entries.ts";
import { fingerprint } from "./fingerprint.ts";
import { askToPersist, entryAt, everything, read, readAll, remove, write } from "./store.ts";

export type List = Kinds["list"] & { id: string };

const idsOf = (kind: keyof Kinds) => [
  ...new Set(readAll(kind).flatMap((entry) => pathOf(entry).slice(0, 1))),
];

export const lists = (): List[] =>
  readAll("list").map((entry) => ({ ...entry.value, id: pathOf(entry).join() }));

const isListed = (problem: string, among: List[]) =>
  among.some(({ problems }) => problems.some(({ id }) => id === problem));

export const loosePackages = () => idsOf("package").filter((id) => !isListed(id, lists()));

/** The problems that have work, but no package: the built-in ones, and those that were removed. */
export const withoutPackage = () => idsOf("version").filter((id) => !read("package", id));

/** Gives the problem's id. */
export async function keepPackage({ name, files, bytes }: Bundle, title: string) {
  const content = fingerprint(new Uint8Array(await bytes.arrayBuffer()));
  const id = fingerprint(JSON.stringify([content, files]));
  askToPersist();
  await write("title", id, title);
  await write("package", id, { name, files }, bytes);
  return id;
}

export const keepList = (list: Kinds["list"]) =>
  write("list", fingerprint(JSON.stringify(list)), list);

export function bundleAt(id: string): Bundle | undefined {
  const [kept, bytes] = [read("package", id), entryAt(`package/${id}`)?.blob];
  return kept && bytes && { ...kept, bytes };
}

const removeKeys = (keys: string[]) => remove(keys.flatMap((key) => entryAt(key) ?? []));

/** Its programs stay. */
export const removePackage = (id: string) => removeKeys([`package/${id}`]);

export function removeList({ id, problems }: List) {
  const others = lists().filter((list) => list.id !== id);
  const onlyHere = problems.filter((problem) => !isListed(problem.id, others));
  return removeKeys([`list/${id}`, ...onlyHere.map((problem) => `package/${problem.id}`)]);
}

export const eraseWork = (problem: string) =>
  remove(
    everything().filter((entry) => kindOf(entry) !== "preference" && pathOf(entry)[0] === problem),
  );

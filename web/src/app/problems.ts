// Every problem that the page knows, in the groups and the order of the home screen.
import { useContext } from "preact/hooks";
import { type List, lists, loosePackages, withoutPackage } from "../stored/shelf.ts";
import { read } from "../stored/store.ts";
import { Page, useWords } from "./context.ts";

export interface Listed {
  id: string;
  title: string;
  kind: "built-in" | "package" | "removed";
}

export interface Group {
  name: string;
  problems: Listed[];
  list?: List;
}

export function useGroups(): Group[] {
  const say = useWords();
  const builtIn = new Map(useContext(Page).problems.map(({ name, title }) => [name, title]));
  const group = (name: string, ids: string[]): Group => ({
    name,
    problems: ids.map((id) => ({
      id,
      title: builtIn.get(id) ?? read("title", id) ?? say("untitled"),
      kind: builtIn.has(id) ? "built-in" : read("package", id) ? "package" : "removed",
    })),
  });
  const ofList = (list: List) => {
    const ids = list.problems.map(({ id }) => id);
    return { ...group(list.name, ids), list };
  };
  const removed = withoutPackage().filter((id) => !builtIn.has(id));
  return [
    ...lists().map(ofList),
    group(say("openedProblems"), loosePackages()),
    group(say("builtInProblems"), [...builtIn.keys()]),
    group(say("removedProblems"), removed),
  ].filter(({ problems }) => problems.length > 0);
}

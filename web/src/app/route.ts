import { useEffect, useState } from "preact/hooks";
import { attempt } from "../stored/journal.ts";
import { isLink, readLink } from "../stored/link.ts";
import { write } from "../stored/store.ts";
import { textOf } from "../stored/versions.ts";

export const sections = ["statement", "play", "hints", "editorial", "program"] as const;
export type Section = (typeof sections)[number];

export const home = "#";
export const coach = "#coach";
export const address = (problem: string, section: Section) => `#${problem}/${section}`;

export function go(problem: string, section: Section) {
  location.hash = address(problem, section);
}

// Chat programs percent-encode an address.
const decoded = (hash: string) => attempt(() => decodeURIComponent(hash)) ?? hash;

/** The address in #list=ADDRESS, whose own escapes stay unless the whole was encoded. */
const listIn = (hash: string) =>
  /^#list=(?!https?%3A)(.+)/i.exec(hash)?.[1] ?? /^#list=(.+)/.exec(decoded(hash))?.[1];

/** Makes what a link carries the latest versions. Gives the id of a complaint, if there is one. */
async function openLink(hash: string, problems: string[]): Promise<string | undefined> {
  const link = await readLink(hash);
  if (typeof link === "string") return link;
  const { problem, input, program } = link;
  if (!problems.includes(problem)) return "linkNewer";
  textOf(problem, "input").replace(input, "link");
  if (program) {
    textOf(problem, program.language).replace(program.source, "link");
    void write("language", problem, program.language);
  }
  location.replace(address(problem, program ? "program" : "play"));
  return undefined;
}

/** Follows the address: #PROBLEM/SECTION, a link to work, or a link to a list. */
export function useRoute(builtIn: string[]) {
  const [hash, setHash] = useState(location.hash);
  const [complaint, setComplaint] = useState<string>();
  useEffect(() => {
    const follow = () => {
      setHash(location.hash);
      setComplaint(undefined);
      const plain = decoded(location.hash);
      if (isLink(plain)) void openLink(plain, builtIn).then(setComplaint);
    };
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const [problem, name] = decoded(hash).slice(1).split("/");
  const section = sections.find((known) => known === name) ?? "statement";
  return { problem, section, list: listIn(hash), isCoach: hash === coach, complaint };
}

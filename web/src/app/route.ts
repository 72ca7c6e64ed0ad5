import { useEffect, useState } from "preact/hooks";
import { keyOf, welcome } from "../stored/drafts.ts";
import { isLink, readLink } from "../stored/link.ts";

export const sections = ["statement", "play", "hints", "editorial", "program"] as const;
export type Section = (typeof sections)[number];

/** In an address and among the drafts, it stands for the problem of a zip. */
export const givenTests = "tests";

export const address = (problem: string, section: Section) => `#${problem}/${section}`;

export function go(problem: string, section: Section) {
  location.hash = address(problem, section);
}

/** Puts what a link carries beside the drafts. Gives the id of a complaint, if there is one. */
async function openLink(hash: string, problems: string[]): Promise<string | undefined> {
  const link = await readLink(hash);
  if (typeof link === "string") return link;
  const { problem, input, program } = link;
  if (!problems.includes(problem)) return "linkNewer";
  welcome(keyOf.input(problem), input);
  if (program) {
    welcome(keyOf.language(problem), program.language);
    welcome(keyOf.source(problem, program.language), program.source);
  }
  location.replace(address(problem, program ? "program" : "play"));
  return undefined;
}

/** Follows the address: #PROBLEM/SECTION, or a link. */
export function useRoute(problems: string[]) {
  const [hash, setHash] = useState(location.hash);
  const [complaint, setComplaint] = useState<string>();
  useEffect(() => {
    const follow = () => {
      setHash(location.hash);
      setComplaint(undefined);
      if (isLink(location.hash)) void openLink(location.hash, problems).then(setComplaint);
    };
    follow();
    addEventListener("hashchange", follow);
    return () => removeEventListener("hashchange", follow);
  }, []);

  const [problem, section] = hash.slice(1).split("/");
  return { problem, section: sections.find((name) => name === section) ?? "statement", complaint };
}

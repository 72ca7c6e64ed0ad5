// Decides what a student has opened, and keeps it: saved work, a list, or one problem.
import { address } from "../app/route.ts";
import type { Language } from "../core/calls.ts";
import { describeList } from "../given/list.ts";
import { type Bundle, describePackage } from "../given/package.ts";
import { loadWork } from "./archives.ts";
import { keepList, keepPackage } from "./shelf.ts";

/** What to tell the student, or where to take them. */
interface Outcome {
  note?: string;
  complaint?: string;
  next?: string;
}

export async function shelve(
  bundle: Bundle,
  language: Language,
  signal: AbortSignal,
  say: (id: string, ...blanks: string[]) => string,
): Promise<Outcome> {
  const work = bundle.files ? "notWork" : await loadWork(bundle.bytes);
  if (work === "workLoaded") return { note: say(work) };
  if (work !== "notWork") return { complaint: say(work) };

  const { result: list, error } = await describeList(bundle, language, signal);
  if (!list) return { complaint: error?.message };
  if (list.isLone) {
    const { result, error } = await describePackage({ bundle, settings: {} }, language, signal);
    if (!result) return { complaint: error?.message };
    const id = await keepPackage(bundle, result.title);
    signal.throwIfAborted();
    return { next: address(id, result.statement || result.document ? "statement" : "program") };
  }

  const problems = [];
  for (const { name, title, bundle: own } of list.problems) {
    problems.push({ id: own ? await keepPackage(own, title) : name, name });
  }
  await keepList({ name: list.title, problems, keepsTestsBack: list.keepsTestsBack });
  return { note: say("listOpened", list.title) };
}

// Decides what a student has opened, and keeps it: saved work, or a problem.
import { address } from "../app/route.ts";
import type { Language } from "../core/calls.ts";
import { type Bundle, describePackage } from "../given/package.ts";
import { loadWork } from "./archives.ts";
import { keepPackage } from "./shelf.ts";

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

  const { result, error } = await describePackage({ bundle, settings: {} }, language, signal);
  if (!result) return { complaint: error?.message };
  const id = await keepPackage(bundle, result.title);
  signal.throwIfAborted();
  return { next: address(id, result.statement || result.document ? "statement" : "program") };
}

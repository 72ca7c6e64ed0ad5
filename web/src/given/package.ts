// A problem that came as a zip or a folder, in any format that the command line reads.
import type { Html, Language, Reply } from "../core/calls.ts";
import type { Described, Example, Settings } from "../judge/calls.ts";
import { askJudge, startJudge, take } from "../judge/client.ts";
import { dialects, Session } from "../judge/session.ts";
import { type Bundle, unpack } from "./bundle.ts";

export { type Bundle, bundleOf } from "./bundle.ts";
export type { Settings };

export interface Given {
  bundle: Bundle;
  settings: Settings;
}

export interface Opened extends Omit<Described, "draft" | "document"> {
  /** Without its title, limits and examples. Empty if it has none. */
  statement: Html;
  /** Such as a PDF, in place of a statement. */
  document?: { name: string; blob: Blob };
}

/** What a call about it takes: its part of the arguments, and its files. */
export async function carried({ bundle, settings }: Given) {
  const { listing, bytes } = await unpack(bundle);
  return { given: { name: bundle.name, listing, settings }, files: bytes };
}

/** Runs none of its programs. Throws a DownloadError, or the signal's reason. */
export async function describePackage(
  problem: Given,
  language: Language,
  signal: AbortSignal,
): Promise<Reply<Opened>> {
  await startJudge(() => undefined, signal);
  const { given, files } = await carried(problem);
  const { result, error } = await askJudge(
    "describePackage",
    { given, dialects, language },
    "",
    files,
  );
  if (!result) return { error: { message: `${given.name}: ${error?.message}` } };
  const { draft, document, ...facts } = result;
  const { statementOf } = await import("./statement.ts");
  const opened = {
    ...facts,
    statement: await statementOf(draft),
    document: document && { name: document.name, blob: await take(document.address) },
  };
  signal.throwIfAborted();
  return { result: opened };
}

/** For examples that are left to the problem's programs. It may download their tools. */
export async function answerExamples(
  problem: Given,
  language: Language,
  signal: AbortSignal,
): Promise<Reply<Example[]>> {
  const session = new Session("answerExamples", { signal, language: () => language });
  const { given, files } = await carried(problem);
  return session.run({ args: { given }, files }).finally(() => session.forget());
}

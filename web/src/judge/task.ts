// The core judges, and the page only carries its requests to the runner and the replies back.
import type { Language, Refusal } from "../core/calls.ts";
import { Runner } from "../run/runner.ts";
import type { OnDownload } from "../run/tools.ts";
import type { Progress, Report } from "./calls.ts";
import { askJudge, startJudge } from "./client.ts";

export interface Task {
  kind: "judge" | "run";
  /** With none, the tests that were last opened. */
  problem?: string;
  fileName: string;
  source: string;
  input: string;
  diagnose: boolean;
}

interface Watcher {
  signal: AbortSignal;
  language: () => Language;
  onProgress: (progress: Progress) => void;
  onDownload: OnDownload;
  /** First for the verdict, and again as findings come. */
  onReport: (report: Report) => void;
}

const now = () => performance.now() / 1000;

/** Gives the core's refusal, if any. Throws if it is stopped, or if the runner fails. */
export async function perform(task: Task, watcher: Watcher): Promise<Refusal | undefined> {
  const { kind, input, source, ...rest } = task;
  const { signal, language, onProgress, onDownload, onReport } = watcher;
  await startJudge(onDownload, signal);
  signal.throwIfAborted();
  const runner = new Runner(signal, onDownload);
  const start = { ...rest, source: source.toWellFormed(), width: runner.width };
  let reply = await askJudge(kind, { ...start, language: language(), now: now() }, input);
  for (;;) {
    signal.throwIfAborted();
    if (!reply.result) return reply.error;
    const { report, progress, build, run } = reply.result;
    if (report) onReport(report);
    if (!progress) return undefined;
    onProgress(progress);
    const built = build && (await runner.build(build));
    const outcomes = run && (await runner.run(run.id, run.jobs, run.limits));
    signal.throwIfAborted();
    reply = await askJudge("resume", { built, outcomes, language: language(), now: now() });
  }
}

/** The last task's report, in another language. */
export async function translate(language: Language): Promise<Report | undefined> {
  return (await askJudge("report", { language })).result ?? undefined;
}

// The core does the work, and the page only carries its requests to the runner and the replies back.
import type { Language, Reply } from "../core/calls.ts";
import { languages } from "../run/languages.ts";
import { Runner } from "../run/runner.ts";
import { DownloadError, type OnDownload } from "../run/tools.ts";
import type { Progress, Sessions, Step } from "./calls.ts";
import { askJudge, startJudge } from "./client.ts";
import { endWarmUp } from "./warm-up.ts";

export const dialects = Object.keys(languages);

export interface Watcher<Report> {
  signal: AbortSignal;
  language: () => Language;
  onProgress?: (progress: Progress) => void;
  onDownload?: OnDownload;
  /** Whenever it has grown, and at the end. */
  onReport?: (report: Report) => void;
}

/** What starts a session. */
export interface Call<Name extends keyof Sessions> {
  args: Sessions[Name]["takes"];
  bytes?: string | Uint8Array;
  files?: Blob;
}

async function carryOut({ build, run }: Step, runner: Runner) {
  if (build) await endWarmUp(build.dialect);
  return {
    built: build && (await runner.build(build)),
    outcomes: run && (await runner.run(run.id, run.jobs, run.limits)),
  };
}

const now = () => performance.now() / 1000;
let sessions = 0;

/** The other half of src/web/session.h. */
export class Session<Name extends keyof Sessions, Report = Sessions[Name]["report"]> {
  private readonly number = ++sessions;

  constructor(
    private readonly name: Name,
    private readonly watcher: Watcher<Report>,
  ) {}

  /** Gives the last report, or the core's refusal. Throws if it is stopped, or if the runner fails. */
  async run({ args, bytes, files }: Call<Name>): Promise<Reply<Report>> {
    const { signal, onProgress, onDownload = () => undefined, onReport } = this.watcher;
    await startJudge(onDownload, signal);
    signal.throwIfAborted();
    const isClass = this.name === "mark";
    const runner = new Runner(signal, onDownload, isClass);
    const start = { ...args, ...this.context(), dialects, width: runner.width };
    let reply = await askJudge<keyof Sessions>(this.name, start, bytes, files);
    for (;;) {
      signal.throwIfAborted();
      if (!reply.result) return { error: reply.error };
      const { report, progress } = reply.result as Step<Report>;
      if (report) onReport?.(report);
      if (!progress) return { result: report };
      onProgress?.(progress);
      const done = await carryOut(reply.result, runner).catch((error: unknown) => {
        if (!isClass || error instanceof DownloadError) throw error;
        return { failure: String(error) }; // which costs one program its mark, and no other
      });
      signal.throwIfAborted();
      reply = await askJudge("resume", { ...done, ...this.context() });
    }
  }

  async report(language: Language): Promise<Report | undefined> {
    const { result } = await askJudge("report", { session: this.number, language });
    return (result ?? undefined) as Report | undefined;
  }

  /** Frees what the core keeps for it. */
  forget(): void {
    void askJudge("forget", this.context());
  }

  private context() {
    return { session: this.number, language: this.watcher.language(), now: now() };
  }
}

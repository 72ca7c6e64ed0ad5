// A student's program is judged, or run once.
import type { Language, Refusal } from "../core/calls.ts";
import { carried, type Given } from "../given/package.ts";
import type { Report } from "./calls.ts";
import { Session, type Watcher } from "./session.ts";

export interface Task {
  kind: "judge" | "run";
  /** A built-in one goes by its name. */
  problem: string | Given;
  fileName: string;
  source: string;
  input: string;
  diagnose: boolean;
}

let last: Session<Task["kind"]> | undefined;

/**
 * Reports first the verdict, and again as findings come. Gives the core's refusal, if any. Throws
 * if it is stopped, or if the runner fails.
 */
export async function perform(task: Task, watcher: Watcher<Report>): Promise<Refusal | undefined> {
  const { kind, problem, input, fileName, diagnose } = task;
  last?.forget();
  const session = (last = new Session(kind, watcher));
  const { files, ...subject } =
    typeof problem === "string" ? { problem, files: undefined } : await carried(problem);
  const source = task.source.toWellFormed();
  return (await session.run({ ...subject, fileName, source, diagnose }, input, files)).error;
}

/** The last task's report, in another language. */
export async function translate(language: Language): Promise<Report | undefined> {
  return last?.report(language);
}

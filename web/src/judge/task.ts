// A student's program is judged, or run once.
import { carried, type Given } from "../given/package.ts";
import type { Call } from "./session.ts";

export interface Task {
  kind: "judge" | "run";
  /** A built-in one goes by its name. */
  problem: string | Given;
  fileName: string;
  source: string;
  input: string;
  diagnose: boolean;
}

export async function callFor(task: Task): Promise<Call<Task["kind"]>> {
  const { problem, input, fileName, diagnose } = task;
  const { files, ...subject } =
    typeof problem === "string" ? { problem, files: undefined } : await carried(problem);
  const source = task.source.toWellFormed();
  return { args: { ...subject, fileName, source, diagnose }, bytes: input, files };
}

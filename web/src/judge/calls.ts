// The shapes of the calls in src/web that judge a program, or run it once.
import type { Build, Job, Limits, Outcome, Program } from "../run/types.ts";

export interface Progress {
  task: string;
  fraction: number;
}

export interface Finding {
  line: number | null;
  /** `Backticks` mark code. */
  advice: string;
  toolWords: string;
}

export interface Report {
  headline: string;
  good: boolean;
  advice: string[];
  blocks: { id: string; title: string; lines: string }[];
  findings: Finding[];
  remarks: string[];
  /** The lines that a repair takes out and puts in. */
  change?: string;
  /** A run on one's own input has neither of these. */
  verdict?: string;
  failingInput?: string;
}

/** With no progress, the task is over. */
interface Step {
  progress?: Progress;
  build?: Program;
  run?: { id: number; jobs: Job[]; limits: Limits };
  report?: Report;
}

interface Start {
  /** With no problem, the tests that were last opened. */
  takes: {
    problem?: string;
    fileName: string;
    source: string;
    diagnose: boolean;
    width: number;
    now: number;
  };
  gives: Step;
}

/** A file of a zip. The call's bytes are those of all the files, one after another. */
export interface Unpacked {
  path: string;
  size: number;
  isLink: boolean;
  trouble?: "encrypted" | "compression" | "damaged" | "broken-yaml" | "huge-yaml";
  line?: number;
}

export interface Tests {
  tests: number;
  subtasks: number;
  seconds: number;
  megabytes: number;
}

export interface JudgeCalls {
  judge: Start;
  run: Start;
  resume: { takes: { now: number; built?: Build; outcomes?: Outcome[] }; gives: Step };
  report: { takes: object; gives: Report | null };
  admitTests: { takes: { files: number; bytes: number }; gives: true };
  openTests: { takes: { name: string; files: Unpacked[]; tolerance?: number }; gives: Tests };
}

// The core's Runner interface (src/program/runner.h), as the page speaks it.
import type { ByteString } from "./bytes.ts";

export type Dialect = "c" | "cpp" | "python" | "javascript";

export interface Limits {
  cpuSeconds: number;
  wallSeconds: number;
  memory: number;
}

export const outputLimit = 8 << 20;

export type Purpose = "verdict" | "return-check" | "fault-check" | "trials" | "part";

export interface Program {
  dialect: Dialect;
  fileName: string;
  source: string;
  memory: number;
  onlineJudge: boolean;
  purpose: Purpose;
  /** Its headers and modules. */
  beside: Record<string, ByteString>;
}

export interface Job {
  input: ByteString;
  arguments: string[];
  /** Put in its folder. */
  files: Record<string, ByteString>;
  /** Files to bring back from there. */
  wanted: string[];
}

export const signKinds = [
  "allocation-refused",
  "stack-overflow",
  "missing-return",
  "opened-file",
  "wrote-file",
  "input-unread",
] as const;

export interface Sign {
  kind: (typeof signKinds)[number];
  detail: string;
}

export const doubts = [
  "stack",
  "speed",
  "memory",
  "long-width",
  "unspecified",
  "threads",
  "library",
] as const;

/** Why a failure may be the browser's and not the program's. */
export type Doubt = (typeof doubts)[number];

export interface Build {
  id: number | null;
  words: string;
  signs: Sign[];
  doubt: Doubt | null;
}

export const endings = ["exit", "signal", "cpu-limit", "memory-limit", "output-limit"] as const;

export interface Outcome {
  ending: (typeof endings)[number];
  code: number;
  seconds: number;
  memory: number;
  out: ByteString;
  err: ByteString;
  files: Record<string, ByteString>;
  signs: Sign[];
  doubt: Doubt | null;
}

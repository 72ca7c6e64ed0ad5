// The shapes of the calls in src/web that open a problem or a list, and run programs.
import type { Html } from "../core/calls.ts";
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
  /** Of 100, where they are known. */
  points: number | null;
  /** A run on one's own input has neither of these. */
  verdict?: string;
  failingInput?: string;
}

/** A file of a zip or a folder, by its place among the bytes that come with the call. */
export interface Listed {
  /** In bytes if it is not UTF-8. The core then works out its encoding. */
  path: string | number[];
  start: number;
  size: number;
  isLink?: boolean;
  trouble?: "encrypted" | "compression" | "damaged";
  /** A zip's own files, where they have been unpacked too. */
  inside?: Listing | null;
}

/** If it announces more than the core takes, no file is listed. */
export interface Listing {
  count: number;
  size: number;
  files: Listed[];
}

/** What is not set is the problem's own. */
export interface Settings {
  seconds?: number;
  tolerance?: number;
}

export interface NamedListing {
  name: string;
  /** With none, it is not a zip. */
  listing: Listing | null;
}

interface Carried extends NamedListing {
  settings: Settings;
}

/** Bytes that the core has handed over. */
export interface Handed {
  name: string;
  address: string;
}

/** A statement, with a number in the place of each formula. */
export interface Draft {
  markdown: string;
  formulas: { typed: string; text: string; html: Html }[];
  pictures: Handed[];
  /** How to start the words that stand for a missing one. */
  noPicture: string;
}

export interface Example {
  name: string;
  input: string;
  /** With none, the problem's programs must run for it, and perhaps for the input too. */
  answer: string | null;
}

export interface Described {
  title: string;
  draft: Draft;
  document?: Handed;
  examples: Example[];
  /** Only the limits that are stated. */
  seconds: number | null;
  megabytes: number | null;
  /** Empty for the standard streams. */
  inputFile: string;
  outputFile: string;
  /** Besides those from a generator. */
  tests: number;
  subtasks: number;
  hasGenerator: boolean;
  hasSolution: boolean;
  hasChecker: boolean;
  /** Which of its parts do not run here, and what follows from that. */
  notes: string[];
  canJudge: boolean;
}

export interface DescribedList {
  title: string;
  /** It is one problem, and no list. */
  isLone: boolean;
  keepsTestsBack: boolean;
  /** A built-in one has no files, and nor has a lone one. */
  problems: { name: string; title: string; files?: Handed[] }[];
}

export type TestsGiven = "all" | "half" | "examples";

export interface Marks {
  counts: string;
  /** The first row has the titles. */
  table: { text: string; isNumber: boolean; isGood: boolean | null }[][];
  /** What the coach must see to. */
  notes: string[];
  skipped: string[];
  html: string;
  csv: string;
  worksheet?: string;
  feedback: [path: string, html: string][];
}

interface Attempt {
  takes: { problem?: string; given?: Carried; fileName: string; source: string; diagnose: boolean };
  report: Report;
}

/** The work that needs the runner, and so takes many calls. */
export interface Sessions {
  judge: Attempt;
  run: Attempt;
  answerExamples: { takes: { given: Carried }; report: Example[] };
  handOut: { takes: { list: NamedListing; tests: TestsGiven }; report: Handed[] };
  mark: {
    /** The worksheet's bytes come with the call. */
    takes: { list: NamedListing; class: NamedListing; isZip: boolean; worksheet?: string };
    report: Marks;
  };
}

/** With no progress, the work is over. */
export interface Step<Report = unknown> {
  progress?: Progress;
  build?: Program;
  run?: { id: number; jobs: Job[]; limits: Limits };
  report?: Report;
}

interface Start {
  takes: { session: number; now: number; width: number; dialects: string[] };
  gives: Step;
}

export interface JudgeCalls extends Record<keyof Sessions, Start> {
  describePackage: { takes: { given: Carried; dialects: string[] }; gives: Described };
  describeList: { takes: { list: NamedListing }; gives: DescribedList };
  resume: {
    takes: { session: number; now: number; built?: Build; outcomes?: Outcome[]; failure?: string };
    gives: Step;
  };
  report: { takes: { session: number }; gives: unknown };
  forget: { takes: { session: number }; gives: unknown };
}

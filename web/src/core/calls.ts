// The shapes of the calls in src/web. Html is the core's own markup, with all text escaped.

export type Html = string;
export type Language = "en" | "pt";
export type Move = [from: number, to: number, value: number];

export interface Catalogue {
  words: Record<string, string>;
  problems: [ProblemName, ...ProblemName[]];
  styles: string;
  mostMegabytes: number;
}

interface ProblemName {
  name: string;
  title: string;
}

export interface Problem {
  name: string;
  statement: Html;
  examples: Example[];
  firstInput: string;
  hints: { name: string; text: Html }[];
  idea: Html;
  proof: Html;
  cost: Html;
  solutions: Record<"cpp" | "python", string>;
  families: string[];
  sizes: { name: string; rows: number; columns: number }[];
}

interface Example {
  name: string;
  input: string;
  answer: number;
  picture: Html;
}

export interface Drawing {
  html: Html;
  windows: { name: string; first: number; end: number; total: number }[];
}

export interface Played {
  score: number;
  optimum: number;
  conclusion: string;
  notes: string[];
  drawing: Drawing;
}

export interface Calls {
  catalogue: { takes: object; gives: Catalogue };
  describe: { takes: { problem: string }; gives: Problem };
  decode: { takes: object; gives: string };
  generate: {
    takes: { problem: string; family: number; rows: number; columns: number; seed: number };
    gives: string;
  };
  play: {
    takes: { problem: string; moves: Move[]; first: number[]; reveal: boolean };
    gives: Played;
  };
  step: {
    takes: { problem: string; index: number; first: number[] };
    gives: { index: number; count: number; words: string; drawing: Drawing };
  };
}

export interface Refusal {
  message: string;
  line?: number;
  column?: number;
}

export interface Reply<Result> {
  result?: Result;
  error?: Refusal;
}

export type Request = [name: string, json: string, bytes: string | Uint8Array, files?: Blob];

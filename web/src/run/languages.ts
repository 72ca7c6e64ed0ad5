import type { Tool } from "./tools.ts";
import type { Dialect } from "./types.ts";
import c from "./worker/c.ts?worker&url";
import javascript from "./worker/javascript.ts?worker&url";
import python from "./worker/python.ts?worker&url";

export interface Language {
  script: string;
  toBuild: Tool[];
  toRun: Tool[];
  /** How many times slower than on a judge a program runs here. */
  slowness: number;
  /** Whether a worker can undo what a run changed. If not, each run gets a new worker. */
  reusable: boolean;
}

// The smallest module with a memory of 64 bits. Without those, Binaryen narrows the addresses.
const wideMemory = new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0, 5, 3, 1, 4, 0]);
const clang: Tool[] = ["clang", "c"];
if (!WebAssembly.validate(wideMemory)) clang.push("binaryen");

export const languages: Record<Dialect, Language> = {
  c: { script: c, toBuild: clang, toRun: [], slowness: 1.5, reusable: true },
  cpp: { script: c, toBuild: [...clang, "cpp"], toRun: [], slowness: 1.5, reusable: true },
  python: { script: python, toBuild: ["python"], toRun: ["python"], slowness: 2, reusable: true },
  javascript: { script: javascript, toBuild: [], toRun: [], slowness: 1, reusable: false },
};

/** All that judging it takes. */
export function toolsOf(dialect: Dialect): Tool[] {
  const { toBuild, toRun } = languages[dialect];
  return [...new Set<Tool>(["judge", ...toBuild, ...toRun])];
}

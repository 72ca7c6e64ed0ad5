// A few things that GCC takes and Clang does not. They are mended where Clang's words point, so a
// program that builds cleanly is never touched.
import { encode } from "./serve.ts";

const commentOrQuoted = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|(?<!\d)'(?:\\.|[^'\\\n])*'/g;

/** The source with its comments and strings blanked. */
export const codeOf = (source: string) =>
  source.replace(commentOrQuoted, (text) => text.replace(/[^\n]/g, " "));

const zeroed = /((\w+) *(?:\[[^\]]*\] *)+)=? *(?:""|\{[ {]*(?:0|0LL|0\.0|false|'\\0')?[ }]*\})/g;
const asBytes = (letter: string) =>
  Array.from(encode(letter), (byte) => `\\${byte.toString(8)}`).join("");

/** For the line that has each error. */
const mends: Record<string, (line: string, cpp: boolean) => string> = {
  "a type specifier is required": (line) => line.replace(/\bmain(?=\s*\()/, "signed main"),
  "character too large": (line) => line.replace(/(?<=')\P{ASCII}(?=')/gu, asBytes),
  "variable-sized object": (line, cpp) =>
    cpp
      ? line.replace(zeroed, "$1, *__$2 = (decltype(__$2))__builtin_memset($2, 0, sizeof $2)")
      : line,
};

/** What a C program may leave undeclared, where the guess of `int` does no harm on x86. */
function declarationsFor(source: string, words: string): string[] {
  const late = [...words.matchAll(/conflicting types for '(\w+)'[^]*?previous implicit/g)]
    .map(([, name = ""]) => name)
    .filter((name) => new RegExp(`\\bvoid\\s+${name}\\s*\\(`).test(source));
  const mismatches = /signature mismatch|undeclared function '(time|clock|srand|qsort)'/.test(
    words,
  );
  const headers = mismatches ? ["stdio", "stdlib", "time"] : [];
  return [...late.map((name) => `void ${name}();`), ...headers.map((h) => `#include <${h}.h>`)];
}

export interface Attempt {
  source: string;
  /** Flags for Clang. */
  more: string[];
}

/** Gives nothing if the words tell of no such thing. */
export function mend(source: string, words: string, cpp: boolean): Attempt | undefined {
  const mendLine = (line: string, index: number) =>
    Object.entries(mends)
      .filter(([error]) => new RegExp(`:${index + 1}:\\d+: error: ${error}`).test(words))
      .reduce((text, [, change]) => change(text, cpp), line);
  const lines = source.split("\n").map(mendLine);
  const ahead = cpp ? [] : declarationsFor(source, words);
  const mended = [...ahead, ...(ahead.length > 0 ? ["#line 1"] : []), ...lines].join("\n");
  // In C, a variable named as a function whose header is not included.
  const clashes = words.matchAll(
    /(:\d+:\d+): error: redefinition of '(\w+)'[^]*?\1: note: previous/g,
  );
  const more = [...clashes].map(([, , name]) => `-fno-builtin-${name}`);
  return mended !== source || more.length > 0 ? { source: mended, more } : undefined;
}

// A few things that GCC takes and Clang does not. They are mended where Clang's errors point,
// so a program that compiles is never touched.

const commentOrQuoted = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|(?<!\d)'(?:\\.|[^'\\\n])*'/g;

/** The source with its comments and strings blanked. */
export const codeOf = (source: string) =>
  source.replace(commentOrQuoted, (text) => text.replace(/[^\n]/g, " "));

const mends: [error: string, found: RegExp, mended: string][] = [
  ["a type specifier is required", /^\s*(?=main\s*\()/, "signed "],
  [
    "variable-sized object may not be initialized",
    /((\w+) *(?:\[[^\]]*\] *)+)=? *\{[ {]*(?:0|0LL|0\.0|false|'\\0')?[ }]*\}/g,
    "$1, *__$2 = (decltype(__$2))__builtin_memset($2, 0, sizeof $2)",
  ],
];

export interface Attempt {
  source: string;
  /** Flags for Clang. */
  more: string[];
}

/** Gives nothing if no error is of those kinds. */
export function mend(source: string, errors: string, cpp: boolean): Attempt | undefined {
  const mendLine = (line: string, index: number) =>
    mends
      .filter(([error]) => new RegExp(`:${index + 1}:\\d+: error: ${error}`).test(errors))
      .reduce((text, [, found, mended]) => text.replace(found, mended), line);
  const mended = cpp ? source.split("\n").map(mendLine).join("\n") : source;
  // In C, a variable named as a function whose header is not included.
  const clashes = errors.matchAll(
    /(:\d+:\d+): error: redefinition of '(\w+)'[^]*?\1: note: previous/g,
  );
  const more = [...clashes].map(([, , name]) => `-fno-builtin-${name}`);
  return mended !== source || more.length > 0 ? { source: mended, more } : undefined;
}

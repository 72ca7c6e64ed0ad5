// Tells where Clang in a browser may disagree with GCC on a judge.

const anyOf = (patterns: RegExp[]) => patterns.map(({ source }) => source).join("|");

const missing = new RegExp(
  `error: .*(${anyOf([
    /'((ext|bits|tr[12]|sys|linux|experimental|parallel)\/.*|\w*intrin\.h|omp\.h|quadmath\.h)' file not found/,
    /(undeclared \w+|no (member|template) named|unknown type name) '(_\w|w(cin|cout|\w*stream)'|M_\w+[lf]')/,
    /\/usr\/lib\/.*undefined symbol/,
    /undefined symbol: (_[A-Z_]|std::|emscripten|\w*jmp|pthread_|fork)/,
    // A warning that Clang of its own accord takes for an error.
    /\[-W(?!c\+\+11-narrowing|return-|increment-bool|dynamic-exception|gnu-folding|error)/,
    /crashed$|\basm\b|not supported on this target|call to .* is ambiguous|constexpr|is not a constant/,
  ])})`,
  "m",
);

/** Whether GCC might take a program that Clang refused with these words. */
export function gccMayAccept(words: string, code: string, cpp: boolean): boolean {
  if (missing.test(words)) return true;
  if (!cpp) return words.includes("function definition is not") && !words.includes("expected '}'");
  // GCC takes pow(10, 2) and the like for constants.
  const folds = /\b(pow|sqrt|log2?|log10|ceil|floor)\s*\(/.test(code);
  return (
    words.includes("variable-sized") ||
    (folds && /error: .*(variable length array|constant expression)/.test(words))
  );
}

/** Clang only warns of a constant narrowed in braces, and in C of an array sized by a `const`. */
export function withErrorsOfGcc(words: string, source: string, cpp: boolean): string {
  const has = (pattern: string) => new RegExp(pattern, "m").test(source);
  function isError(warning: string, code: string): boolean {
    const name = /[a-z_]\w*/i.exec(code)?.[0] ?? "";
    if (warning.includes("folded to constant array")) {
      const size = /\[\W*([a-z_]\w*)/i.exec(code)?.[1];
      return !cpp && size !== undefined && has(`\\bconst\\b[^;(){}]*\\b${size}\\s*=`);
    }
    const isMacro = code.startsWith(name) && has(`^#define\\s+${name}\\s+[-+\\d.e]+\\s*$`);
    const isConstant = warning.startsWith("constant") || /^[-+\d.e ]+[,}]/.test(code) || isMacro;
    return warning.includes("cannot be narrowed") && isConstant;
  }
  const lines = source.split("\n");
  return words.replace(/:(\d+):(\d+): warning: (.*)/g, (whole, ...found: string[]) => {
    const [line, column, warning = ""] = found;
    const code = lines[Number(line) - 1]?.slice(Number(column) - 1) ?? "";
    return isError(warning, code) ? whole.replace("warning", "error") : whole;
  });
}

/** Whether the intermediate code says that this function of the program's writes nothing. */
function isPure(name: string, intermediate: string): boolean {
  const heading = `^; Function Attrs: (.*)\\ndefine .*@(?:_Z\\d+${name}\\w*|${name})\\(`;
  const attributes = new RegExp(heading, "m").exec(intermediate)?.[1] ?? "";
  return attributes.includes("memory(") && !attributes.includes("write");
}

/** GCC works out arguments from the last to the first, and gives a void main any status. */
export function isUnspecified(words: string, code: string, intermediate: string): boolean {
  const sameCallTwice =
    /\w\s*\((?:[^(){};]*,)?\s*((\w+) ?\([\w&* ]*\))[^(){};]*,[^(){};]*?(?<![\w.>])\1/g;
  const isOwn = (name: string) => new RegExp(`\\b${name}\\s*\\([^(){};]*\\)\\s*\\{`).test(code);
  return (
    /-Wunsequenced|-Wmain-return-type/.test(words) ||
    [...code.matchAll(sameCallTwice)].some(
      ([, , name = ""]) => name === "getchar" || (isOwn(name) && !isPure(name, intermediate)),
    )
  );
}

const usesLongDouble = (intermediate: string) =>
  / = f(add|sub|mul|div) fp128|(call|invoke) .*fp128 @/.test(intermediate);

/** A judge's long double has 80 bits, not 128, and its cbrt is less exact. */
export const mayRoundOtherwise = (intermediate: string) =>
  usesLongDouble(intermediate) || /^declare .*@cbrt/m.test(intermediate);

/** A judge has that long double, and vectors, in its processor. */
export const mayBeFarSlower = (intermediate: string, code: string) =>
  usesLongDouble(intermediate) || /#\s*pragma\s+GCC\s+(target|optimize)/.test(code);

// Tells where Clang in a browser may disagree with GCC on a judge.

const anyOf = (patterns: RegExp[]) => patterns.map(({ source }) => source).join("|");

const missing = new RegExp(
  `error: .*(${anyOf([
    /'((ext|bits|tr[12]|sys|linux|experimental|parallel)\/.*|\w*intrin\.h|omp\.h|quadmath\.h)' file not found/,
    /(undeclared \w+|no (member|template) named|unknown type name) '(_\w|w(cin|cout|\w*stream)'|M_\w+[lf]')/,
    /\/usr\/lib\/.*undefined symbol/,
    /undefined symbol: (_[A-Z_]|std::|emscripten|\w*jmp|pthread_|fork)/,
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

/** GCC refuses to narrow a constant in braces, and only warns of a variable. */
export const withErrorsOfGcc = (words: string, source: string) =>
  words.replace(
    /:(\d+):(\d+): warning(?=: (.*) cannot be narrowed)/g,
    (whole, ...found: string[]) => {
      const [line, column, what = ""] = found;
      const value = source.split("\n")[Number(line) - 1]?.slice(Number(column) - 1) ?? "";
      const isConstant = what.startsWith("constant") || /^[-+\d.e ]+[,}]/.test(value);
      return isConstant ? whole.replace("warning", "error") : whole;
    },
  );

/** GCC works out arguments from the last to the first, and gives a void main any status. */
export const isUnspecified = (words: string, code: string) =>
  /-Wunsequenced|-Wmain-return-type/.test(words) ||
  /\w\s*\((?:[^(){};]*,)?\s*(\w+)\s*\(\s*\)[^(){};]*,[^(){};]*\b\1\s*\(\s*\)/.test(
    code.replace(/\b(rand|rng)\b|(\.|->)\s*\w+/g, "0."),
  );

/** This C library has these only to a double's precision. */
export const lacksPrecision = (intermediate: string) =>
  /^declare .*@((pow|exp2?|log(2|10|1p)?|cbrt|[lt]gamma|\w+h)l|llvm\.(pow|exp|log)\d*\.f128)\(/m.test(
    intermediate,
  );

/** A judge has a long double and vectors in its processor. */
export const mayBeFarSlower = (intermediate: string, code: string) =>
  / = f(add|sub|mul|div) fp128|fmuladd\.f128/.test(intermediate) ||
  /#\s*pragma\s+GCC\s+(target|optimize)/.test(code);

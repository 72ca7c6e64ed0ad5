// Tells when a failure may come from using Clang on 32 bits, and not from a fault in the program.

const anyOf = (patterns: RegExp[]) => patterns.map(({ source }) => source).join("|");

const missing = new RegExp(
  `error: .*(${anyOf([
    /'((ext|bits|tr[12]|sys|parallel)\/.*|\w*intrin\.h|omp\.h)' file not found/,
    /(undeclared \w+|no (member|template) named|unknown type name) '(_\w|RLIM|\w*rlimit)/,
    /(undeclared identifier|unknown type name) 'u_?(int|long|short|char)'/,
    /undefined symbol: (_[A-Z_]|pthread_|[gs]etrlimit|fork|\w*jmp)/,
    /\basm\b|Setjmp|not supported on this target|__wrap_iter/,
  ])})`,
);

/** Whether GCC might take a program that Clang refused with these words. */
export function gccMayAccept(words: string, code: string, cpp: boolean): boolean {
  if (missing.test(words)) return true;
  if (!cpp) return words.includes("function definition is not") && !words.includes("expected '}'");
  // GCC takes pow(10, 2) and the like for constants.
  const folds = /\b(pow|sqrt|log2?|log10|ceil|floor)\s*\(/.test(code);
  return (
    words.includes("variable-sized") ||
    /^\/usr\/include\/c\+\+.*: error: /m.test(words) ||
    /deduced conflicting types.*(int64_t|unsigned long long)/.test(words) ||
    (folds && /error: .*(variable length array|constant expression)/.test(words))
  );
}

/** Whether a program that compiled may count on a `long` or a `size_t` of 64 bits. */
export function needsWideTypes(words: string, code: string): boolean {
  const findsMinusOne = /\.r?find\w*\s*\(/.test(code) && /(==|!=|>)\s*-\s*1\b/.test(code);
  return (
    /warning: (format specifies .*long|implicit conversion .* to '(std::)?size_t')/.test(words) ||
    (findsMinusOne && /\b(long|int64_t)\b/.test(code))
  );
}

// A program is written for GCC on 64-bit Linux, and meets Clang on 32-bit WebAssembly. These edits
// bridge the two, and keep every line in its place.

const comment = String.raw`//.*|/\*[^]*?\*/`;
const quoted = String.raw`"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'`;
const typeWords = String.raw`(?:\b(?:unsigned|signed|const|int|long|double)\b[ \t]*)+`;
const token = new RegExp(`${comment}|${quoted}|${typeWords}|[\\w.]+`, "g");

/** The source with its comments and strings blanked. */
export const codeOf = (source: string) =>
  source.replace(new RegExp(`${comment}|${quoted}`, "g"), (text) => text.replace(/[^\n]/g, " "));

const editStrings = (source: string, pattern: RegExp, replacement: string) =>
  source.replace(token, (text) =>
    text.startsWith('"') ? text.replace(pattern, replacement) : text,
  );

function widenToken(text: string): string {
  if (/^["'/]/.test(text)) return text;
  if (text.match(/\blong\b/g)?.length === 1 && !text.includes("double")) {
    return text.replace("long", "long long");
  }
  return text
    .replace(/^((?:\d+|0x[\da-f]+)u?)(l)(u?)$/i, "$1$2$2$3")
    .replace(/^(U?)(LONG_M(?:AX|IN))$/, "$1L$2")
    .replace(/^((?:ato|stou?|strtou?|__builtin_(?:clz|ctz|popcount))l)$/, "$1l")
    .replace(/^labs$/, "llabs");
}

/** Gives `long` its 64 bits, by writing `long long` for it. */
export function widenLong(source: string): string {
  const widened = source.replace(token, widenToken);
  if (widened === source) return source;
  return editStrings(widened, /(%[-+ #*.\d]*l)(?=[diouxX])/g, "$1l");
}

function editCode(source: string, pattern: RegExp, edit: (match: RegExpExecArray) => string) {
  return [...codeOf(source).matchAll(pattern)].reduceRight(
    (text, match) =>
      text.slice(0, match.index) + edit(match) + text.slice(match.index + match[0].length),
    source,
  );
}

/** glibc takes %Ld and %qd for %lld. */
export const standardFormats = (source: string) =>
  editStrings(source, /(%[-+#*.\d]*)[Lq](?=[diouxX])/g, "$1ll");

/** `->*` binds more loosely than a cast, so `(int)v.size()` stays an int. */
export const wideSizeHeader = `struct __wide {};
template <class T> constexpr T operator->*(T n, __wide) { return n; }
constexpr unsigned long long operator->*(unsigned long n, __wide) { return n; }`;

/** A size that goes below zero must wrap in 64 bits, or a `long long` would find it positive. */
export const widenSizes = (source: string) =>
  /\b(long|u?int64_t)\b/.test(codeOf(source))
    ? editCode(
        source,
        /[.>](?:size|length) *\( *\)(?=\s*-[^->=])/g,
        ([call]) => `${call}->*__wide{}`,
      )
    : source;

/** GCC's sort takes a comparison that is not marked const. */
export const constComparisons = (source: string) =>
  editCode(source, /\boperator\s*[<>]\s*\([^(),]*\)(?=\s*\{)/g, ([head]) => `${head} const`);

/** g++ takes `main()` with no type. */
export const typeMain = (source: string) =>
  editCode(source, /(?<=(?:^|[;}]|#.*\n)\s*)main(?=\s*\([^)]*\)\s*\{)/g, () => "signed main");

/** gcc takes `void main()`, which WebAssembly could not call. */
export const unvoidMain = (source: string) =>
  editCode(source, /\bvoid(?=\s+main\s*\()/g, () => "int ");

/** g++ takes `int a[n] = {0}`. Clang's errors say on which lines it must be spelt out. */
export function zeroArrays(source: string, errors: string): string {
  const lines = [...errors.matchAll(/:(\d+):\d+: error: variable-sized/g)].map(([, n]) =>
    Number(n),
  );
  const zeroed = /((\w+) *(?:\[[^\]\n]*\] *)+)=? *\{[ {]*(?:0|false)?[ }]*\}/g;
  return editCode(source, zeroed, ({ 0: whole, 1: array = "", 2: name = "", index }) =>
    lines.includes(source.slice(0, index).split("\n").length)
      ? `${array}, *__${name} = (decltype(__${name}))__builtin_memset(${name}, 0, sizeof ${name})`
      : whole,
  );
}

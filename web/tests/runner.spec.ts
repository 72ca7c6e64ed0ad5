// What the runner reports of small programs, with the real compilers.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { expect, test, type Page } from "@playwright/test";
import { build } from "vite";
import type { Dialect, Job, Program } from "../src/run/types.ts";
import { conformance, replies } from "./trials.ts";

let page: Page;

test.beforeAll(async ({ browser }) => {
  const web = `${import.meta.dirname}/..`;
  await build({
    configFile: `${web}/vite.config.ts`,
    root: `${web}/tests/harness`,
    logLevel: "error",
    build: { outDir: `${web}/../build/web-harness` },
  });
  page = await browser.newPage();
  await page.goto("../web-harness/");
});

test.afterAll(() => page.close());

interface Options extends Partial<Program> {
  inputs?: string[];
  seconds?: number;
  job?: Partial<Job>;
}

function attempt(
  dialect: Dialect,
  source: string,
  { inputs = [""], seconds = 5, job, ...rest }: Options = {},
) {
  const program = { dialect, source, ...rest };
  const jobs = inputs.map((input) => ({ input, ...job }));
  return page.evaluate((args) => window.attempt(...args), [program, jobs, seconds] as Parameters<
    Window["attempt"]
  >);
}

/** A test that every run of the program gives this. */
function gives(
  dialect: Dialect,
  title: string,
  source: string,
  outcome: object,
  options?: Options,
) {
  test(`${dialect}: ${title}`, async () => {
    const { build, outcomes } = await attempt(dialect, source, options);
    expect(build.id, build.words).not.toBeNull();
    const expected = { ending: "exit", code: 0, doubt: null, ...outcome };
    expect(outcomes, outcomes[0]?.err).toMatchObject((options?.inputs ?? [""]).map(() => expected));
  });
}

function refuses(
  dialect: Dialect,
  title: string,
  source: string,
  words: RegExp,
  doubt: string | null = null,
) {
  test(`${dialect}: ${title}`, async () => {
    const { build } = await attempt(dialect, source);
    expect(build).toMatchObject({ id: null, doubt, words: expect.stringMatching(words) });
  });
}

const like = (pattern: RegExp) => expect.stringMatching(pattern);
const sign = (kind: string, detail = "") => ({ signs: expect.arrayContaining([{ kind, detail }]) });
const signal = (code: number) => ({ ending: "signal", code });
const outOfMemory = { ending: "memory-limit", ...sign("allocation-refused") };
const on = (...inputs: string[]) => ({ inputs });
const fiveTimes = on("", "", "", "", "");

const c = (body: string, top = "") =>
  `#include <stdio.h>\n#include <stdlib.h>\n${top}\nint main() { ${body} }`;
const cpp = (body: string, top = "") =>
  `#include <bits/stdc++.h>\nusing namespace std;\n${top}\nint main() { ${body} }`;

gives(
  "c",
  "starts afresh",
  c('printf("%d", ++runs + !!fopen("x", "r")); fclose(fopen("x", "w"));', "int runs;"),
  { out: "1" },
  fiveTimes,
);
gives(
  "c",
  "has a long of 64 bits",
  c('long a; scanf("%ld", &a); printf("%ld %ld", a * a, 1L << 40);'),
  { out: "10000000000 1099511627776" },
  on("100000"),
);
gives(
  "c",
  "prints and reads as loosely as glibc",
  c('long long a; scanf("%Ld", &a); printf("%d %d %lld %qd %.1f% \\n", sizeof a, a, 7, a, 0.5);'),
  { out: "8 5 7 5 0.5% \n" },
  on("5"),
);
gives(
  "c",
  "converts a real that does not fit as x86 does",
  c(
    'double x; scanf("%lf", &x); printf("%d %d %ld %d", (int)x, (int)(float)x, (long)(x * x), (int)(x / -4e11));',
  ),
  { out: "-2147483648 -2147483648 -9223372036854775808 -2" },
  on("1e12"),
);
for (const body of [
  'char s[9]; gets(s); strtok(s, " "); printf("%d", atoi(strtok(NULL, " ")));',
  'char s[9]; gets(s); printf("%d", (int)strlen(strchr(s, 9)));',
  'char* s = "abc"; scanf("%s", s); puts(s);',
]) {
  gives("c", `crashes in ${body}`, c(body, "#include <string.h>"), signal(11), on("ab\n"));
}
gives(
  "c",
  "may pass a null string to a function of its own",
  c(
    'printf("%d", strlen(getenv("none")));',
    "__attribute__((noinline)) int strlen(char* s) { return s ? *s : 7; }",
  ),
  { out: "7" },
);
gives("c", "may give scanf a literal that it never uses", c('int n; scanf("n: ", "%d", &n);'), {});
gives("c", "may use gets", c('char s[9]; gets(s); printf("%s.", s);'), { out: "ab." }, on("ab\n"));
gives(
  "c",
  "sorts stably, with a comparison that is never negative",
  c(
    'int v[] = {31, 12, 30, 11, 20, 10}; qsort(v, 6, 4, later); for (int i = 0; i < 6; i++) printf("%d ", v[i]);',
    "int later(const void* a, const void* b) { return *(int*)a / 10 > *(int*)b / 10; }",
  ),
  { out: "12 11 10 20 31 30 " },
);
gives(
  "c",
  "may give the library's names to its own things",
  c(
    'printf("%d", fflush(stdout) + mempcpy + strcspn());',
    "int mempcpy = 2; int strcspn() { return 3; }",
  ),
  { out: "5" },
);
for (const [title, source] of Object.entries({
  "a void main": '#include <stdio.h>\nvoid main() { puts("a"); }',
  "reading in two arguments": c(
    'printf("%d", f(next(), next()));',
    "int next() { return getchar(); } int f(int a, int b) { return a - b; }",
  ),
  "the same call in two arguments": c(
    'printf("%d %d", pop(a), pop(a));',
    "int a[3] = {2}; int pop(int* s) { return s[s[0]--]; }",
  ),
  "a step in one argument of two": c('int i = 0; printf("%d %d", i++, i);'),
})) {
  refuses("c", `cannot tell with ${title}`, source, /^/, "unspecified");
}
for (const [title, body] of Object.entries({
  "reading through a null pointer": "int* volatile p = 0; return p[1];",
  "reading far past a global array": "g[rand() % 9] = 1; return g[rand() % 9 + 5000];",
  "writing far past a local array":
    'int a[9]; for (int i = 0; i < 90 + rand() % 2; i++) scanf("%d", &g[0]), a[i] = i; return a[rand() % 9] < 0;',
})) {
  gives("c", `dies of ${title}`, c(body, "int g[100];"), signal(11));
}
gives(
  "c",
  "dies of damage to the heap",
  c("int* volatile p = malloc(24); p[6] = 1; free(malloc(9));"),
  signal(6),
);
gives(
  "c",
  "keeps the values of an array that starts with zeros",
  c(
    'printf("%d%s", d[2][rand() % 1], names[1]);',
    'int d[3][2] = {{0, 0}, {1, 2}, {3, 4}}; char names[2][8] = {"", "um"};',
  ),
  { out: "3um" },
);
gives(
  "c",
  "gets zeros from calloc",
  c(
    'int sum = 0; for (int k = 0; k < 9; k++) { volatile int* p = calloc(10000, 4); for (int i = 0; i < 10000; i++) sum |= p[i]; } printf("%d", sum);',
  ),
  { out: "0" },
);
gives(
  "c",
  "is charged once for a block that grows",
  c(
    "int* p = 0; for (int n = 1; n < 35e6; n++) { if (!(n & (n - 1))) p = realloc(p, 8L * n); p[n] = n; } return !p[rand() % 9 + 1];",
  ),
  {},
);
gives(
  "c",
  "may leave things undeclared, and compare loosely",
  "#include <stdio.h>\n#include <ctype.h>\nint main() { srand(time(0)); f(getchar()); }\nvoid f(int c) { printf(\"%d %d %d%\", 0 < c < 2, c == 'á', isalpha(c)); }",
  { out: "1 0 1024" },
  on("a"),
);
refuses("c", "cannot size a global array by a const", c("", "const int N = 9; int a[N];"), /error/);
refuses("c", "needs a main", "int mian() { return 0; }", /undefined symbol: main/);
gives("c", "prints a long double", c('printf("%.1Lf", 1.5L);'), { out: "1.5" });
gives(
  "c",
  "takes what old GCC takes",
  'main() { printf("%d", abs(-2)); system("pause"); exit(3); }',
  { out: "2", code: 3 },
);
gives(
  "c",
  "leaves ONLINE_JUDGE out if asked",
  c("\n#ifdef ONLINE_JUDGE\nreturn 1;\n#endif\n"),
  {},
  { onlineJudge: false },
);
gives(
  "c",
  "dies of a division by zero",
  c('volatile int a = 7, b = 0; printf("%d", a / b);'),
  signal(8),
);
gives(
  "c",
  "dies of writing to a null pointer",
  c('int n = 0; scanf("%d", n);'),
  signal(11),
  on("5"),
);
gives(
  "c",
  "may leave a large array untouched",
  c('a[rand() % 9] = 1; printf("%d", a[rand() % 9] < 2);', "int a[200000000];"),
  { out: "1" },
);
gives(
  "c",
  "may not fill a large array",
  c("for (int i = 0; i < 1e8; i++) a[i] = i; return !a[rand() % 9 + 1];", "int a[100000000];"),
  { ending: "memory-limit" },
);
gives(
  "c",
  "has no room for 40 GB",
  c("return a[rand()][1];", "int a[100000][100000];"),
  outOfMemory,
);
gives(
  "c",
  "has no room for 3.9 GB",
  c("return a[rand()] + b[rand()];", "int a[520000000], b[520000000];"),
  outOfMemory,
);
gives(
  "c",
  "has no room for 400 MB of stack",
  c('int a[100000000]; scanf("%d", a); return a[rand() % 9];'),
  { ending: "memory-limit", ...sign("stack-overflow") },
  on("1"),
);
gives(
  "c",
  "is seen to open a file",
  c('freopen("in.txt", "r", stdin);'),
  sign("opened-file", "in.txt"),
);
gives(
  "c",
  "is seen to write a file",
  c('freopen("out.txt", "w", stdout); puts("42");'),
  sign("wrote-file", "42\n"),
);
gives(
  "c",
  "is stopped in a loop, and was heard",
  c('puts("hi"); fflush(stdout); for (;;) rand();'),
  { ending: "cpu-limit", out: "hi\n" },
  { seconds: 0.2 },
);
gives("c", "is stopped in a flood", c('for (;;) printf("%5000d", 1);'), { ending: "output-limit" });
const down =
  "int down(int n, double x) { if (!n) return 0; int d = down(n - 1, x); return d + (rand() >= x); }";
gives(
  "c",
  "recurses a million deep",
  c('puts("a"); printf("%d", down(1000000, 0));', down),
  { out: "a\n1000000" },
  on("", "", ""),
);
gives(
  "c",
  "recurses deep in one function, and then in another",
  c(
    'printf("%d", down(99999, 0)); printf(" %d", fall(99998, 0));',
    down + down.replaceAll("down", "fall").replace(">=", "+ 1 >"),
  ),
  { out: "99999 99998" },
);
gives(
  "c",
  "keeps the last value where a read fails",
  c(
    'for (int i = 0; i < 2 + rand() % 1 + getchar() * 0; i++) { int p; scanf("%d", &p); printf("%d", p); }',
  ),
  { out: "77" },
  on(" 7"),
);
gives("c", "cannot recurse without end", c("return down(-1, 0);", down), {
  ending: "memory-limit",
  ...sign("stack-overflow"),
});
refuses(
  "c",
  "is told its error by its own name and line",
  c("long a = 1\n", ""),
  /^mine:4:\d+: error: .*\n +4 \| int main\(\) \{ long a = 1\n/,
);

gives(
  "cpp",
  "has GNU's extras",
  "#include <bits/stdc++.h>\nusing namespace std;\n#define int long long\nmain() { int n = rand() % 2 + 2; int a[n] = {0}; cout << __gcd(12, 18) << __lg(9) << a[1]; }",
  { out: "630" },
);
gives(
  "cpp",
  "reads numbers as a stream should",
  cpp(
    'int a, b, c; long long d; string s; char e; cin >> a >> b >> e >> d >> s; cout << a << b << e << d << s << !!(cin >> c) << c << !!(cin >> c); istringstream("7") >> c; cout << c;',
  ),
  { out: "1-2x9876543210word0214748364707" },
  on(" 1\n-2x9876543210word 99999999999"),
);
gives(
  "cpp",
  "recurses deep through std::function",
  cpp("function<int(int)> f = [&](int n) { return n ? f(n - 1) + 1 : 0; }; cout << f(100000);"),
  { out: "100000" },
);
gives("cpp", "dies of an exception", cpp("vector<int> v; cout << v.at(1);"), {
  ...signal(6),
  err: like(/std::out_of_range/),
});
gives(
  "cpp",
  "takes GCC's ways with sizes, formats and comparisons",
  cpp(`struct D { int a; bool operator<(const D& o) { return a < o.a; } };
    vector<D> v{{2}, {1}}; sort(v.begin(), v.end());
    long long below = v.size() - 3; printf("%Ld %d %d", below, (int)v.size() - 3 < 0, v[0].a);`),
  { out: "-1 1 1" },
);
gives("cpp", "may name a table pow10", cpp("cout << pow10[1];", "long long pow10[] = {1, 10};"), {
  out: "10",
});
gives(
  "cpp",
  "has sizes of 64 bits",
  cpp(`size_t n = 1e18; long long p = string("a").find('z'); cout << n << (p < 0) << "100%ld";`),
  { out: "10000000000000000001100%ld" },
);
gives(
  "cpp",
  "catches exceptions, and runs no destructor on exit",
  cpp(
    'Loud a; try { Loud b; stoi("x"); } catch (invalid_argument&) { cout << "c"; } exit(0);',
    'struct Loud { ~Loud() { cout << "d"; } };',
  ),
  { out: "dc" },
);
gives(
  "cpp",
  "has GCC's own containers, clocks and chance",
  cpp(
    `tree<int, null_type, less<int>, rb_tree_tag, tree_order_statistics_node_update> t; t.insert(4);
     chrono::steady_clock::now(); srand(time(0) + clock() + random_device()());
     cout << t.order_of_key(5) << " " << mt19937(1)() << " " << *unordered_set<int>{1, 2, 3}.begin();`,
    "#include <ext/pb_ds/assoc_container.hpp>\nusing namespace __gnu_pbds;",
  ),
  { out: "1 1791095845 3" },
);
for (const body of ["static int v[(int)pow(10, 2)];", "thread([] {}).join();"]) {
  refuses("cpp", `doubts ${body}`, cpp(body), /error/, "library");
}
for (const body of ["int64_t a = 1; max(a, 0LL);", "vector<int> v{1e9};", "char c[] = {300};"]) {
  refuses("cpp", `is refused, as by GCC: ${body}`, cpp(body), /error/);
}
refuses(
  "cpp",
  "needs its includes",
  "#include <iostream>\nstd::vector<int> v;\nint main() {}",
  /^mine:2:\d+: error/,
);
refuses(
  "cpp",
  "has no header ahead of its #include",
  "std::string early;\n#include <bits/stdc++.h>\nint main() {}",
  /^mine:1:\d+: error/,
);
test("cpp: has only its own headers, whatever was built before", async () => {
  const builds = async (headers: string) => {
    const includes = headers.replace(/\w+/g, "#include <$&>\n");
    const { build } = await attempt("cpp", `${includes}std::set<int> s;\nint main() {}`);
    return build.id !== null;
  };
  const lists = ["set cstdio", "cstdio", "iostream set", "iostream cstdio", "set absent"];
  const results = [];
  for (const list of lists) results.push(await builds(list));
  expect(results).toEqual([true, false, true, false, false]);
});
refuses("c", "doubts a nested function", c("int f() { return 1; }"), /error/, "library");
gives("cpp", "is charged for zeros", cpp("vector<int> v(1e8); cout << v[rand() % 9];"), {
  ending: "memory-limit",
});
gives(
  "cpp",
  "is not charged for what it only reserves",
  cpp("vector<int> v{7}; v.reserve(1e8); cout << v[rand() % 1];"),
  { out: "7" },
);
gives(
  "cpp",
  "may be too slow only here, with a long double",
  cpp("for (long double x = 2; x > 1; x = x / 2 + rand() % 2 + 1);"),
  { ending: "cpu-limit", doubt: "speed" },
  { seconds: 0.1 },
);
for (const [dialect, fault, words, top = ""] of [
  ["cpp", "vector<int> v(3);\nv[3] = 1;", /index 3, but container only holds 3 [^]*#0 .*:5\n/],
  ["cpp", "string s;\ns[2] = 1;", /__pos <= size[^]*#0 .*:5\n/],
  ["cpp", "vector<int> v; try { v.at(1); } catch (...) {}\nv.at(2);", /out_of_range[^]*#0 .*:5\n/],
  [
    "cpp",
    "int v[2]{};\nsort(v, v + 2, [](int a, int b) { return a <= b; });",
    /irreflexive[^]*#0 .*:5\n/,
  ],
  ["c", "int a[5];\nf(a);", /stack-buffer[^]*#0 .*:3\n.*:5\n.*'a'/, "void f(int* p) { p[5] = 1; }"],
  [
    "c",
    "\nf(g);",
    /global-buffer[^]*#0 .*:3\n.*:5\n.*'g'/,
    "int g[5], h[5]; void f(int* p) { p[5] = 1; }",
  ],
  ["c", 'char s[3];\nsscanf("abc", "%s", s);', /stack-buffer[^]*#0 .*:5\n.*'s'/],
  ["c", "int* p = malloc(12);\np[3] = 1;", /heap-buffer[^]*#0 .*:5\n/],
] as const) {
  const source = (dialect === "c" ? c : cpp)(fault, top);
  const end = dialect === "c" ? { code: 1 } : signal(6);
  gives(
    dialect,
    `is stopped at ${fault}`,
    source,
    { ...end, err: like(words) },
    { purpose: "fault-check" },
  );
}
gives(
  "cpp",
  "runs out of memory",
  cpp("vector<vector<int>> v(100000, vector<int>(100000)); cout << v[rand() % 9][0];"),
  outOfMemory,
);
gives(
  "cpp",
  "is seen to lack a return",
  cpp("f();", "int f() { cout << 1; }"),
  { ...signal(4), ...sign("missing-return", "3") },
  { purpose: "return-check" },
);
gives(
  "cpp",
  "may use names from headers that it left out",
  "#include <utility>\nusing namespace std;\nint regex = 4;\nint main() { return regex; }",
  { code: 4 },
);
refuses("cpp", "doubts a processor's own header", "#include <immintrin.h>", /not found/, "library");

gives(
  "python",
  "starts afresh",
  'import math, os\nprint(hasattr(math, "x"), os.listdir())\nmath.x = open("f", "w")',
  { out: "False []\n" },
  fiveTimes,
);
for (const read of [
  "input()",
  "sys.stdin.buffer.read()",
  "open(0).read()",
  'open("/dev/stdin").read()',
  "os.read(0, os.fstat(0).st_size)",
]) {
  gives(
    "python",
    `reads with ${read}`,
    `import os, sys\nprint(int(${read}) + 1)`,
    { out: "42\n" },
    on("41\n", "41", "41\n"),
  );
}
gives(
  "python",
  "looks like a judge's",
  'import os, sys\nprint(__name__, os.environ["ONLINE_JUDGE"], sys.maxsize, end="")\nsys.exit(3)',
  { out: "__main__ true 9223372036854775807", code: 3 },
);
gives("python", "has CPython's traceback", "def f():\n    return 1 // 0\nf()", {
  code: 1,
  err: like(
    /^Traceback \(most recent call last\):\n {2}File "mine", line 3, in <module>\n {4}f\(\)\n[^]*line 2, in f\n[^]*\nZeroDivisionError: .*\n$/,
  ),
});
gives(
  "python",
  "recurses deep with a cache, in a thread",
  "import sys, threading, functools\nsys.setrecursionlimit(10**6)\nthreading.stack_size(1 << 28)\n@functools.cache\ndef f(n): return n and f(n - 1) + 1\nthreading.Thread(target=lambda: print(f(100000))).start()",
  { out: "100000\n" },
);
gives(
  "python",
  "doubts a recursion through C",
  "import sys\nsys.setrecursionlimit(10**6)\ndef f(n): return n and max(f(n - 1) for _ in [0])\nf(100000)",
  { ending: "memory-limit", doubt: "stack" },
);
gives(
  "python",
  "doubts a wait for another thread",
  "import queue, threading\nq = queue.Queue()\nthreading.Thread(target=lambda: q.put(1)).start()\nprint(q.get())",
  { code: 1, doubt: "threads" },
);
gives("python", "runs out of memory", "a = [[0] * 100000 for _ in range(100000)]", outOfMemory);
gives("python", "doubts what may not fit with 64 bits", "a = [0] * 40_000_000", {
  ending: "memory-limit",
  doubt: "memory",
});
gives("python", "is seen to open a file", 'open("in.txt")', {
  code: 1,
  ...sign("opened-file", "in.txt"),
});
gives("python", "doubts a missing numpy", "import numpy", { code: 1, doubt: "library" });
gives("python", "does not doubt a misspelt module", "import mathh", { code: 1, signs: [] });
gives(
  "python",
  "is stopped in a loop",
  "while True: pass",
  { ending: "cpu-limit" },
  { seconds: 0.2 },
);
gives(
  "python",
  "leaves by os._exit",
  "import os\nprint(1, flush=True)\nos._exit(0)",
  { out: "1\n" },
  fiveTimes,
);
refuses(
  "python",
  "is told its syntax error",
  "x = 1\nif x\n",
  /File "mine", line 2[^]*SyntaxError/,
);

gives(
  "javascript",
  "starts afresh",
  "console.log(Array.seen, typeof n); Array.seen = n = 1",
  { out: "undefined undefined\n" },
  fiveTimes,
);
for (const [way, source] of Object.entries({
  readFileSync: 'console.log(+require("fs").readFileSync("/dev/stdin").toString() + 1)',
  import: 'import fs, { readFileSync as read } from "node:fs";\nconsole.log(+read(0, "utf8") + 1)',
  readline:
    'let n; require("readline").createInterface({ input: process.stdin }).on("line", (l) => (n = +l)).on("close", () => console.log(n + 1))',
  "for await":
    'import * as rl from "readline";\nfor await (const l of rl.createInterface({ input: process.stdin })) console.log(+l + 1)',
  events:
    'let s = ""; process.stdin.on("data", (d) => (s += d)); process.stdin.on("end", () => process.stdout.write(`${+s + 1}\\n`))',
  readSync:
    'const b = Buffer.alloc(9); require("fs").readSync(0, b, { offset: 0 }); console.log(parseInt(b) + 1)',
  scanf: 'let v = []; scanf("%d", "v[0]"); printf("%d\\n", v[0] + 1)',
})) {
  gives("javascript", `reads with ${way}`, source, { out: "42\n" }, on("41\n", "41"));
}
gives("javascript", "may name a variable location", "location = 4; console.log(location)", {
  out: "4\n",
});
gives(
  "javascript",
  "prints as Node does",
  'console.log([1, "a"], 5n, -0); process.exit(2); console.log(1)',
  { out: "[ 1, 'a' ] 5n -0\n", code: 2 },
);
gives(
  "javascript",
  "has Node's trace",
  "function f(a) {\n  return a.b.c;\n}\nsetTimeout(() => f({}));",
  { code: 1, err: like(/^TypeError: .*\n {4}at mine:2:\d+\n {4}at mine:4:\d+\n$/) },
);
gives(
  "javascript",
  "dies of a rejected promise",
  '(async () => { await 0; throw new Error("late"); })()',
  { code: 1, err: like(/^Error: late/) },
);
gives("javascript", "is seen to open a file", 'require("fs").readFileSync("in.txt")', {
  code: 1,
  err: like(/ENOENT/),
  ...sign("opened-file", "in.txt"),
});
gives("javascript", "doubts a deep recursion", "const f = (n) => n && f(n - 1) + 1; f(1e6)", {
  code: 1,
  doubt: "stack",
});
gives("javascript", "doubts a part of Node that is missing", 'require("fs").fstatSync(0)', {
  code: 1,
  doubt: "library",
});
gives("javascript", "is stopped in a loop", "for (;;);", { ending: "cpu-limit" }, { seconds: 0.2 });
refuses("javascript", "is told its syntax error", "let a;\nlet b = ;", /^mine:2\n[^]*SyntaxError/);

for (const [dialect, source, beside] of [
  [
    "c",
    `#include "lib/own.h"\n#include <stdio.h>
     int main(int, char** v) { fputc(fgetc(fopen(v[1], "r")) + STEP, fopen(v[2], "w")); putchar(getchar()); }`,
    { "lib/own.h": "#define STEP 1" },
  ],
  [
    "python",
    `import own, sys\nopen(sys.argv[2], "wb").write(bytes([open(sys.argv[1], "rb").read()[0] + own.STEP]))
sys.stdout.buffer.write(sys.stdin.buffer.read())`,
    { "own.py": "STEP = 1" },
  ],
  [
    "javascript",
    `const fs = require("fs"), [, , from, to] = process.argv;
     fs.writeFileSync(to, Buffer.from([fs.readFileSync(from)[0] + 1])); fs.writeSync(1, fs.readFileSync(0));`,
    {},
  ],
] as const) {
  const job = { arguments: ["a.in", "a.out"], files: { "a.in": "\xe9" }, wanted: ["a.out", "b"] };
  const outcome = { out: "\xff", files: { "a.out": "\xea" } };
  const options = { purpose: "part", beside, job, ...on("\xff", "\xff", "\xff") } as Options;
  gives(dialect, "takes arguments and files, byte for byte", source, outcome, options);
}

for (const dialect of ["c", "cpp", "python", "javascript"] as const) {
  test(`${dialect}: trials keep to the protocol`, async () => {
    const { source, trials } = conformance(dialect);
    const requests = trials.map(({ request }) => request);
    const got = replies(
      await page.evaluate((args) => window.makeTrials(...args), [
        { dialect, source },
        requests,
      ] as Parameters<Window["makeTrials"]>),
    );
    expect(trials.map(({ way }, index) => ({ way, ...got[index] }))).toEqual(
      trials.map(({ way, wanted }) => ({ way, ...wanted })),
    );
  });
}

test("a browser with no 64-bit memory runs the same program", async ({ browser }) => {
  const old = await browser.newPage();
  await old.addInitScript(() => (WebAssembly.validate = () => false));
  await old.goto("../web-harness/");
  const source = cpp(
    "try { throw size_t(-1); } catch (size_t n) { cout << n << down(50000, 0); }",
    down,
  );
  const [{ outcomes }] = await Promise.all([
    old.evaluate((source) => window.attempt({ dialect: "cpp", source }, [{}], 5), source),
    old.waitForRequest(/binaryen/),
  ]);
  expect(outcomes).toMatchObject([{ code: 0, out: "1844674407370955161550000" }]);
  await old.close();
});

test("a program reaches neither the network nor the page's storage", async () => {
  const requests: unknown[] = [];
  const server = createServer((request, response) => {
    requests.push(request.url);
    response.setHeader("Access-Control-Allow-Origin", "*").end();
  }).on("upgrade", (request, socket) => {
    requests.push(request.url);
    socket.destroy();
  });
  await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
  const host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  const ways = [
    `fetch("http://${host}/fetch", { mode: "no-cors" })`,
    `import(("http://${host}/import"))`,
    `importScripts("http://${host}/script")`,
    `{ const x = new XMLHttpRequest(); x.open("GET", "http://${host}/xhr", false); x.send(); }`,
    `new Promise((ok, no) => Object.assign(new WebSocket("ws://${host}/ws"), { onopen: ok, onerror: no }))`,
    `new Promise((ok, no) => Object.assign(new EventSource("http://${host}/sse"), { onopen: ok, onerror: no }))`,
    `new FontFace("f", "url(http://${host}/font)").load()`,
    `indexedDB.open("drafts")`,
    `caches.keys()`,
    `navigator.storage.getDirectory()`,
  ];
  const { outcomes } = await attempt(
    "javascript",
    `const alive = setInterval(() => {}, 10);
     for (const way of [${ways.map((way) => `async () => ${way}`).join()}]) {
       console.log(await way().then(() => "reached", () => "refused"));
     }
     clearInterval(alive);`,
  );
  await page.evaluate((url) => fetch(url).then(() => undefined), `http://${host}/from-the-page`);
  server.close();
  expect(outcomes[0]?.out).toBe("refused\n".repeat(ways.length));
  expect(requests).toEqual(["/from-the-page"]);
});

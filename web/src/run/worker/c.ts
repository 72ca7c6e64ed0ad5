// C and C++: Clang makes a WASI program, and each run gets a new instance of it.
import type { Files } from "../pack.ts";
import type { Program, Purpose } from "../types.ts";
import { placeArrays } from "./arrays.ts";
import { Clang, codeFlags, flags, linkFlags } from "./clang.ts";
import { gccMayAccept, needsWideTypes } from "./doubts.ts";
import {
  codeOf,
  constComparisons,
  standardFormats,
  typeMain,
  unvoidMain,
  widenLong,
  widenSizes,
  wideSizeHeader,
  zeroArrays,
} from "./gnu.ts";
import { decode, encode, folderOf, isStackOverflow, serve, type Built } from "./serve.ts";
import { loadTrials } from "./trials.ts";
import { load, type Executable } from "./wasi.ts";

const checks = "array-bounds,null,return,signed-integer-overflow,integer-divide-by-zero";
const warnings = ["-Wall", "-Wimplicit-fallthrough", "-Wno-unused", "-Wunused-value"];

/** What each purpose adds for the compiler, the code generator and the linker. */
const extras: Record<Purpose, { compile: string[]; generate?: string[]; link?: string[] }> = {
  verdict: { compile: warnings },
  part: { compile: ["-w"] },
  "return-check": { compile: ["-fsanitize=return"] },
  "fault-check": {
    compile: ["-O0", `-fsanitize=${checks}`],
    generate: ["-O0"],
    link: ["/gnu/checks.c.o"],
  },
  // In a trial, a variable with no first value must not happen to be 0.
  trials: {
    compile: ["-O0", "-w", "-ferror-limit", "0", "-ftrivial-auto-var-init=pattern"],
    // That pass is quadratic in a function's size, and only a jump into a loop needs it.
    generate: ["-O0", "-mllvm", "-wasm-disable-fix-irreducible-control-flow-pass"],
    link: ["/gnu/trials.c.o"],
  },
};

async function compile(clang: Clang, program: Program, source: string, precompiled: boolean) {
  const dialect = program.dialect === "c" ? "c" : "cpp";
  const name = `program.${dialect}`;
  let words = "";
  /** Runs a tool on what the one before it made. */
  async function step(
    tool: "clang" | "wasm-ld",
    args: string[],
    file: string,
    bytes: Uint8Array | null,
  ) {
    if (!bytes) return null;
    clang.write(file, bytes);
    const result = await clang.run(tool, [file, ...args]);
    words += result.words;
    return result.made;
  }

  const options = [...flags[dialect], "-emit-llvm", "-discard-value-names", "-fno-finite-loops"];
  if (program.onlineJudge) options.push("-DONLINE_JUDGE");
  const { compile: more, generate = [], link = [] } = extras[program.purpose];
  options.push(...more);
  if (precompiled) options.push("-include-pch", "/gnu/stdc++.pch", "-fno-validate-pch");
  if (dialect === "cpp") {
    clang.write("gnu/wide.h", encode(wideSizeHeader));
    options.push("-include", "/gnu/wide.h");
  }
  for (const [path, bytes] of folderOf(program.beside)) clang.write(path, bytes);
  const text = await step("clang", options, name, encode(source));
  const { code, end } = placeArrays(text ? decode(text) : "", program.memory);
  const tooLarge = end > 2 ** 31 || /error: .*(array|type).* is too large/.test(words);
  // This linker accepts a program with no main, which would then crash.
  const lacksMain = text && !/^define .*@(__)?main(_argc_argv)?\(/m.test(code);
  if (lacksMain) words += `${name}: error: undefined symbol: main\n`;
  const placed = text && !tooLarge && !lacksMain ? encode(code) : null;
  const object = await step("clang", [...codeFlags, ...generate], "program.ll", placed);
  const linking = [...link, ...linkFlags(dialect, program.memory, end)];
  const wasm = await step("wasm-ld", linking, "program.o", object);

  // The compiler quotes lines, which should read as the student wrote them.
  const [given, written] = [source.split(/\r?\n/), program.source.split(/\r?\n/)];
  words = words
    .replaceAll(name, () => program.fileName)
    .replace(/^( *(\d+) \| )(.*)$/gm, (whole, margin: string, line: string, quoted: string) =>
      quoted === given[+line - 1] ? margin + (written[+line - 1] ?? "") : whole,
    );
  return { wasm, words, tooLarge };
}

async function build(clang: Clang, program: Program): Promise<Built<Executable>> {
  const cpp = program.dialect === "cpp";
  let source = standardFormats(cpp ? typeMain(program.source) : unvoidMain(program.source));
  const widen = (text: string) => widenLong(cpp ? widenSizes(text) : text);
  const hasLong = widen(source) !== source;
  // Parsing even <iostream> takes seconds here, so the whole library comes precompiled.
  const code = codeOf(source);
  const precompiled = cpp && /# *include *(<(?!c[a-z]+>)\w+>|<bits)/.test(code);
  const askedForAll = precompiled && code.includes("<bits/stdc++.h>");

  let result = await compile(clang, program, widen(source), precompiled);
  // On a judge an array of many gigabytes compiles, and fails when it runs.
  if (result.tooLarge) return { executable: { wasm: null, doubt: null }, words: "", doubt: null };
  if (cpp && result.words.includes("variable-sized")) {
    source = zeroArrays(source, result.words);
    result = await compile(clang, program, widen(source), precompiled);
  }
  if (/requested here[^]*sort/.test(result.words) && constComparisons(source) !== source) {
    source = constComparisons(source);
    result = await compile(clang, program, widen(source), precompiled);
  }
  // Our wider `long`, or a header that the program did not ask for, may have caused the error, so
  // we try without them. In trials most errors are the variants' own, and not worth a second try.
  const clashes = program.purpose !== "trials" || /ambiguous|redefinition/.test(result.words);
  const again = !result.wasm && clashes && (hasLong || precompiled !== askedForAll);
  const { wasm, words } = again ? await compile(clang, program, source, askedForAll) : result;
  if (!wasm)
    return {
      executable: null,
      words,
      doubt: gccMayAccept(words, code, cpp) ? "library" : null,
    };
  const narrow = (again && hasLong) || needsWideTypes(words, code);
  const doubt = words.includes("signature mismatch") ? "library" : narrow ? "long-width" : null;
  return { executable: { wasm, doubt }, words, doubt: null };
}

serve<Executable>((tools: Files) => {
  let clang: Clang | undefined;
  return {
    build: (program) =>
      build((clang ??= new Clang(tools)), program).catch((error: unknown) => {
        if (!isStackOverflow(error)) throw error;
        return { executable: null, words: "", doubt: "stack" };
      }),
    load: (program, built) => (program.purpose === "trials" ? loadTrials : load)(program, built),
  };
});

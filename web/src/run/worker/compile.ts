// From a C or C++ source to Clang's intermediate code, which is edited, and on to WebAssembly.
import type { Program, Purpose } from "../types.ts";
import { placeArrays } from "./arrays.ts";
import { type Clang, codeFlags, flags, linkFlags, split } from "./clang.ts";
import { codeOf, mend, type Attempt } from "./dialect.ts";
import * as doubts from "./doubts.ts";
import { headerFlags, openingHeaders } from "./headers.ts";
import { noteLines } from "./lines.ts";
import * as linux from "./linux.ts";
import type { Executable } from "./process.ts";
import { decode, encode, folderOf, type Built } from "./serve.ts";

interface Recipe {
  compile: string;
  generate?: string;
  link?: string;
}

const checked: Recipe = {
  compile: `-O0 -w -debug-info-kind=line-tables-only
    -fsanitize=address,array-bounds,null,return,signed-integer-overflow,integer-divide-by-zero,shift-exponent
    -fsanitize-address-use-after-return=never -fno-sanitize-address-use-odr-indicator
    -mllvm -asan-instrumentation-with-call-threshold=0 -mllvm -asan-force-dynamic-shadow
    -mllvm -asan-use-private-alias=0 -mllvm -asan-max-inline-poisoning-size=1000000000`,
  generate: "-O0",
  link: "/usr/lib/checks.o /usr/lib/addresses.o",
};

/** What each purpose adds for the compiler, the code generator and the linker. */
const recipes: Record<Purpose, Recipe> = {
  // A variable with no first value is most often 0 under GCC, where Clang would drop its uses.
  verdict: {
    compile: `-Wall -Wimplicit-fallthrough -Wno-unused -Wunused-value -Wno-unknown-pragmas
      -ftrivial-auto-var-init=zero -ftrivial-auto-var-init-max-size=8`,
  },
  part: { compile: "-w" },
  "return-check": { compile: "-fsanitize=return" },
  "fault-check": checked,
  // In a trial, such a variable must not happen to be 0.
  trials: {
    compile: "-O0 -w -ferror-limit 0 -ftrivial-auto-var-init=pattern",
    // That pass is quadratic in a function's size, and only a jump into a loop needs it.
    generate: "-O0 -mllvm -wasm-disable-fix-irreducible-control-flow-pass",
    link: "/usr/lib/trials.o",
  },
};

async function compile(clang: Clang, program: Program, { source, more }: Attempt) {
  const dialect = program.dialect === "c" ? "c" : "cpp";
  const name = `program.${dialect}`;
  const recipe = recipes[program.purpose];
  const isTrial = program.purpose === "trials";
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
    const said = doubts.withErrorsOfGcc(result.words, program.source, dialect === "cpp");
    words += said;
    return said === result.words ? result.made : null;
  }

  const options = [...flags[dialect], "-emit-llvm", ...split(recipe.compile), ...more];
  if (recipe !== checked) options.push("-discard-value-names");
  if (program.onlineJudge) options.push("-DONLINE_JUDGE");
  if (dialect === "cpp") {
    // The first line of a trial only declares its probes.
    const headers = openingHeaders(codeOf(isTrial ? source.replace(/.*/, "") : source));
    options.push(...(await headerFlags(clang, headers)));
    options.push("-include", `/usr/include/c++/asserts${+(recipe === checked)}.h`);
  }
  for (const [path, bytes] of folderOf(program.beside)) clang.write(path, bytes);
  const text = await step("clang", options, name, encode(source));

  const stack = program.memory;
  const { code, end } = placeArrays(text ? decode(text) : "", stack + (1 << 16));
  const tooLarge = end > 2 ** 31 || /error: .*(array|type).* is too large/.test(words);
  const isVoid = /^define [\w ]*void @main\(/m.test(code);
  const entered = isVoid ? undefined : linux.enterAtMain(code);
  if (text && !entered && !isVoid) words += `${name}: error: undefined symbol: main\n`;
  const adapt = (code: string) =>
    recipe === checked
      ? noteLines(code, name)
      : linux.guardAccesses(
          linux.touchStrings(isTrial ? code : linux.keepLeftovers(code)),
          stack,
          end,
        );
  const adapted =
    entered && !tooLarge ? encode(adapt(linux.convertAsX86(linux.padFormats(entered)))) : null;

  const object = await step(
    "clang",
    [...codeFlags, ...split(recipe.generate)],
    "program.ll",
    adapted,
  );
  if (adapted && !object) words += "clang: error: crashed\n";
  const linking = [...split(recipe.link), ...linkFlags(dialect, stack, end)];
  const wasm = await step("wasm-ld", linking, "program.o", object);
  const mismatches = words.includes("signature mismatch");
  words = words.replaceAll(name, () => program.fileName);
  return { wasm, arrays: end - stack, words, tooLarge, mismatches, intermediate: code };
}

export async function build(clang: Clang, program: Program): Promise<Built<Executable>> {
  const cpp = program.dialect === "cpp";
  clang.clear();
  let result = await compile(clang, program, { source: program.source, more: [] });
  const mended = mend(program.source, result.words, cpp);
  const second = mended && (await compile(clang, program, mended));
  // The warnings of a first build are about the program as it was written.
  if (second && !result.wasm) result = second;
  else if (second?.wasm) result = { ...second, words: result.words };

  const { wasm, arrays, words, tooLarge, mismatches, intermediate } = result;
  const code = codeOf(program.source);
  // On a judge an array of many gigabytes compiles, and fails when it runs.
  if (tooLarge) return { executable: { wasm: null, arrays }, words: "", doubt: null };
  if (
    intermediate &&
    program.purpose === "verdict" &&
    doubts.isUnspecified(words, code, intermediate)
  )
    return { executable: null, words, doubt: "unspecified" };
  if (!wasm) {
    const doubt = doubts.gccMayAccept(words, code, cpp) ? "library" : null;
    return { executable: null, words, doubt };
  }
  const differs = mismatches || doubts.mayRoundOtherwise(intermediate);
  const slow = doubts.mayBeFarSlower(intermediate, code);
  return { executable: { wasm, arrays }, words, doubt: differs ? "library" : null, slow };
}

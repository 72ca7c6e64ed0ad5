// Runs a compiled C or C++ program.
import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  WASIProcExit,
  wasi as abi,
  type Inode,
} from "@bjorn3/browser_wasi_shim";
import type { Doubt, Program } from "../types.ts";
import { codeOf } from "./gnu.ts";
import { isStackOverflow, outOfStack, sign } from "./serve.ts";
import type { End, Folder as Files, Given, Print, Run } from "./serve.ts";
import { chainStacks, TooDeep, type Compiled } from "./stacks.ts";

export interface Executable {
  /** None if the program's arrays would not fit in any memory here. */
  wasm: Uint8Array<ArrayBuffer> | null;
  doubt: Doubt | null;
}

interface Exports {
  memory: WebAssembly.Memory;
  __stack_pointer: WebAssembly.Global<"i32">;
}

const [illegal, aborted, arithmetic, segmentation] = [4, 6, 8, 11];
const page = 4096;

/** Thrown through the program to end it. */
class Ended extends Error {
  constructor(readonly end: Partial<End>) {
    super();
  }
}

/** The program's folder. In it, /dev/stdin and the like can also be opened. */
class Folder extends PreopenDirectory {
  readonly missed = new Set<string>();

  constructor(
    files: Files,
    private readonly streams: Record<string, OpenFile | ConsoleStdout>,
  ) {
    super("/", new Map<string, Inode>([["tmp", new Directory([])]]));
    for (const [name, bytes] of files) this.dir.contents.set(name, new File(bytes));
  }

  override path_open(...args: Parameters<PreopenDirectory["path_open"]>) {
    const stream = this.streams[args[1]];
    if (args[1].startsWith("dev/") && stream) return { ret: 0, fd_obj: stream };
    const opened = super.path_open(...args);
    if (opened.ret === abi.ERRNO_NOENT) this.missed.add(args[1]);
    return opened;
  }

  signs = () => [...this.missed].map((name) => sign("opened-file", name));
  files = (): Files =>
    new Map(
      [...this.dir.contents].flatMap(([name, entry]) =>
        entry instanceof File ? [[name, entry.data]] : [],
      ),
    );
}

// Linux counts only the pages that a program touches. We estimate them by sampling pages, and
// counting those that are not all zero.
function touched(memory: WebAssembly.Memory, from: number): number {
  const stride = 257 * page;
  let total = 0;
  for (let at = from; at + page <= memory.buffer.byteLength; at += stride) {
    if (new Int32Array(memory.buffer, at, page / 4).some(Boolean)) total += stride;
  }
  return total;
}

function signalOf(trap: Error): number {
  if (/by zero|unrepresentable|overflow/i.test(trap.message)) return arithmetic;
  return /unreachable/i.test(trap.message) ? illegal : segmentation;
}

export async function runOnce(
  compiled: Compiled,
  program: Program,
  { input, args, files }: Given,
  print: Print,
  moreImports: WebAssembly.ModuleImports = {},
): Promise<Partial<End>> {
  const stdin = new OpenFile(new File(input));
  const stdout = new ConsoleStdout((bytes) => print("out", bytes));
  const stderr = new ConsoleStdout((bytes) => print("err", bytes));
  const streams = { "dev/stdin": stdin, "dev/stdout": stdout, "dev/stderr": stderr };
  const folder = new Folder(files, streams);
  const wasi = new WASI(["program", ...args], [], [stdin, stdout, stderr, folder], {
    debug: false,
  });
  const uses = (words: RegExp) => words.test(codeOf(program.source));
  let heap = 0;
  const runtime = {
    // Twice the limit, since blocks that were freed or never touched count here.
    claim(bytes: number) {
      if ((heap += bytes >>> 0) <= 2 * program.memory) return;
      const untouched = bytes >>> 0 > program.memory && uses(/\b([mc]alloc|new|reserve)\b/);
      const signs = [sign("allocation-refused")];
      throw new Ended({ ending: "memory-limit", signs, doubt: untouched ? "memory" : null });
    },
    abort() {
      const doubt = uses(/\bcatch\b/)
        ? "exceptions"
        : uses(/\b(j?thread|async)\s*[\w(<>]/)
          ? "threads"
          : null;
      throw new Ended({ ending: "signal", code: aborted, doubt });
    },
    missing_return(line: number) {
      throw new Ended({
        ending: "signal",
        code: illegal,
        signs: [sign("missing-return", `${line}`)],
      });
    },
  };
  const instance = await WebAssembly.instantiate(compiled.module, {
    wasi_snapshot_preview1: wasi.wasiImport,
    runtime: { ...runtime, ...moreImports },
  });
  const exports = instance.exports as unknown as Exports;
  wasi.inst = { exports };

  let end: Partial<End> = {};
  try {
    await compiled.start(instance.exports);
  } catch (error) {
    if (error instanceof WASIProcExit) end = { code: error.code & 255 };
    else if (error instanceof Ended) end = error.end;
    else if (isStackOverflow(error)) throw error;
    else if (error instanceof TooDeep || exports.__stack_pointer.value >>> 0 > program.memory)
      end = outOfStack;
    else if (error instanceof Error) end = { ending: "signal", code: signalOf(error) };
    else throw error;
  }

  // A write through a null pointer does not trap here, so we look for what it left at address 0.
  const wroteToNull = new Int32Array(exports.memory.buffer, 0, page).some(Boolean);
  if (wroteToNull && !end.ending) end = { ending: "signal", code: segmentation };
  const reserved = exports.memory.buffer.byteLength - program.memory;
  const memory = reserved > program.memory ? touched(exports.memory, program.memory) : reserved;
  if (memory > program.memory && !end.ending) end = { ending: "memory-limit" };
  const unread = input.length > 0 && stdin.file_pos === 0n ? [sign("input-unread")] : [];
  return {
    ...end,
    memory,
    files: folder.files(),
    signs: [...(end.signs ?? []), ...folder.signs(), ...unread],
  };
}

/** A run that is started over does not print again what it printed before. */
function resumable(print: Print): () => Print {
  const sent = { out: 0, err: 0 };
  return () => {
    const seen = { out: 0, err: 0 };
    return (stream, bytes) => {
      print(stream, bytes.slice(sent[stream] - seen[stream]));
      sent[stream] = Math.max(sent[stream], (seen[stream] += bytes.length));
    };
  };
}

export async function load(program: Program, { wasm, doubt }: Executable): Promise<Run> {
  if (!wasm) return () => ({ ending: "memory-limit", signs: [sign("allocation-refused")] });
  const plain: Compiled = {
    module: await WebAssembly.compile(wasm),
    start: (exports) => (exports._start as () => unknown)(),
  };
  let chained: Compiled | undefined;
  Error.stackTraceLimit = 200; // enough to show every function of a recursion

  async function run(given: Given, attempt: () => Print): Promise<Partial<End>> {
    try {
      return await runOnce(chained ?? plain, program, given, attempt());
    } catch (error) {
      if (isStackOverflow(error)) {
        const retry =
          wasm && !chained && (chained = await chainStacks(wasm, plain, error as Error));
        return retry ? run(given, attempt) : { ...outOfStack, doubt: "stack" };
      }
      if (error instanceof RangeError) return { ending: "memory-limit", doubt: "memory" };
      throw error;
    }
  }

  return async (given, print) => {
    const end = await run(given, resumable(print));
    return { ...end, doubt: end.doubt ?? doubt };
  };
}

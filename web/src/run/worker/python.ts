// Python: Pyodide starts from a snapshot of its memory, and each run starts from a copy of it.
import type { loadPyodide } from "pyodide";
import trials from "../../../../src/languages/python/support/trials.py?raw";
import { fileOf, type Files } from "../pack.ts";
import type { Program, Sign } from "../types.ts";
import {
  decode,
  folderOf,
  importScript,
  isStackOverflow,
  outOfStack,
  serve,
  sign,
} from "./serve.ts";
import type { End, Engine, Folder, Given, Print } from "./serve.ts";

/** What we use of Emscripten's module. Calling C directly leaves no state in Pyodide's bridge. */
interface Interpreter {
  HEAPU8: Uint8Array;
  memory: WebAssembly.Memory;
  stackSave(): number;
  stackRestore(top: number): void;
  stringToNewUTF8(text: string): number;
  _PyRun_SimpleString(code: number): number;
  _sbrk(bytes: number): number;
  FS: {
    streams: ({ position: number } | null)[];
    open: (path: unknown, flags: string | number, mode?: number) => { position: number };
    close(stream: unknown): void;
    readFile(path: string): Uint8Array;
    writeFile(path: string, data: string | Uint8Array): void;
    readdir(path: string): string[];
    stat(path: string): { mode: number };
    isFile(mode: number): boolean;
    unlink(path: string): void;
    symlink(target: string, path: string): void;
    mkdirTree(path: string): void;
    rmdir(path: string): void;
    chdir(path: string): void;
  };
}

async function startPyodide(tools: Files) {
  const blob = (name: string, type: string) => new Blob([fileOf(tools, name)], { type });
  const script = (name: string) => importScript(fileOf(tools, name));
  // There is no network: Pyodide's files are served from the pack.
  self.fetch = (url) =>
    Promise.resolve(new Response(blob(new URL(url as URL).pathname.slice(1), "application/wasm")));
  const loader = (await script("pyodide.mjs")) as { loadPyodide: typeof loadPyodide };
  const module = (await script("pyodide.asm.mjs")) as { default: never };
  return loader.loadPyodide({
    indexURL: "pack://python/",
    createPyodideModule: module.default,
    _loadSnapshot: fileOf(tools, "snapshot").slice(), // a copy, because it must be aligned
  });
}

async function start(tools: Files): Promise<Engine<true>> {
  const pyodide = await startPyodide(tools);
  const python = (pyodide as unknown as { _module: Interpreter })._module;
  const { FS, memory } = python;
  const stack = python.stackSave();
  const save = () => python.HEAPU8.slice(0, python._sbrk(0));
  const clean = save();

  function call(name: "load" | "run", state: Uint8Array): unknown {
    python.HEAPU8.set(state);
    python.stackRestore(stack);
    const code = python.stringToNewUTF8(`__import__("_prelude").answer("${name}")`);
    if (python._PyRun_SimpleString(code) !== 0) throw new Error("Python's prelude failed");
    return JSON.parse(decode(FS.readFile("/job.json")));
  }

  let print: Print | undefined;
  pyodide.setStdout({ write: (bytes: Uint8Array) => (print?.("out", bytes), bytes.length) });
  pyodide.setStderr({ write: (bytes: Uint8Array) => (print?.("err", bytes), bytes.length) });
  FS.unlink("/dev/stdin");
  FS.symlink("/input", "/dev/stdin");

  let signs: Sign[] = [];
  const open = FS.open;
  FS.open = (path, flags, mode) => {
    try {
      return open(path, flags, mode);
    } catch (error) {
      const name = String(path).replace("/run/", "");
      if (!/^(\/lib\/|\/beside\/|<)/.test(name)) signs.push(sign("opened-file", name));
      throw error;
    }
  };

  // Past the memory limit, Python is refused as if it had asked for 4 GB.
  let ceiling = Infinity;
  const grow = memory.grow.bind(memory);
  memory.grow = (pages) => grow(memory.buffer.byteLength + pages * 65536 > ceiling ? 65536 : pages);

  /** Empties a folder, and gives its files. */
  const sweep = (folder: string): [string, Uint8Array][] =>
    FS.readdir(folder)
      .filter((name) => name !== "." && name !== "..")
      .flatMap((name) => {
        const path = `${folder}/${name}`;
        const isFile = FS.isFile(FS.stat(path).mode);
        const held: [string, Uint8Array][] = isFile ? [[name, FS.readFile(path)]] : sweep(path);
        FS[isFile ? "unlink" : "rmdir"](path);
        return held;
      });
  function fill(folder: string, files: Folder): void {
    FS.mkdirTree(folder);
    sweep(folder);
    for (const [name, bytes] of files) {
      FS.mkdirTree(`${folder}/${name}`.replace(/[^/]*$/, ""));
      FS.writeFile(`${folder}/${name}`, bytes);
    }
  }

  function run(state: Uint8Array, { input, args, files }: Given): Partial<End> {
    for (const stream of FS.streams) if (stream) FS.close(stream);
    FS.writeFile("/input", input);
    FS.writeFile("/job.json", JSON.stringify(args));
    fill("/run", files);
    FS.chdir("/run");
    FS.open("/input", "r");
    FS.open("/dev/stdout", "w");
    FS.open("/dev/stderr", "w");
    signs = [];
    let end: Partial<End>;
    try {
      end = call("run", state) as Partial<End>;
    } catch (error) {
      if (!isStackOverflow(error)) throw error;
      end = { ...outOfStack, doubt: "stack" };
    }
    FS.chdir("/");
    sweep("/tmp");
    signs.push(...(end.signs ?? []));
    const memory = Math.max(0, python._sbrk(0) - state.length);
    return { ...end, signs, memory, files: new Map(sweep("/run")) };
  }

  function compile(program: Program) {
    print = undefined;
    ceiling = clean.length + program.memory;
    const source = program.purpose === "trials" ? trials : program.source;
    FS.writeFile("/job.json", JSON.stringify({ ...program, source }));
    return (call("load", clean) as { words: string }).words;
  }

  return {
    build(program) {
      const words = compile(program);
      return { executable: words ? null : true, words, doubt: null };
    },
    load(program) {
      compile(program);
      fill("/beside", folderOf(program.beside));
      const state = save();
      return (given, to) => {
        print = to;
        const end = run(state, given);
        // With addresses of 64 bits, the same objects take up to twice the room.
        const mayNotFit = !end.ending && 2 * (end.memory ?? 0) > program.memory;
        const counts = program.purpose === "verdict";
        return mayNotFit && counts ? { ...end, ending: "memory-limit", doubt: "memory" } : end;
      };
    },
  };
}

serve(start);

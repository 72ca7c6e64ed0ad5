// Clang and its linker, which are one WASI program. The site's build uses this too.
import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  type Inode,
} from "@bjorn3/browser_wasi_shim";
import { fileOf, type Files } from "../pack.ts";

export const split = (text = "") => text.match(/\S+/g) ?? [];

// Without bulk memory, filling goes through memset, which notes the pages (sysroot/heap.c).
const target = split(`
  -triple wasm64-unknown-emscripten -O2 -exception-model=wasm -target-feature +exception-handling
  -target-feature -bulk-memory -target-feature -bulk-memory-opt
  -mllvm -wasm-enable-eh -mllvm -wasm-use-legacy-eh`);

// With constraint elimination, a loop that goes one past an array would never end.
const commonFlags = [
  ...target,
  ...split(`
    -disable-free -disable-red-zone -mconstructor-aliases -fgnuc-version=4.2.1 -ferror-limit 20
    -fno-finite-loops -fno-strict-float-cast-overflow -U__INT64_TYPE__ -D__INT64_TYPE__=long -Dlinux
    -internal-isystem /usr/include -internal-isystem /usr/include/musl
    -internal-isystem /usr/include/clang -Wno-error=non-pod-varargs -Wno-error=parentheses
    -Werror=unicode-whitespace
    -mllvm -enable-constraint-elimination=0`),
];

// The -W flags let through what GCC 12 lets through.
export const flags = {
  c: [
    ...commonFlags,
    ...split(`
      -std=gnu17 -Wno-error=implicit-function-declaration -Wno-error=implicit-int
      -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-mismatch`),
  ],
  cpp: [
    ...split("-internal-isystem /usr/include/c++ -internal-isystem /usr/include/c++/backward"),
    ...commonFlags,
    ...split(`
      -std=gnu++20 -fcxx-exceptions -fexceptions -D_GNU_SOURCE -Wno-register -Wno-vla-cxx-extension
      -Wno-error=c++11-narrowing -Wno-c++11-narrowing-const-reference
      -Wno-reserved-user-defined-literal -Wno-invalid-specialization`),
  ],
};

export const codeFlags = [...target, "-disable-llvm-passes", "-emit-obj"];

/** The stack comes first in memory, so running past its end is a trap. */
export const linkFlags = (dialect: "c" | "cpp", stack: number, data: number) =>
  split(`
    -mwasm64 /usr/lib/start.o /usr/lib/heap.o /usr/lib/formats.o /usr/lib/glibc.o -L/usr/lib
    ${dialect === "cpp" ? "/usr/lib/c++.o -lstdc++ -lc++abi-legacyexcept -lunwind-legacyexcept" : ""}
    -lprintf_long_double -lc -lcompiler_rt-legacysjlj -lstubs
    --stack-first -z stack-size=${stack} --global-base=${data} --max-memory=${2 ** 32}
    --export=__stack_pointer --strip-all --keep-section=target_features`);

/** Clang writes a few bytes at a time, and the shim would copy a whole file for each write. */
class Collector {
  private buffer = new Uint8Array();
  private size = 0;

  readonly add = (bytes: Uint8Array): void => {
    if (this.size + bytes.length > this.buffer.length) {
      const larger = new Uint8Array(2 * (this.size + bytes.length));
      larger.set(this.buffer);
      this.buffer = larger;
    }
    this.buffer.set(bytes, this.size);
    this.size += bytes.length;
  };

  bytes() {
    return this.buffer.slice(0, this.size);
  }
}

export class Clang {
  private readonly root = new PreopenDirectory("/", new Map());
  private readonly module: Promise<WebAssembly.Module>;
  private readonly own: typeof this.root.dir.contents;

  constructor(tools: Files) {
    this.module = WebAssembly.compile(fileOf(tools, "llvm.wasm"));
    for (const [path, bytes] of tools) if (path.includes("/")) this.write(path, bytes);
    this.own = new Map(this.root.dir.contents);
  }

  /** Drops what a build wrote, or the next program could include it. */
  clear(): void {
    this.root.dir.contents = new Map(this.own);
  }

  write(path: string, bytes: Uint8Array): void {
    const folders = path.split("/");
    const name = folders.pop() ?? "";
    let here = this.root.dir.contents;
    for (const folder of folders) {
      if (!here.has(folder)) here.set(folder, new Directory(new Map<string, Inode>()));
      here = (here.get(folder) as Directory).contents;
    }
    here.set(name, Object.assign(new File([]), { data: bytes }));
  }

  /** Runs a tool. It made nothing if it failed. */
  async run(tool: "clang" | "wasm-ld", args: string[]) {
    let words = "";
    const decoder = new TextDecoder();
    const said = new ConsoleStdout((bytes) => (words += decoder.decode(bytes, { stream: true })));
    const command = ["llvm", tool, ...(tool === "clang" ? ["-cc1"] : []), ...args, "-o", "-"];
    const output = new Collector();
    const fds = [new OpenFile(new File([])), new ConsoleStdout(output.add), said, this.root];
    const wasi = new WASI(command, [], fds, { debug: false });
    const imports = { wasi_snapshot_preview1: wasi.wasiImport };
    const instance = await WebAssembly.instantiate(await this.module, imports);
    try {
      const status = wasi.start(instance as Parameters<WASI["start"]>[0]);
      return { made: status === 0 ? output.bytes() : null, words };
    } catch (error) {
      if (!(error instanceof WebAssembly.RuntimeError)) throw error;
      return { made: null, words: `${words}${tool}: error: crashed\n` };
    }
  }
}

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

const split = (text: string) => text.trim().split(/\s+/);

const commonFlags = split(`
  -triple wasm32-unknown-wasip1 -O2 -disable-free -disable-red-zone -mconstructor-aliases
  -fgnuc-version=4.2.1 -ferror-limit 20 -resource-dir /usr
  -internal-isystem /gnu -internal-isystem /usr/include -internal-isystem /usr/include/wasm32-wasip1
  -D_WASI_EMULATED_PROCESS_CLOCKS -D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_MMAN`);

// The -W flags let through what GCC 12 lets through.
export const flags = {
  c: [
    ...commonFlags,
    ...split(`
      -std=gnu17 -Wno-error=implicit-function-declaration -Wno-error=implicit-int
      -Wno-error=int-conversion -Wno-error=incompatible-pointer-types -Wno-error=return-mismatch`),
  ],
  cpp: [
    ...split("-internal-isystem /usr/include/c++/v1"),
    ...commonFlags,
    ...split(`
      -std=gnu++20 -fcxx-exceptions -fexceptions -fignore-exceptions -D_GNU_SOURCE
      -D_LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE -D_LIBCPP_ENABLE_CXX20_REMOVED_BINDER_TYPEDEFS
      -D_LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION -Wno-register -Wno-vla-cxx-extension
      -Wno-c++11-narrowing -Wno-reserved-user-defined-literal`),
  ],
};

export const codeFlags = split("-triple wasm32-unknown-wasip1 -O2 -disable-llvm-passes -emit-obj");

/** The stack comes first in memory, so running past its end is a trap. */
export const linkFlags = (dialect: "c" | "cpp", stack: number, data: number) =>
  split(`
    -L/usr/lib/wasm32-wasip1 /usr/lib/wasm32-wasip1/crt1-command.o /gnu/runtime.c.o
    ${dialect === "cpp" ? "/gnu/runtime.cpp.o -lc++ -lc++abi" : ""}
    -lc-printscan-long-double -lc -lwasi-emulated-process-clocks -lwasi-emulated-signal
    -lwasi-emulated-mman /usr/lib/wasm32-unknown-wasip1/libclang_rt.builtins.a
    --stack-first -z stack-size=${stack} --global-base=${data}
    --wrap=sbrk --export=__stack_pointer --strip-all`);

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

  constructor(tools: Files) {
    this.module = WebAssembly.compile(fileOf(tools, "llvm.wasm"));
    for (const [path, bytes] of tools) if (path.includes("/")) this.write(path, bytes);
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
    const status = wasi.start(instance as Parameters<WASI["start"]>[0]);
    return { made: status === 0 ? output.bytes() : null, words };
  }
}

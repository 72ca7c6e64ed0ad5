// Packs the judge and each language's tools for the site, and tells the page of them as "virtual:tools".
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import type { Plugin } from "vite";
import { pack, type Files } from "../src/run/pack.ts";
import { Clang, flags } from "../src/run/worker/clang.ts";

const web = resolve(import.meta.dirname, "..");
const cache = resolve(web, "../build/web-tools");
const read = (path: string) => new Uint8Array(fs.readFileSync(resolve(web, path)));
const prelude = (name: string) => read(`src/run/prelude/${name}`);
const digest = (...parts: (string | Uint8Array)[]) =>
  parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);

/** Clang's headers and libraries, less those for other processors and for older C++. */
function systemFiles(): Files {
  const folder = join(cache, "usr");
  fs.mkdirSync(folder, { recursive: true });
  execFileSync("tar", [
    "xf",
    `${web}/node_modules/@yowasp/clang/gen/llvm-resources.tar`,
    "-C",
    folder,
  ]);
  const wanted =
    /^usr\/(include\/(c\+\+\/v1\/(?!__cxx03)|wasm32|(__)?(std|float|limits|inttypes|iso646|tgmath))|lib\/.*\.[ao]$)/;
  const paths = fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(cache, join(entry.parentPath, entry.name)))
    .filter((path) => wanted.test(path));
  const files: Files = new Map(paths.sort().map((path) => [path, read(join(cache, path))]));
  fs.rmSync(folder, { recursive: true });
  return files.set("llvm.wasm", read("node_modules/@yowasp/clang/gen/llvm.core.wasm"));
}

async function compile(clang: Clang, args: string[], output: string) {
  const { made, words } = await clang.run("clang", args);
  if (!made) throw new Error(words);
  return [output, made] as const;
}

const cPreludes = ["runtime.c", "checks.c", "trials.c"];
const isForCpp = (path: string) => path.includes("c++");

async function clangFiles(): Promise<Files> {
  const files: Files = new Map([...systemFiles()].filter(([path]) => !isForCpp(path)));
  const clang = new Clang(files);
  for (const name of cPreludes) {
    clang.write(`gnu/${name}`, prelude(name));
    files.set(...(await compile(clang, [...flags.c, "-emit-obj", `gnu/${name}`], `gnu/${name}.o`)));
  }
  return files;
}

async function cppFiles(): Promise<Files> {
  const files = systemFiles().set("gnu/bits/stdc++.h", prelude("stdc++.h"));
  const clang = new Clang(files);
  clang.write("gnu/runtime.cpp", prelude("runtime.cpp"));
  const header = ["-emit-pch", "-fno-pch-timestamp", "-fpch-instantiate-templates", "-xc++-header"];
  return new Map([
    ...[...files].filter(([path]) => isForCpp(path)),
    await compile(clang, [...flags.cpp, "-emit-obj", "gnu/runtime.cpp"], "gnu/runtime.cpp.o"),
    await compile(clang, [...flags.cpp, ...header, "/gnu/bits/stdc++.h"], "gnu/stdc++.pch"),
  ]);
}

async function pythonFiles(): Promise<Files> {
  const { loadPyodide } = await import("pyodide");
  const pyodide = await loadPyodide({ _makeSnapshot: true, _sysExecutable: "python3" });
  pyodide.runPython(`
import sys, types
sys.modules["_prelude"] = types.ModuleType("_prelude")
source = bytes.fromhex("${Buffer.from(prelude("prelude.py")).toString("hex")}")
exec(compile(source, "<prelude>", "exec"), vars(sys.modules["_prelude"]))`);
  const names = [
    "pyodide.mjs",
    "pyodide.asm.mjs",
    "pyodide.asm.wasm",
    "pyodide-lock.json",
    "python_stdlib.zip",
  ];
  const files: Files = new Map(names.map((name) => [name, read(`node_modules/pyodide/${name}`)]));
  return files.set("snapshot", new Uint8Array(pyodide.makeMemorySnapshot()));
}

const judgeSources = ["../build/wasm/judge.mjs", "../build/wasm/judge.wasm"];
const judgeFiles = (): Promise<Files> =>
  Promise.resolve(new Map(judgeSources.map((path) => [basename(path), read(path)])));

const clangSources = ["node_modules/@yowasp/clang/package.json", "src/run/worker/clang.ts"];
const recipes = {
  clang: {
    make: clangFiles,
    from: [...clangSources, ...cPreludes.map((name) => `src/run/prelude/${name}`)],
  },
  cpp: {
    make: cppFiles,
    from: [...clangSources, "src/run/prelude/runtime.cpp", "src/run/prelude/stdc++.h"],
  },
  python: {
    make: pythonFiles,
    from: ["node_modules/pyodide/package.json", "src/run/prelude/prelude.py"],
  },
  judge: { make: judgeFiles, from: judgeSources },
};

/** Making a pack is slow, so it is kept until something that it was made from changes. */
async function packed(name: string, { make, from }: (typeof recipes)["clang"]) {
  const path = join(
    cache,
    name,
    digest(...[...from, "plugins/tools.ts", "src/run/pack.ts"].map(read)),
  );
  if (!fs.existsSync(path)) {
    const bytes = new Uint8Array(await pack(await make()));
    fs.rmSync(dirname(path), { recursive: true, force: true });
    fs.mkdirSync(dirname(path), { recursive: true });
    fs.writeFileSync(`${path}.part`, bytes);
    fs.renameSync(`${path}.part`, path);
  }
  return read(path);
}

export function tools(): Plugin {
  const id = "virtual:tools";
  return {
    name: "tools",
    resolveId: (source) => (source === id ? `\0${id}` : null),
    async load(wanted) {
      if (wanted !== `\0${id}`) return null;
      const table: Record<string, { url: string; size: number }> = {};
      for (const [name, recipe] of Object.entries(recipes)) {
        const source = await packed(name, recipe);
        // Not ".gz", which some hosts would unpack on the way.
        const url = `tools/${name}-${digest(source)}.bin`;
        this.emitFile({ type: "asset", fileName: url, source });
        table[name] = { url, size: source.length };
      }
      return `export const tools = ${JSON.stringify(table)};`;
    },
  };
}

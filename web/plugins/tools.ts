// Packs the judge and each language's tools for the site, and tells the page of them as "virtual:tools".
import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { promisify } from "node:util";
import type { Plugin } from "vite";
import { pack, type Files } from "../src/run/pack.ts";
import { Clang } from "../src/run/worker/clang.ts";
import { pathOf, precompile, shipped } from "../src/run/worker/headers.ts";

const web = resolve(import.meta.dirname, "..");
const cache = resolve(web, "../build/web-tools");
const read = (path: string) => new Uint8Array(fs.readFileSync(resolve(web, path)));
const sysroot = resolve(web, "../build/sysroot/usr");
const prelude = "src/run/worker/prelude.py";
const digest = (...parts: (string | Uint8Array)[]) =>
  parts
    .reduce((hash, part) => hash.update(part), createHash("sha256"))
    .digest("hex")
    .slice(0, 12);

function filesIn(folder: string, as: string): Files {
  const paths = fs
    .readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)));
  return new Map(paths.sort().map((path) => [`${as}/${path}`, read(join(folder, path))]));
}

/** Clang's own few headers, and what web/sysroot builds. */
function systemFiles(): Files {
  const folder = join(cache, "clang-headers");
  fs.mkdirSync(folder, { recursive: true });
  const archive = `${web}/node_modules/@yowasp/clang/gen/llvm-resources.tar`;
  const wanted = ["include/__std*", "include/std*"];
  execFileSync("tar", [
    "xf",
    archive,
    "-C",
    folder,
    "--strip-components=1",
    "--wildcards",
    ...wanted,
  ]);
  return new Map([...filesIn(folder, "usr/include/clang"), ...filesIn(sysroot, "usr")]);
}

const oneFile = (name: string, path: string) => (): Promise<Files> =>
  Promise.resolve(new Map([[name, read(`node_modules/${path}`)]]));
const clangFiles = oneFile("llvm.wasm", "@yowasp/clang/gen/llvm.core.wasm");
const binaryenFiles = oneFile("binaryen.js", "binaryen/index.js");

const isForCpp = (path: string) => path.includes("c++");
const cFiles = () =>
  Promise.resolve(new Map([...systemFiles()].filter(([path]) => !isForCpp(path))));

async function cppFiles(): Promise<Files> {
  const files = systemFiles();
  const clang = new Clang(new Map([...files, ...(await clangFiles())]));
  let base: string | undefined;
  for (const header of shipped) {
    const made = await precompile(clang, [header], pathOf(header), base);
    if (!made) throw new Error(`<${header}> does not compile`);
    made.forEach((bytes, path) => files.set(path, bytes));
    base = pathOf(header);
  }
  return new Map([...files].filter(([path]) => isForCpp(path)));
}

async function pythonFiles(): Promise<Files> {
  const { loadPyodide } = await import("pyodide");
  const pyodide = await loadPyodide({ _makeSnapshot: true, _sysExecutable: "python3" });
  pyodide.runPython(`
import sys, types
sys.modules["_prelude"] = types.ModuleType("_prelude")
source = bytes.fromhex("${Buffer.from(read(prelude)).toString("hex")}")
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

const clangSources = [
  "node_modules/@yowasp/clang/package.json",
  "src/run/worker/clang.ts",
  "src/run/worker/headers.ts",
  "../build/sysroot/headers",
];
const libraries = fs.readdirSync(`${sysroot}/lib`).map((name) => `${sysroot}/lib/${name}`);
const recipes = {
  clang: { make: clangFiles, from: clangSources.slice(0, 1) },
  c: { make: cFiles, from: [...clangSources, ...libraries.filter((path) => !isForCpp(path))] },
  cpp: { make: cppFiles, from: [...clangSources, ...libraries.filter(isForCpp)] },
  binaryen: { make: binaryenFiles, from: ["node_modules/binaryen/package.json"] },
  python: { make: pythonFiles, from: ["node_modules/pyodide/package.json", prelude] },
  judge: { make: judgeFiles, from: judgeSources },
};

const xzFlags = ["--threads=1", "--check=crc32", "--lzma2=dict=64MiB,pb=0"];

/** Making a pack is slow, so it is kept until something that it was made from changes. */
async function packed(name: string, { make, from }: (typeof recipes)["clang"]) {
  const path = join(
    cache,
    name,
    digest(...[...from, "plugins/tools.ts", "src/run/pack.ts"].map(read)),
  );
  if (!fs.existsSync(path)) {
    const bytes = new Uint8Array(await pack(await make()).arrayBuffer());
    fs.rmSync(dirname(path), { recursive: true, force: true });
    fs.mkdirSync(dirname(path), { recursive: true });
    fs.writeFileSync(`${path}.raw`, bytes);
    await promisify(execFile)("xz", [...xzFlags, `${path}.raw`]);
    fs.renameSync(`${path}.raw.xz`, path);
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
      const packs = Object.entries(recipes).map(
        async ([name, recipe]) => [name, await packed(name, recipe)] as const,
      );
      for (const [name, source] of await Promise.all(packs)) {
        // With a known extension, some hosts would unpack it on the way.
        const url = `tools/${name}-${digest(source)}.bin`;
        this.emitFile({ type: "asset", fileName: url, source });
        table[name] = { url, size: source.length };
      }
      return `export const tools = ${JSON.stringify(table)};`;
    },
  };
}

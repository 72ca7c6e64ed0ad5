// JavaScript: the worker's own engine, dressed as Node.
import { parse, type Options, type Program as Tree } from "acorn";
import { obi } from "../../../../src/runner/support/obi.js";
import { makeTrials } from "../../../../src/runner/support/trials.js";
import type { Program } from "../types.ts";
import { imitateNode } from "./node/node.ts";
import { decode, serve, type Built, type Run } from "./serve.ts";

const options: Options = { ecmaVersion: "latest", allowHashBang: true };

/** As Node does, takes a file for a module if it is no good as a script. */
function parseEither(source: string): Tree {
  try {
    return parse(source, { ...options, allowReturnOutsideFunction: true });
  } catch (asScript) {
    try {
      return parse(source, { ...options, sourceType: "module" });
    } catch (asModule) {
      const reach = (error: unknown) => (error as { pos: number }).pos;
      throw reach(asModule) > reach(asScript) ? asModule : asScript;
    }
  }
}

/** A worker cannot import "fs". Imports become calls, and every other line stays in its place. */
function asScript(source: string, tree: Tree): string {
  let imports = "";
  let text = source.replace(/^#!/, "//");
  const blank = (start: number, end: number) => {
    text = text.slice(0, start) + text.slice(start, end).replace(/./g, " ") + text.slice(end);
  };
  for (const node of tree.body) {
    if (node.type === "ImportDeclaration") {
      blank(node.start, node.end);
      for (const item of node.specifiers) {
        const key =
          item.type === "ImportSpecifier"
            ? source.slice(item.imported.start, item.imported.end)
            : "";
        imports += `const ${item.local.name} = __require(${node.source.raw ?? ""})${key && `.${key}`};`;
      }
    } else if (node.type === "ExportNamedDeclaration") {
      blank(node.start, node.declaration?.start ?? node.end);
    } else if (node.type === "ExportDefaultDeclaration") {
      blank(node.start, node.declaration.start);
    }
  }
  // At OBI the program follows a header, so its own "use strict" has no effect.
  const strict =
    tree.sourceType === "module" ||
    (/^\s*(["'])use strict\1/.test(source) && !/\b(scanf|fgets)\s*\(/.test(source));
  const obi = /scanf|printf|fgets/.test(source)
    ? "Object.assign(globalThis, __obi((code) => eval(code)));"
    : "";
  const head =
    tree.sourceType === "module"
      ? "async function ()"
      : "function (require, module, exports, __filename, __dirname)";
  const body = text.replace(/\bimport(?=\s*\(\s*["'])/g, "__load");
  return `(${head} {${strict ? '"use strict";' : ""}${imports}${obi}${body}\n})`;
}

function build({ source, fileName }: Program): Built<string> {
  try {
    return { executable: asScript(source, parseEither(source)), words: "", doubt: null };
  } catch (error) {
    const { message, loc } = error as SyntaxError & { loc: { line: number; column: number } };
    const line = source.split(/\r\n?|\n/)[loc.line - 1] ?? "";
    const reason = message.replace(/ \(\d+:\d+\)$/, "");
    const words = `${fileName}:${loc.line}\n${line}\n${" ".repeat(loc.column)}^\n\nSyntaxError: ${reason}\n`;
    return { executable: null, words, doubt: null };
  }
}

/** On Node a program may assign to these undeclared. In a worker they are read-only. */
function freeNames() {
  for (const name of ["location", "caches", "fonts"]) {
    Reflect.defineProperty(globalThis, name, { value: undefined, writable: true });
  }
}

const runProgram =
  (program: Program, script: string): Run =>
  (input, print) => {
    const node = imitateNode(program, input, print);
    freeNames();
    Object.assign(globalThis, node.globals, {
      __require: node.require,
      __load: (name: string) =>
        Promise.resolve({ ...node.require(name), default: node.require(name) }),
      __obi: (evaluate: (code: string) => unknown) =>
        obi(
          () => decode(input),
          (text) => print("out", text),
          evaluate,
        ),
    });
    return node.run(() => {
      const main = (0, eval)(`${script}\n//# sourceURL=${node.marker}`) as (
        ...args: unknown[]
      ) => unknown;
      const module = { exports: {} };
      const require = Object.assign(node.require, { main: module });
      return main.call(module.exports, require, module, module.exports, program.fileName, ".");
    });
  };

const runTrials: Run = async (input, print) => {
  freeNames();
  const { done, rejected } = makeTrials(decode(input), (reply) => print("out", reply), obi);
  self.onunhandledrejection = (event) => {
    event.preventDefault();
    rejected(event.reason);
  };
  await done;
  return {};
};

serve<string>(() => ({
  build,
  load: (program, script) =>
    program.purpose === "trials" ? runTrials : runProgram(program, script),
}));

// JavaScript: the worker's own engine, under the imitation of Node.
import { parse, type Options, type Program as Tree } from "acorn";
import { inspect } from "node-inspect-extracted";
import { imitateNode, traceName } from "../../../../src/languages/javascript/support/node.js";
import { attemptScript, makeTrials } from "../../../../src/languages/javascript/support/trials.js";
import type { Program } from "../types.ts";
import { host } from "./host.ts";
import { isStackOverflow, serve, sign, type Built, type Run } from "./serve.ts";

interface Script {
  source: string;
  kind: "script" | "module";
}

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
function asScript(source: string, tree: Tree): Script {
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
  return { source: imports + text, kind: tree.sourceType };
}

function build({ source, fileName }: Program): Built<Script> {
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

/** As Node reports it, with the program's own frames only. */
function describe(error: unknown, fileName: string): string {
  if (!(error instanceof Error)) return `Uncaught ${inspect(error)}\n`;
  const places = (error.stack ?? "").matchAll(
    RegExp(`(?<!eval at .*)${traceName}(:\\d+:\\d+)`, "g"),
  );
  const frames = [...places].map(([, place = ""]) => `    at ${fileName}${place}\n`);
  // WebKit tells one place, and no file for code that was evaluated: ours has a file, and what
  // scanf evaluates has one line.
  const {
    line = 0,
    column,
    sourceURL,
  } = error as { line?: number; column?: number; sourceURL?: string };
  if (frames.length === 0 && line > 1 && !sourceURL)
    frames.push(`    at ${fileName}:${line}:${column}\n`);
  return `${String(error)}\n${frames.join("") || "    at <anonymous>\n"}`;
}

const runProgram =
  (program: Program, { source, kind }: Script): Run =>
  async ({ input, args, files }, print) => {
    const { run, seen, stdin, missed, folder } = imitateNode(
      host,
      { ...program, args },
      input,
      print,
    );
    for (const [name, bytes] of files) folder.set(name, bytes);
    await run(source, kind);
    for (const error of seen.uncaught) print("err", describe(error, program.fileName));
    const overflowed = seen.uncaught.some(isStackOverflow);
    const signs = [
      ...missed.map((name) => sign("opened-file", name)),
      ...(stdin.isUnread() ? [sign("input-unread")] : []),
      ...(overflowed ? [sign("stack-overflow")] : []),
    ];
    return {
      code: seen.status,
      signs,
      files: folder,
      doubt: overflowed ? "stack" : seen.neededMore ? "library" : null,
    };
  };

const runTrials: Run = async ({ input: request }, print) => {
  await makeTrials(request, attemptScript(host), (reply) => print("out", reply));
  return {};
};

serve<Script>(() => ({
  build,
  load: (program, script) =>
    program.purpose === "trials" ? runTrials : runProgram(program, script),
}));

// As much of Node as contest programs use. The page runs JavaScript on it, and so do trials
// everywhere: real Node has one input and one exit, and each trial needs its own.
import { imitateFiles } from "./node_files.js";
import { imitateReadline, imitateStdin } from "./node_input.js";
import { eventLoop } from "./node_loop.js";
import { obi } from "./obi.js";

/**
 * What real Node or the page lends to the imitation.
 * @typedef {object} Host
 * @property {typeof import("node:buffer").Buffer} Buffer
 * @property {typeof import("node:events").EventEmitter} EventEmitter
 * @property {Record<string, object> & { util: { format(...values: unknown[]): string } }} modules
 *   those of Node's that neither read nor print
 * @property {(ms?: number) => Promise<unknown>} pause  lets the host's own event loop turn
 * @property {(listener: (error: unknown) => void) => void} onUncaught  replaces the last listener
 *
 * @typedef {(stream: "out" | "err", text: string | Uint8Array) => void} Print
 * @typedef {(...values: unknown[]) => unknown} Callback
 */

/** The file name that the program has in a stack trace. */
export const traceName = "student-program";

const otherModules =
  /^(assert|child_process|console|crypto|path|perf_hooks|stream|string_decoder|timers|tty|url|v8|vm|worker_threads|module)\b/;

/**
 * The function whose body is the program. No line moves.
 * @param {string} source  with calls of `__require` in place of its import statements
 * @param {"script" | "module" | "either"} kind  "either" has both `require` and a top-level `await`
 */
function asFunction(source, kind) {
  // At OBI the program follows a header, so its own "use strict" has no effect.
  const asksForStrict =
    /^\s*(["'])use strict\1/.test(source) && !/\b(scanf|fgets)\s*\(/.test(source);
  const strict = kind === "module" || asksForStrict ? '"use strict";' : "";
  const header = /scanf|printf|fgets/.test(source) ? "__obi((code) => eval(code));" : "";
  const body = source.replace(/^#!/, "//").replace(/\bimport(?=\s*\(\s*["'])/g, "__import");
  const text = `function () {${strict}${header}${body}\n}`;
  return (0, eval)(`(${kind === "script" ? "" : "async"} ${text})\n//# sourceURL=${traceName}`);
}

/**
 * One run of one program, which takes over the global names.
 * @param {Host} host
 * @param {{ fileName: string, onlineJudge: boolean, args?: string[] }} program
 * @param {Uint8Array} input
 * @param {Print} printTo
 */
export function imitateNode(host, { fileName, onlineJudge, args = [] }, input, printTo) {
  const { Buffer, EventEmitter, modules } = host;
  /** @type {{ status?: number, uncaught: unknown[], neededMore: boolean }} */
  const seen = { uncaught: [], neededMore: false };
  const running = () => seen.status === undefined;
  /** @type {Print} */
  const print = (stream, text) => void (running() && printTo(stream, text));

  function finish(/** @type {unknown} */ status) {
    const listeners = process.listeners("exit");
    process.removeAllListeners("exit");
    for (const listener of listeners) guard(() => listener(status));
    seen.status ??= Number(status) & 255;
  }
  function crash(/** @type {unknown} */ error) {
    if (running()) seen.uncaught.push(error);
    finish(1);
  }
  function guard(/** @type {() => unknown} */ task) {
    try {
      if (running()) task();
    } catch (error) {
      crash(error);
    }
  }

  /**
   * Notes when the program asks an object for something that the imitation lacks.
   * @type {<T extends object>(object: T) => T}
   */
  const partial = (object) =>
    new Proxy(object, {
      get(target, key) {
        seen.neededMore ||= typeof key === "string" && key !== "then" && !(key in target);
        return Reflect.get(target, key);
      },
    });

  const { timers, drain } = eventLoop(host.pause);
  const stdin = imitateStdin(host, input, timers.setImmediate);
  const { fs, missed, folder } = imitateFiles(host, stdin, print, timers.setImmediate);
  /** @type {(stream: "out" | "err", fd: number) => object} */
  const writer = (stream, fd) => {
    const write = (/** @type {unknown} */ text = "", /** @type {unknown[]} */ ...rest) => {
      if (typeof text !== "string" && !(text instanceof Uint8Array)) {
        throw new TypeError(
          'The "chunk" argument must be of type string or an instance of Buffer or Uint8Array.',
        );
      }
      print(stream, text);
      for (const done of rest) if (typeof done === "function") timers.setImmediate(() => done());
      return true;
    };
    return partial(Object.assign(new EventEmitter(), { fd, isTTY: undefined, write, end: write }));
  };
  /** @type {Callback} */
  const log = (...values) => print("out", `${modules.util.format(...values)}\n`);
  /** @type {Callback} */
  const warn = (...values) => print("err", `${modules.util.format(...values)}\n`);
  const process = Object.assign(new EventEmitter(), {
    stdin: partial(stdin),
    stdout: writer("out", 1),
    stderr: writer("err", 2),
    argv: ["node", fileName, ...args],
    env: onlineJudge ? { ONLINE_JUDGE: "true" } : {},
    platform: "linux",
    exitCode: 0,
    openStdin: stdin.resume,
    /** @type {(task: Callback, ...values: unknown[]) => void} */
    nextTick: (task, ...values) => queueMicrotask(() => guard(() => task(...values))),
    /** @type {(status?: number) => never} */
    exit(status) {
      finish(status ?? process.exitCode);
      throw new Error("exit");
    },
  });

  /** @type {(...streams: Parameters<typeof imitateReadline>[1]) => object} */
  const createInterface = (...streams) => partial(imitateReadline(host, streams));
  /** @type {Record<string, object>} */
  const all = {
    ...modules,
    buffer: { Buffer },
    events: EventEmitter,
    fs,
    "fs/promises": fs.promises,
    process,
    readline: { createInterface, promises: { createInterface } },
    "readline/promises": { createInterface },
  };
  function require(/** @type {string} */ name) {
    const bare = name.replace(/^node:/, "");
    if (!all[bare] && !otherModules.test(bare)) throw new Error(`Cannot find module '${name}'`);
    // Many a program asks for a module that it never uses, so only a use is noted.
    return partial(all[bare] ?? (() => void (seen.neededMore = true)));
  }

  const readInput = () => new TextDecoder().decode(stdin.take());
  const module = { exports: {} };
  const commonJs = {
    require,
    module,
    exports: module.exports,
    __filename: fileName,
    __dirname: ".",
  };
  require.main = module;
  Object.assign(globalThis, timers, {
    Buffer,
    global: globalThis,
    process: partial(process),
    console: partial({ log, info: log, debug: log, error: warn, warn }),
    __require: require,
    __import: async (/** @type {string} */ name) => ({ ...require(name), default: require(name) }),
    __obi: (/** @type {(code: string) => unknown} */ evaluate) =>
      Object.assign(
        globalThis,
        obi(readInput, (text) => print("out", text), evaluate),
      ),
  });

  /** @type {(...program: Parameters<typeof asFunction>) => Promise<void>} */
  async function run(source, kind) {
    if (kind !== "module") Object.assign(globalThis, commonJs);
    host.onUncaught(crash);
    timers.setImmediate(() => asFunction(source, kind).call(module.exports)?.catch?.(crash));
    await drain(guard, running);
    finish(process.exitCode);
  }
  return { run, seen, stdin, missed, folder };
}

/** @import { Callback, Host, Print } from "./node.js" */
/** @typedef {BufferEncoding | { encoding?: BufferEncoding } | null} Encoding */
/** @typedef {[(number | { offset?: number, length?: number } | null)?, number?]} Span */

/** @type {Record<string, number>} */
const descriptors = { "/dev/stdin": 0, "/dev/fd/0": 0, "/dev/stdout": 1, "/dev/stderr": 2 };

/** @type {(bytes: Uint8Array, span: Span) => Uint8Array} */
function partOf(bytes, [first, second]) {
  const { offset = 0, length } =
    first instanceof Object ? first : { offset: first ?? 0, length: second };
  return bytes.subarray(offset).subarray(0, length);
}

/**
 * Node's `fs`, over the standard streams and a folder in memory.
 * @param {Host} host
 * @param {{ take(count?: number): Uint8Array }} stdin
 * @param {Print} print
 * @param {(task: () => void) => void} later
 */
export function imitateFiles({ Buffer }, stdin, print, later) {
  /** @type {Map<string, Uint8Array>} */
  const folder = new Map();
  /** @type {string[]} */
  const missed = [];
  /** @type {(file: string) => string | number} */
  const descriptor = (file) => descriptors[file] ?? file;

  /** @type {(file: string) => never} */
  function missing(file) {
    missed.push(String(file));
    const error = new Error(`ENOENT: no such file or directory, open '${file}'`);
    throw Object.assign(error, { code: "ENOENT" });
  }
  /** @type {(file: string, how?: Encoding) => string | Buffer} */
  function readFileSync(file, how) {
    const bytes = descriptor(file) === 0 ? stdin.take() : (folder.get(file) ?? missing(file));
    const encoding = typeof how === "string" ? how : how?.encoding;
    return encoding ? Buffer.from(bytes).toString(encoding) : Buffer.from(bytes);
  }
  /** @type {(file: string, text: string | Uint8Array, ...span: Span) => number} */
  function writeSync(file, text, ...span) {
    const bytes = typeof text === "string" ? Buffer.from(text) : partOf(text, span);
    if (descriptor(file) === 1) print("out", bytes);
    else if (descriptor(file) === 2) print("err", bytes);
    else folder.set(file, Buffer.from(bytes));
    return bytes.length;
  }

  const fs = {
    readFileSync,
    writeSync,
    writeFileSync: (/** @type {string} */ file, /** @type {string} */ text) =>
      writeSync(file, text),
    existsSync: (/** @type {string} */ file) => descriptor(file) === 0 || folder.has(file),
    openSync: (/** @type {string} */ file) => descriptors[file] ?? missing(file),
    closeSync() {},
    createReadStream: (/** @type {string} */ file) =>
      descriptor(file) === 0 ? stdin : missing(file),
    /** @type {(file: number, buffer: Uint8Array, ...span: Span) => number} */
    readSync(_, buffer, ...span) {
      const room = partOf(buffer, span);
      const taken = stdin.take(room.length);
      room.set(taken);
      return taken.length;
    },
    /** @type {(file: string, ...rest: [Encoding, Callback] | [Callback]) => void} */
    readFile: (file, ...rest) =>
      later(() =>
        rest.length === 1
          ? rest[0](null, readFileSync(file))
          : rest[1](null, readFileSync(file, rest[0])),
      ),
    promises: {
      /** @type {(file: string, how?: Encoding) => Promise<string | Buffer>} */
      readFile: async (file, how) => readFileSync(file, how),
    },
  };
  return { fs, missed, folder };
}

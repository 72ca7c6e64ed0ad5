/** @import { EventEmitter } from "node:events" */
/** @import { Host } from "./node.js" */

/**
 * What `for await` sees of an emitter's events.
 * @type {(emitter: EventEmitter, item: string, end: string) => AsyncIterable<unknown>}
 */
function iterate(emitter, item, end) {
  /** @type {unknown[]} */
  const items = [];
  emitter.on(item, (value) => items.push(value));
  const ended = new Promise((resolve) => emitter.once(end, resolve));
  return (async function* () {
    await ended;
    yield* items;
  })();
}

/**
 * Standard input, which arrives whole, as from a small file.
 * @param {Host} host
 * @param {Uint8Array} bytes
 * @param {(task: () => void) => void} later
 */
export function imitateStdin({ Buffer, EventEmitter }, bytes, later) {
  /** @type {BufferEncoding | undefined} */
  let encoding;
  let flowing = false;
  let at = 0;
  const take = (count = bytes.length) =>
    bytes.subarray(at, (at = Math.min(at + count, bytes.length)));

  function read(count = bytes.length) {
    if (at === bytes.length) return null;
    const chunk = Buffer.from(take(count));
    return encoding ? chunk.toString(encoding) : chunk;
  }
  function flow() {
    stdin.emit("readable");
    const chunk = read();
    if (chunk !== null) stdin.emit("data", chunk);
    later(() => ["readable", "end", "close"].forEach((event) => stdin.emit(event)));
  }

  const stdin = new EventEmitter();
  const resume = () => (flowing || later(flow), (flowing = true), stdin);
  stdin.on("newListener", (event) => (event === "data" || event === "readable") && resume());
  return Object.assign(stdin, {
    fd: 0,
    isTTY: undefined,
    take,
    isUnread: () => at === 0 && bytes.length > 0,
    read,
    resume,
    setEncoding: (/** @type {BufferEncoding} */ chosen) => ((encoding = chosen), stdin),
    pause: () => stdin,
    destroy: () => stdin,
    [Symbol.asyncIterator]: () => iterate(stdin, "data", "end"),
  });
}

/**
 * readline's Interface. As in Node, lines that nobody is waiting for are lost.
 * @typedef {{ write(text: string): unknown }} Output
 * @param {Host} host
 * @param {[EventEmitter | { input: EventEmitter, output?: Output }, Output?]} streams
 */
export function imitateReadline({ EventEmitter }, [first, second]) {
  const { input, output } = "input" in first ? first : { input: first, output: second };
  const lines = new EventEmitter();
  /** @type {((line: string) => void)[]} */
  const askers = [];
  let closed = false;
  let rest = "";
  const close = () => void (closed || ((closed = true), lines.emit("close")));

  input.on("data", (chunk) => {
    const parts = String(chunk).split(/\r\n?|\n/);
    rest = parts.pop() ?? "";
    for (const line of parts) (askers.pop() ?? (() => lines.emit("line", line)))(line);
  });
  input.on("end", () => {
    if (rest && !closed) lines.emit("line", rest);
    close();
  });
  return Object.assign(lines, {
    /** @type {(prompt: string, answer?: (line: string) => void) => Promise<string>} */
    question(prompt, answer) {
      output?.write(prompt);
      return new Promise((resolve) => (askers[0] = answer ?? resolve));
    },
    close,
    pause: () => lines,
    resume: () => lines,
    [Symbol.asyncIterator]: () => iterate(lines, "line", "close"),
  });
}

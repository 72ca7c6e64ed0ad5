// Stands in for a JavaScript program, to make trials of its variants (repair/trials.h). A variant
// sees only as much of Node as it takes to read the input and print.

const END = "\x1e";
const MOST_OUTPUT = 4096;
const EXHAUSTED = Symbol();
const EXITED = Symbol();

/** @typedef {(...values: any[]) => unknown} Listener */

/**
 * What a variant finds under the names `require`, `process` and `console`.
 * @param {string} text
 * @param {(text: unknown) => void} write
 * @param {Listener[]} later  to be called in turn once the variant's own code has run
 */
function smallNode(text, write, later) {
  /** @param {() => [string, ...unknown[]][]} events */
  const emitter = (events) => {
    /** @type {[string, Listener][]} */
    const listeners = [];
    /** @param {string} name @param {unknown[]} values */
    const emit = (name, ...values) =>
      listeners.forEach(([wanted, listener]) => wanted === name && listener(...values));
    later.push(() => events().forEach((event) => emit(...event)));
    /** @param {string} name @param {Listener} listener */
    const on = (name, listener) => (listeners.push([name, listener]), self);
    const self = { on, once: on, emit, resume: () => self, setEncoding: () => self };
    return self;
  };
  const createInterface = () => {
    const lines = text.replace(/\n$/, "").split("\n");
    const events = emitter(() => lines.map((line) => ["line", line]));
    let closed = false;
    const close = () => closed || ((closed = true), events.emit("close"));
    later.push(close);
    return Object.assign(events, {
      close,
      /** @param {string} prompt @param {Listener} answer */
      question: (prompt, answer) => (write(prompt), later.unshift(() => answer(lines.shift()))),
      [Symbol.asyncIterator]: async function* () {
        yield* lines;
      },
    });
  };
  /** @param {unknown} file */
  const readFileSync = (file) => {
    if (file !== 0 && file !== "/dev/stdin") throw new Error("no such file");
    return text;
  };
  const process = {
    stdin: Object.assign(
      emitter(() => [["data", text], ["end"], ["close"]]),
      { fd: 0 },
    ),
    stdout: { write },
    stderr: { write() {} },
    env: { ONLINE_JUDGE: "true" },
    exit(status = 0) {
      throw status ? new Error("status") : EXITED;
    },
  };
  /** @type {Record<string, unknown>} */
  const modules = { fs: { readFileSync }, readline: { createInterface }, process };
  return {
    process,
    require: (/** @type {string} */ name) => modules[name.replace("node:", "")] ?? {},
    console: {
      log: (/** @type {unknown[]} */ ...values) => write(values.join(" ") + "\n"),
      error() {},
    },
  };
}

/**
 * @param {string[]} trial
 * @param {(read: () => string, write: (text: string) => void, evaluate: Listener) => object} obi
 */
async function makeTrial([variant, text = "", given, watchMs], obi) {
  let fuel = Number(given);
  let output = "";
  let crashed = false;
  /** @type {Map<number, number>} */
  const weights = new Map();
  let last = 0;
  let since = performance.now();
  const deadline = since + Number(watchMs);
  const burn = () => {
    if (--fuel < 0) throw EXHAUSTED;
  };
  const weigh = (/** @type {number} */ probe) => {
    const now = performance.now();
    weights.set(last, (weights.get(last) ?? 0) + (now - since) * 1e6);
    weights.set(probe, (weights.get(probe) ?? 0) + 1);
    [last, since] = [probe, now];
    if (now > deadline) fuel = 0;
    burn();
  };
  const write = (/** @type {unknown} */ more) => {
    if (output.length <= MOST_OUTPUT) output += String(more);
  };
  const fail = (/** @type {unknown} */ error) => void (crashed ||= error !== EXITED);

  /** @type {Listener[]} */
  const later = [];
  const names = {
    ...smallNode(text, write, later),
    gabarito_probe: Number(watchMs) ? weigh : burn,
    __obi: (/** @type {Listener} */ evaluate) =>
      Object.assign(
        globalThis,
        obi(() => text, write, evaluate),
      ),
  };
  const known = new Set(Object.keys(globalThis));
  const code = String(variant).replace(/^#!/, "//");
  const prelude =
    code.includes("scanf") || code.includes("printf") ? "__obi((code) => eval(code));" : "";
  onRejection = fail;
  try {
    const AsyncFunction = /** @type {FunctionConstructor} */ (makeTrial.constructor);
    const body = code.includes("await") ? AsyncFunction : Function;
    body(...Object.keys(names), prelude + code)(...Object.values(names));
    while (later.length > 0) later.shift()?.();
    if (code.includes("await")) await new Promise((done) => setTimeout(done));
  } catch (error) {
    fail(error);
  }
  for (const name of Object.keys(globalThis))
    known.has(name) || Reflect.deleteProperty(globalThis, name);

  if (Number(watchMs))
    weights.set(last, (weights.get(last) ?? 0) + (performance.now() - since) * 1e6);
  weights.delete(0);
  const steps = fuel < 0 ? -2 : crashed || output.length > MOST_OUTPUT ? -1 : Number(given) - fuel;
  const shown = output.slice(0, MOST_OUTPUT).replaceAll(END, "?");
  return [steps, shown, [...weights].flat().join(" "), ""].join(END);
}

/** @type {(error: unknown) => void} */
let onRejection = () => {};

/**
 * `rejected` is to be called when a promise is rejected and nothing handles it.
 * @param {string} request
 * @param {(reply: string) => void} reply
 * @param {Parameters<typeof makeTrial>[1]} obi  from obi.js
 */
export function makeTrials(request, reply, obi) {
  const deadline = performance.now() + 1000;
  const fields = request.split(END);
  const all = async () => {
    for (let at = 0; at + 4 < fields.length && performance.now() < deadline; at += 4) {
      reply(await makeTrial(fields.slice(at, at + 4), obi));
    }
  };
  return { done: all(), rejected: (/** @type {unknown} */ error) => onRejection(error) };
}

// The protocol of causes/search/trials.h, for JavaScript everywhere and for C and C++ in the page.
import { imitateNode } from "./node.js";

const END = "\x1e";
const MOST_OUTPUT = 4096;
const STOP = new Error("out of fuel");
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const now = performance.now.bind(performance);

/**
 * @typedef {object} Trial
 * @property {string} variant
 * @property {Uint8Array} input
 * @property {(probe: number) => void} probe  throws when the trial must stop
 * @property {import("./node.js").Print} print
 *
 * @typedef {(trial: Trial) => Promise<boolean>} Attempt  says whether it exited with status 0
 */

/** @type {(attempt: Attempt, fields: string[]) => Promise<string>} */
async function makeTrial(attempt, [variant = "", input, givenFuel, watchMs]) {
  const watched = Number(watchMs) > 0;
  /** @type {Map<number, number>} */
  const weights = new Map();
  const output = new Uint8Array(MOST_OUTPUT);
  let [fuel, steps, printed, last, since] = [Number(givenFuel), 0, 0, 0, now()];
  const deadline = since + Number(watchMs);

  function weigh(/** @type {number} */ next) {
    const time = now();
    if (last) weights.set(last, (weights.get(last) ?? 0) + 1 + 1e6 * (time - since));
    [last, since] = [next, time];
  }
  const succeeded = await attempt({
    variant,
    input: encoder.encode(input),
    probe(probe) {
      if (since > deadline) fuel = 0;
      if (++steps > fuel) throw STOP;
      if (watched) weigh(probe);
    },
    print(stream, text) {
      if (stream !== "out" || printed > MOST_OUTPUT) return;
      const bytes = typeof text === "string" ? encoder.encode(text) : text;
      if ((printed += bytes.length) <= MOST_OUTPUT) output.set(bytes, printed - bytes.length);
    },
  });
  weigh(0);
  const end = printed > MOST_OUTPUT ? -1 : steps > fuel ? -2 : succeeded ? steps : -1;
  const shown = end < 0 ? "" : decoder.decode(output.subarray(0, printed)).replaceAll(END, "?");
  return [end, shown, [...weights].flat().join(" "), ""].join(END);
}

/** @type {(request: Uint8Array, attempt: Attempt, reply: (text: string) => void) => Promise<void>} */
export async function makeTrials(request, attempt, reply) {
  const fields = decoder.decode(request).split(END);
  for (let at = 0, end = now() + 1000; at + 4 < fields.length && now() < end; at += 4) {
    reply(await makeTrial(attempt, fields.slice(at, at + 4)));
  }
}

/** @type {(host: import("./node.js").Host) => Attempt} */
export const attemptScript =
  (host) =>
  async ({ variant, input, probe, print }) => {
    const known = new Set(Object.keys(globalThis));
    Object.assign(globalThis, { gabarito_probe: probe });
    /** @type {typeof host.pause} a trial does not wait for its timers */
    const pause = (ms) => host.pause(ms && 0);
    const node = imitateNode(
      { ...host, pause },
      { fileName: "program", onlineJudge: true },
      input,
      print,
    );
    await node.run(variant, "either");
    for (const name of Object.keys(globalThis))
      known.has(name) || Reflect.deleteProperty(globalThis, name);
    return node.seen.status === 0;
  };

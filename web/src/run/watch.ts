// One run, watched and timed from the page: a busy worker cannot stop itself, and a program could
// lie about its time.
import { byteString } from "./bytes.ts";
import type { Box } from "./sandbox.ts";
import { doubts, endings, outputLimit, signKinds, type Job, type Outcome } from "./types.ts";
import type { End } from "./worker/serve.ts";

/** Calls back after `seconds`, not counting the time for which the device or the tab slept. */
export function alarm(seconds: number, ring: () => void): () => void {
  let last = performance.now();
  const timer = setInterval(() => {
    const now = performance.now();
    seconds -= Math.min((now - last) / 1000, 1);
    last = now;
    if (seconds <= 0) ring();
  }, 50);
  return () => clearInterval(timer);
}

// A JavaScript program shares its worker with our code, so it could send anything.
function isEnd(end: Partial<End> | undefined): end is End {
  return (
    endings.some((ending) => ending === end?.ending) &&
    [end?.code, end?.memory].every((n) => Number.isSafeInteger(n) && Number(n) >= 0) &&
    end?.files instanceof Map &&
    [...end.files.values()].every((bytes) => bytes instanceof Uint8Array) &&
    [null, ...doubts].some((doubt) => doubt === end.doubt) &&
    Array.isArray(end.signs) &&
    end.signs.every(({ kind, detail }) => signKinds.includes(kind) && typeof detail === "string")
  );
}

export async function watch(box: Box, job: Job, seconds: number): Promise<Outcome> {
  const start = performance.now();
  const printed = { out: new Printed(), err: new Printed() };
  let stopped: End | undefined;
  const stop = (ending: End["ending"]) => {
    stopped = { ending, code: 0, memory: 0, signs: [], doubt: null, files: new Map() };
    box.end();
  };
  const cancel = alarm(seconds, () => stop("cpu-limit"));
  const end = await box
    .call("run", [job], (stream, bytes) => {
      if (!printed[stream === "out" ? "out" : "err"].add(bytes)) stop("output-limit");
    })
    .catch((error: unknown) => {
      if (!stopped) throw error;
      return stopped;
    })
    .finally(cancel);
  if (!isEnd(end)) throw new Error("the worker's answer makes no sense");
  const spent = stopped?.ending === "cpu-limit" ? seconds : (performance.now() - start) / 1000;
  const { code, memory, signs, doubt } = end;
  const files: Outcome["files"] = {};
  let { ending } = end;
  for (const [name, bytes] of end.files) {
    if (bytes.length > outputLimit) ending = "output-limit";
    else if (job.wanted.includes(name)) files[name] = byteString(bytes);
  }
  const [out, err] = [printed.out.text, printed.err.text];
  return { ending, code, seconds: spent, memory, signs, doubt, out, err, files };
}

class Printed {
  text = "";

  /** Says whether all of it fitted. */
  add(bytes: Uint8Array): boolean {
    const room = outputLimit - this.text.length;
    this.text += byteString(bytes.subarray(0, room));
    return bytes.length <= room;
  }
}

// Builds and runs programs in the browser. It reports what it saw; verdicts are the core's.
import { languages, type Language } from "./languages.ts";
import { Box, closeSandbox } from "./sandbox.ts";
import { fetchScript, fetchTools, type OnDownload, type Tool } from "./tools.ts";
import type { Build, Job, Limits, Outcome, Program } from "./types.ts";
import type { Built as Compiled } from "./worker/serve.ts";
import { alarm, watch } from "./watch.ts";

/** A run is stopped at this many times its limit. */
const stopFactor = 2;
/** If the reference run takes longer than this, the sandbox has crashed. */
const referenceSeconds = 10;
const compilerSeconds = { forVerdict: 120, forSearch: 30 };
/** The stack, the arrays and the heap must all fit in 32 bits of address. */
const mostMemory = 2 ** 30;

interface Built extends Compiled<unknown> {
  language: Language;
  program: Program;
}

const isForSearch = ({ purpose }: Program) => purpose === "trials" || purpose === "fault-check";

// Idle workers are kept for the next runner, because a compiler is slow to start.
const shared = new Map<string, Box[]>();
const loaded = new WeakMap<Box, Built>();
/** How many times slower than a judge this device is. It is measured again where that may matter. */
let pace: number | undefined;

/**
 * Serves one session. The signal stops it. A script can change the worker that runs it. So if the
 * programs are kept `apart`, a worker that has run one never serves another, or a problem's part.
 */
export class Runner {
  readonly width = Math.min(
    navigator.hardwareConcurrency,
    navigator.hardwareConcurrency < 8 ? 2 : 4,
  );
  private readonly builds: Built[] = [];
  private readonly busy = new Set<Box>();
  private readonly idle: Map<string, Box[]>;
  /** The last program to be kept apart. */
  private guest?: Built;

  constructor(
    private readonly signal: AbortSignal,
    private readonly onDownload: OnDownload,
    private readonly apart = false,
  ) {
    this.idle = apart ? new Map<string, Box[]>() : shared;
    signal.addEventListener("abort", () => {
      this.busy.forEach((box) => box.end());
      if (apart) this.dismiss("");
    });
  }

  async build(asked: Program): Promise<Build> {
    const program = { ...asked, memory: Math.min(asked.memory, mostMemory) };
    pace ??= await this.measurePace();
    const language = languages[program.dialect];
    const compiled = await this.withBox("", language, language.toBuild, (box) => {
      return new Promise<Compiled<unknown>>((resolve, reject) => {
        const cancel = alarm(
          compilerSeconds[isForSearch(program) ? "forSearch" : "forVerdict"],
          () => {
            resolve({ executable: null, words: "", doubt: "speed" });
            box.end();
          },
        );
        box.call("build", [program]).then(resolve, reject).finally(cancel);
      });
    });
    const { executable, words, doubt } = compiled;
    if (!executable) return { id: null, words, signs: [], doubt };
    const id = this.builds.push({ language, program, ...compiled }) - 1;
    return { id, words, signs: [], doubt: null };
  }

  /** The outcomes are in order, and end at the first run that does not exit with status 0. */
  async run(id: number, jobs: Job[], limits: Limits): Promise<Outcome[]> {
    const built = this.builds[id];
    if (!built) throw new Error(`no build ${id}`);
    const outcomes: Outcome[] = [];
    const queue = jobs.entries();
    let count = jobs.length;
    const runInTurn = async () => {
      for (const [index, job] of queue) {
        if (index >= count) break;
        const outcome = (outcomes[index] = await this.runOne(built, job, limits));
        if (outcome.ending !== "exit" || outcome.code !== 0) count = Math.min(count, index + 1);
      }
    };
    const ends = await Promise.allSettled(Array.from({ length: this.width }, runInTurn));
    // A run that crashes the sandbox also ends those beside it. Only the earlier ones are needed.
    const wanted = outcomes.slice(0, count).filter(Boolean);
    if (wanted.length < count) throw ends.find((end) => end.status === "rejected")?.reason;
    return wanted;
  }

  private async runOne(built: Built, job: Job, limits: Limits): Promise<Outcome> {
    // The time of these runs decides no verdict, so they are neither scaled nor repeated.
    if (isForSearch(built.program)) {
      return this.runOnce(built, job, limits.cpuSeconds);
    }
    const outcome = await this.runTimed(built, job, limits);
    const cramped = outcome.ending === "memory-limit" && limits.memory > mostMemory;
    if (cramped) return { ...outcome, doubt: "memory" };
    if (outcome.ending === "cpu-limit" && built.slow) return { ...outcome, doubt: "speed" };
    return { ...outcome, doubt: outcome.doubt ?? built.doubt };
  }

  // A browser has no CPU clock, and the device may be busy. So a run is called too slow only if it
  // had to be stopped, and a reference run just afterwards shows that the device was not to blame.
  private async runTimed(built: Built, job: Job, limits: Limits): Promise<Outcome> {
    const factor = () => (pace ?? 1) * built.language.slowness;
    for (let last = false; ; last = true) {
      const seen = await this.runOnce(built, job, limits.cpuSeconds * factor() * stopFactor);
      const scaled = () => ({ ...seen, seconds: seen.seconds / factor() });
      const stopped = seen.ending === "cpu-limit";
      // A device that was busy at the start may be idle by now.
      if (!stopped && seen.seconds > limits.cpuSeconds * built.language.slowness)
        pace = Math.min(pace ?? 1, (await this.measurePace()) ?? Infinity);
      const inTime = !stopped && scaled().seconds <= limits.cpuSeconds;
      if (inTime || seen.ending === "memory-limit") return scaled();
      pace = await this.measurePace();
      if (!pace) return { ...seen, ending: "memory-limit", doubt: "memory" };
      if (stopped && scaled().seconds > limits.cpuSeconds) return scaled();
      if (last) return { ...scaled(), ending: "cpu-limit", code: 0, doubt: "speed" };
    }
  }

  private runOnce(built: Built, job: Job, seconds: number): Promise<Outcome> {
    const { language, program, executable } = built;
    return this.withBox(this.poolFor(built), language, language.toRun, async (box) => {
      if (loaded.get(box) !== built) await box.call("load", [program, executable]);
      loaded.set(box, built);
      const outcome = await watch(box, job, seconds);
      if (!language.reusable || outcome.ending === "memory-limit") box.end();
      return outcome;
    });
  }

  /** Gives nothing if the sandbox has died, and then starts a new one. */
  private async measurePace(): Promise<number | undefined> {
    const box = new Box(await fetchScript(languages.c.script));
    const cancel = alarm(referenceSeconds, closeSandbox);
    const pace = await box.call("pace", []).catch(() => undefined);
    cancel();
    box.end();
    return pace;
  }

  private poolFor(built: Built): string {
    if (!this.apart) return "";
    if (built.program.purpose === "part") return "parts";
    if (this.guest !== built) this.dismiss("guest");
    this.guest = built;
    return "guest";
  }

  private dismiss(pool: string) {
    for (const [kind, boxes] of this.idle) {
      if (kind.startsWith(pool)) boxes.forEach((box) => box.end());
    }
  }

  private async withBox<T>(
    pool: string,
    language: Language,
    tools: Tool[],
    use: (box: Box) => Promise<T>,
  ) {
    const script = await fetchScript(language.script);
    const packs = await fetchTools(tools, this.onDownload, this.signal);
    this.signal.throwIfAborted();
    const kind = [pool, language.script, ...tools].join();
    const others = (this.idle.get(kind) ?? []).filter((box) => box.alive);
    this.idle.set(kind, others);
    const ready = others.pop();
    const box = ready ?? new Box(script);
    this.busy.add(box);
    try {
      if (!ready) await box.call("start", [packs]);
      const result = await use(box);
      this.idle.get(kind)?.push(box);
      return result;
    } catch (error) {
      box.end();
      throw error;
    } finally {
      this.busy.delete(box);
    }
  }
}

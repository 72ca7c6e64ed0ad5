// What every language's worker shares: the calls that it answers, and its way of printing.
import { bytesOf, type ByteString } from "../bytes.ts";
import { unpack, type Files } from "../pack.ts";
import type { Doubt, Job, Outcome, Program, Sign } from "../types.ts";

export type Stream = "out" | "err";
export type Print = (stream: Stream, bytes: Uint8Array | string) => void;
export type Folder = Map<string, Uint8Array>;
/** Its files are those that the run left in its folder. */
export type End = Omit<Outcome, "out" | "err" | "seconds" | "files"> & { files: Folder };

export interface Given {
  input: Uint8Array;
  args: string[];
  files: Folder;
}
export type Run = (given: Given, print: Print) => Partial<End> | Promise<Partial<End>>;

export interface Built<Executable> {
  executable: Executable | null;
  words: string;
  /** Of the refusal, or else of any failure of the executable. */
  doubt: Doubt | null;
  /** Whether it may be far slower here than its language's `slowness` allows for. */
  slow?: boolean;
}

export interface Engine<Executable> {
  build(program: Program): Built<Executable> | Promise<Built<Executable>>;
  load(program: Program, executable: Executable): Run | Promise<Run>;
}

export interface Calls {
  pace: () => number;
  start: (packs: Blob[]) => Promise<void>;
  build: (program: Program) => Promise<Built<unknown>>;
  load: (program: Program, executable: unknown) => Promise<void>;
  run: (job: Job) => Promise<End>;
}

export type Reply =
  | { kind: "result"; value: unknown }
  | { kind: "output"; stream: Stream; bytes: Uint8Array }
  | { kind: "error"; message: string };

export const sign = (kind: Sign["kind"], detail = ""): Sign => ({ kind, detail });
export const encode = (text: string) => new TextEncoder().encode(text);
export const decode = (bytes: Uint8Array) => new TextDecoder().decode(bytes);
export const importScript = (bytes: Uint8Array<ArrayBuffer>): Promise<unknown> =>
  import(/* @vite-ignore */ URL.createObjectURL(new Blob([bytes], { type: "text/javascript" })));
export const folderOf = (files: Record<string, ByteString>): Folder =>
  new Map(Object.entries(files).map(([name, bytes]) => [name, bytesOf(bytes)]));

export const outOfStack: Partial<End> = { ending: "memory-limit", signs: [sign("stack-overflow")] };

/** Chromium and Safari use the first wording, Firefox the second. */
export const isStackOverflow = (error: unknown) =>
  error instanceof Error && /call stack size|too much recursion/.test(error.message);

/** The reference run: how many times slower than a judge this device is just now. */
function pace(): number {
  const secondsOnAJudge = 0.1;
  const table = new Int32Array(1 << 16);
  const start = performance.now();
  for (let round = 0, x = 1; round < 300; round++) {
    for (let i = 0; i < table.length; i++) {
      x = table[i] = (Math.imul(x, 1103515245) + (table[x >>> 16] ?? 0) + 12345) | 0;
    }
  }
  return Math.max(1, (performance.now() - start) / 1000 / secondsOnAJudge);
}

// The first writes are sent at once, so that the page has them if the program then hangs. The rest
// are sent in blocks, so that endless output does not freeze the page.
function printer(
  reply: (message: Reply) => void,
  atOnce: number,
): { print: Print; flush: () => void } {
  const held = { out: [] as number[], err: [] as number[] };
  let writes = 0;
  const send = (stream: Stream) =>
    reply({ kind: "output", stream, bytes: new Uint8Array(held[stream].splice(0)) });
  return {
    print(stream, text) {
      writes++;
      for (const byte of typeof text === "string" ? encode(text) : text) {
        if (held[stream].push(byte) === 1 << 16) send(stream);
      }
      if (writes <= atOnce) send(stream);
    },
    flush: () => (["out", "err"] as const).forEach(send),
  };
}

export function serve<Executable>(
  startEngine: (tools: Files) => Engine<Executable> | Promise<Engine<Executable>>,
): void {
  let reply: (message: Reply) => void;
  let engine: Engine<Executable>;
  let run: Run;
  let writesAtOnce: number;
  const calls: Calls = {
    pace,
    start: async (packs) => void (engine = await startEngine(await unpack(packs))),
    build: async (program) => engine.build(program),
    async load(program, built) {
      // If a trial hangs, the replies to those before it must already have been sent.
      writesAtOnce = program.purpose === "trials" ? Infinity : 200;
      run = await engine.load(program, built as Executable);
    },
    async run(job) {
      const { print, flush } = printer(reply, writesAtOnce);
      const given = { input: bytesOf(job.input), args: job.arguments, files: folderOf(job.files) };
      const { signs = [], files: left = [], ...end } = await run(given, print);
      flush();
      const files = new Map([...left].filter(([name]) => !(name in job.files)));
      const wrote = [...files.values()].map((bytes) =>
        sign("wrote-file", decode(bytes.subarray(0, 64))),
      );
      const usual = { ending: "exit", code: 0, memory: 0, doubt: null } as const;
      return { ...usual, ...end, signs: [...signs, ...wrote], files };
    },
  };
  self.onmessage = ({ ports: [port] }) => {
    if (!port) return;
    reply = port.postMessage.bind(port);
    port.onmessage = async ({ data }: MessageEvent<{ name: keyof Calls; args: unknown[] }>) => {
      try {
        const call = calls[data.name] as (...args: unknown[]) => unknown;
        reply({ kind: "result", value: await call(...data.args) });
      } catch (error) {
        reply({ kind: "error", message: String(error) });
      }
    };
  };
}

// The files and clocks of a C or C++ program: WASI's calls, with addresses of 64 bits, and those
// of sysroot/start.c.
import { decode, encode, sign } from "./serve.ts";
import type { Folder, Given, Print, Stream } from "./serve.ts";
import { outputLimit, type Sign } from "../types.ts";

const [badFile, noSuchFile, tooLarge, cannotSeek] = [8, 44, 22, 70];
const [create, truncate, append] = [0o100, 0o1000, 0o2000];

interface File {
  bytes: Uint8Array;
  size: number;
}
type Open = { file: File; at: number } | Stream;

const fileOf = (bytes: Uint8Array): File => ({ bytes, size: bytes.length });

export class System {
  /** The program's, once it has one. */
  memory = { buffer: new ArrayBuffer(0) };
  private readonly folder: Map<string, File>;
  private readonly input: { file: File; at: number };
  private readonly open: (Open | undefined)[];
  private readonly missed = new Set<string>();
  private readonly started = performance.now();

  constructor(
    private readonly given: Given,
    private readonly print: Print,
  ) {
    this.folder = new Map([...given.files].map(([name, bytes]) => [name, fileOf(bytes.slice())]));
    this.input = { file: fileOf(given.input), at: 0 };
    this.open = [this.input, "out", "err"];
  }

  files = (): Folder =>
    new Map([...this.folder].map(([name, { bytes, size }]) => [name, bytes.slice(0, size)]));

  signs = (): Sign[] => [
    ...[...this.missed].map((name) => sign("opened-file", name)),
    ...(this.input.file.size > 0 && this.input.at === 0 ? [sign("input-unread")] : []),
  ];

  private bytes(at: bigint, size: number | bigint) {
    const { buffer } = this.memory;
    if (at < 0 || Number(at) + Number(size) > buffer.byteLength)
      throw new WebAssembly.RuntimeError("memory access out of bounds");
    return new Uint8Array(buffer, Number(at), Number(size));
  }

  private word(at: bigint) {
    const { buffer, byteOffset } = this.bytes(at, 8);
    return new DataView(buffer, byteOffset, 8);
  }

  private put(at: bigint, value: number): 0 {
    this.word(at).setBigInt64(0, BigInt(Math.round(value)), true);
    return 0;
  }

  /** Moves bytes to or from each of a list of buffers, and stores how many in all. */
  private transfer(list: bigint, count: bigint, total: bigint, move: (part: Uint8Array) => number) {
    const read = (at: bigint) => this.word(at).getBigInt64(0, true);
    let moved = 0;
    for (let at = list; at < list + 16n * count; at += 16n)
      moved += move(this.bytes(read(at), read(at + 8n)));
    return this.put(total, moved);
  }

  readonly wasi = {
    fd_read: (number: number, list: bigint, count: bigint, total: bigint) => {
      const open = this.open[number];
      if (typeof open !== "object") return badFile;
      return this.transfer(list, count, total, (part) => {
        const got = open.file.bytes.subarray(
          open.at,
          Math.min(open.at + part.length, open.file.size),
        );
        part.set(got);
        open.at += got.length;
        return got.length;
      });
    },
    fd_write: (number: number, list: bigint, count: bigint, total: bigint) => {
      const open = this.open[number];
      if (!open || open === this.input) return badFile;
      if (typeof open === "string")
        return this.transfer(list, count, total, (part) => (this.print(open, part), part.length));
      const { file } = open;
      if (open.at > outputLimit) return tooLarge;
      return this.transfer(list, count, total, (part) => {
        file.size = Math.max(file.size, open.at + part.length);
        if (file.size > file.bytes.length) {
          const larger = new Uint8Array(2 * file.size);
          larger.set(file.bytes);
          file.bytes = larger;
        }
        file.bytes.set(part, open.at);
        open.at += part.length;
        return part.length;
      });
    },
    fd_seek: (number: number, offset: bigint, whence: number, result: bigint) => {
      const open = this.open[number];
      if (typeof open !== "object") return cannotSeek;
      open.at = Math.max(0, Number(offset) + ([0, open.at, open.file.size][whence] ?? 0));
      return this.put(result, open.at);
    },
    fd_close: (number: number) => ((this.open[number] = undefined), 0),
    fd_fdstat_get: () => badFile, // so nothing is a terminal
    clock_time_get: (clock: number, _precision: bigint, result: bigint) =>
      this.put(result, 1e6 * this.calls.now(clock)),
    random_get: (at: bigint, size: bigint) => (crypto.getRandomValues(this.bytes(at, size)), 0),
  };

  readonly calls = {
    argument: (index: number, text: bigint, room: number) => {
      const argument = ["./program", ...this.given.args][index];
      if (argument !== undefined) this.bytes(text, room).set(encode(argument).slice(0, room - 1));
      return Number(argument !== undefined);
    },
    open: (text: bigint, length: bigint, flags: number) => {
      const path = decode(this.bytes(text, length)).replace(/^\.\//, "");
      const stream = this.open[["/dev/stdin", "/dev/stdout", "/dev/stderr"].indexOf(path)];
      if (stream) return this.open.push(stream) - 1;
      if (flags & truncate || (flags & create && !this.folder.has(path)))
        this.folder.set(path, fileOf(new Uint8Array()));
      const file = this.folder.get(path);
      if (!file) return (this.missed.add(path), -noSuchFile);
      return this.open.push({ file, at: flags & append ? file.size : 0 }) - 1;
    },
    copy: (from: number, to: number) => ((this.open[to] = this.open[from]), to),
    size: (number: number) => {
      const open = this.open[number];
      return typeof open === "object" ? open.file.size : 0;
    },
    now: (clock: number) => (clock === 0 ? Date.now() : performance.now() - this.started),
  };
}

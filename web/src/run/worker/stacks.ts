// The browser's stack ends after some thousands of calls, where a judge's takes millions. But each
// call made through WebAssembly.promising gets a stack of its own. So a program that overflowed is
// rewritten: its recursive functions count their depth, and every so often hop to a new stack.

const callsOnAStack = 2048;
const deepest = 3_000_000;

type Call = (...args: unknown[]) => unknown;
const { promising, Suspending } = WebAssembly as unknown as {
  promising?: (call: unknown) => Call;
  Suspending: new (call: Call) => Call;
};

export class TooDeep extends Error {}

export interface Compiled {
  module: WebAssembly.Module;
  start(exports: WebAssembly.Exports): unknown;
}

// Enough of the binary format to add to a module.
type Bytes = number[];
const section = { type: 1, import: 2, function: 3, table: 4, global: 6, export: 7, code: 10 };
const number = (n: number): Bytes => (n < 64 ? [n] : [(n & 127) | 128, ...number(n >> 7)]);
const sized = (bytes: Bytes): Bytes => [...number(bytes.length), ...bytes];
const name = (text: string) => sized([...new TextEncoder().encode(text)]);
const list = (items: Bytes[]): Bytes => [...number(items.length), ...items.flat()];
const header = [0, 97, 115, 109, 1, 0, 0, 0];
const assemble = (sections: Iterable<[number, Bytes]>) =>
  new Uint8Array([...header, ...[...sections].flatMap(([id, bytes]) => [id, ...sized(bytes)])]);

class Reader {
  private at = 0;
  constructor(private readonly bytes: Bytes) {}

  number(): number {
    const byte = this.bytes[this.at++] ?? 0;
    return byte < 128 ? byte : (byte & 127) + 128 * this.number();
  }
  sized = (length = this.number()) => this.bytes.slice(this.at, (this.at += length));
  rest = () => this.bytes.slice(this.at);
  list = <T>(item: (reader: this) => T) => Array.from({ length: this.number() }, () => item(this));

  *sections(): Iterable<[number, Bytes]> {
    while (this.at < this.bytes.length) yield [this.number(), this.sized()];
  }
}

/** Calls entry `slot` of table 1, or the next entry when it is time to hop. */
function counting(type: number, parameters: number, depth: number, slot: number): Bytes {
  const constant = (n: number) => [0x41, ...number(n)];
  const [get, set] = [0x23, 0x24].map((op) => [op, ...number(depth)]) as [Bytes, Bytes];
  const [add, subtract, and, isZero, local, callIndirect, end] = [
    0x6a, 0x6b, 0x71, 0x45, 0x20, 0x11, 0x0b,
  ];
  return [
    ...list([]),
    ...[...get, ...constant(1), add, ...set],
    ...Array.from({ length: parameters }, (_, index) => [local, ...number(index)]).flat(),
    ...[...get, ...constant(callsOnAStack - 1), and, isZero, ...constant(slot), add],
    ...[callIndirect, ...number(type), 1],
    ...[...get, ...constant(1), subtract, ...set, end],
  ];
}

/** The functions that appear more than once in an overflow's trace. */
export function recursive(overflow: Error): number[] {
  const frames = [...(overflow.stack ?? "").matchAll(/wasm-function\[(\d+)\]/g)].map(([, n]) =>
    Number(n),
  );
  return [...new Set(frames.filter((frame, index) => frames.indexOf(frame) < index))];
}

/** Gives nothing in a browser that cannot switch stacks. */
export async function chainStacks(wasm: Uint8Array, plain: Compiled, functions: Set<number>) {
  if (!promising) return undefined;
  const sections = new Map(new Reader([...wasm.subarray(header.length)]).sections());
  const read = (id: number) => new Reader(sections.get(id) ?? []);
  /** Gives the index of the first new item. */
  const append = (id: number, ...items: Bytes[]) => {
    const reader = read(id);
    const count = reader.number();
    sections.set(id, [...number(count + items.length), ...reader.rest(), ...items.flat()]);
    return count;
  };

  const imported = WebAssembly.Module.imports(plain.module).length;
  const parameters = read(section.type).list(
    (r) => [r.number(), r.sized().length, r.sized()][1] as number,
  );
  const types = read(section.function).list((r) => r.number());
  const bodies = read(section.code).list((r) => r.sized());
  const chosen = [...functions]
    .filter((index) => index - imported < types.length) // and not one that was added here
    .map((index) => ({ index: index - imported, type: types[index - imported] ?? 0 }));

  const depth = append(section.global, [0x7f, 1, 0x41, 0, 0x0b]); // a mutable i32, at first 0
  const table = append(section.table, [0x70, 0, ...number(2 * chosen.length)]);
  append(section.export, [...name("depth"), 3, ...number(depth)], [...name("hops"), 1, table]);
  chosen.forEach(({ index, type }, k) => {
    const moved = imported + append(section.function, number(type));
    append(section.export, [...name(`body${k}`), 0, ...number(moved)]);
    bodies.push(bodies[index] ?? []);
    bodies[index] = counting(type, parameters[type] ?? 0, depth, 2 * k);
  });
  sections.set(section.code, list(bodies.map(sized)));

  // Only by passing through a module does a JavaScript function get a type, and fit in a table.
  const typed = (type: number, call: Call) => {
    const module = new WebAssembly.Module(
      assemble([
        [section.type, read(section.type).rest()],
        [section.import, list([[...name("page"), ...name("call"), 0, ...number(type)]])],
        [section.export, list([[...name("call"), 0, 0]])],
      ]),
    );
    return new WebAssembly.Instance(module, { page: { call } }).exports.call;
  };

  const start = (exports: WebAssembly.Exports) => {
    chosen.forEach(({ type }, k) => {
      const onNewStack = promising(exports[`body${k}`]);
      const hop = new Suspending(async (...args) => {
        if ((exports.depth as WebAssembly.Global).value > deepest) throw new TooDeep();
        await Promise.resolve(); // leaves JavaScript's own stack first
        return onNewStack(...args);
      });
      (exports.hops as WebAssembly.Table).set(2 * k, exports[`body${k}`]);
      (exports.hops as WebAssembly.Table).set(2 * k + 1, typed(type, hop));
    });
    return promising(exports._start)();
  };
  return { module: await WebAssembly.compile(assemble(sections)), start };
}

// The memory that Linux would charge a C or C++ program for: only the pages that it has touched,
// and not given back. They are sampled, and count if they were filled or are not all zero.

const page = 4096;
const stride = 61 * page;

export interface Heap {
  memory: WebAssembly.Memory;
  /** The most bytes that have been allocated at once. */
  peak(): bigint;
  /** The address of a byte for each page. */
  filled(): bigint;
}

export class Meter {
  private most = 0;

  /** The global arrays start where the stack ends, which is at the limit. */
  constructor(
    private readonly limit: number,
    private readonly arrays: number,
  ) {}

  /** The most so far. While even the allocated bytes fit, those are told. */
  read(heap: Heap): number {
    const [allocated, { limit, arrays }] = [Number(heap.peak()), this];
    if (arrays + allocated <= limit) return arrays + allocated;
    const touched = (from: number, to: number) =>
      stride *
      samples(heap, from, to).filter((parts) => parts.some((part) => part.some(Boolean))).length;
    const inHeap = Math.min(allocated, touched(limit + arrays, heap.memory.buffer.byteLength));
    return (this.most = Math.max(this.most, touched(limit, limit + arrays) + inHeap));
  }

  /** A large block is freed. One that realloc moved was never there twice. */
  release(heap: Heap, start: number, size: number, wasMoved: boolean): void {
    if (!wasMoved) this.read(heap);
    for (const part of samples(heap, start, start + size).flat()) part.fill(0);
  }
}

/** For each sampled page in this range, its mark and its bytes. */
function samples(heap: Heap, from: number, to: number) {
  const [{ buffer }, marks] = [heap.memory, Number(heap.filled())];
  const found: [Uint8Array, Int32Array][] = [];
  for (let at = Math.ceil(from / stride) * stride; at + page <= to; at += stride)
    found.push([
      new Uint8Array(buffer, marks + at / page, 1),
      new Int32Array(buffer, at, page / 4),
    ]);
  return found;
}

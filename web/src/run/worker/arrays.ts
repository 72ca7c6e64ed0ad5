// A WebAssembly object file spells out every zero of a global array, and contest programs declare
// hundreds of megabytes of them. So the arrays are taken out of the compiler's intermediate code,
// and given plain addresses in memory that the linker leaves free.

const roundUp = (size: number, unit: number) => Math.ceil(size / unit) * unit;
const scalars: Record<string, number> = { ptr: 8, float: 4, double: 8, fp128: 16 };

/** A type's size and alignment. A packed struct may come out larger than it is. */
function layoutOf(type: string, structs: Map<string, string>): [number, number] {
  const tokens =
    type
      .replace(/<\{|\}>/g, (brace) => brace.replace(/[<>]/, ""))
      .match(/%"[^"]*"|[%\w.$-]+|[[\]{}<>]/g) ?? [];
  function next(): [number, number] {
    const token = tokens.shift() ?? "";
    if (token.startsWith("%")) return layoutOf(structs.get(token) ?? "", structs);
    if (token === "[" || token === "<") {
      const count = Number(tokens.splice(0, 2)[0]);
      const [size, alignment] = next();
      tokens.shift();
      return [count * size, token === "<" ? count * size : alignment];
    }
    if (token === "{") {
      let [size, alignment] = [0, 1];
      while (tokens.length > 0 && tokens[0] !== "}") {
        const field = next();
        [size, alignment] = [roundUp(size, field[1]) + field[0], Math.max(alignment, field[1])];
      }
      tokens.shift();
      return [roundUp(size, alignment), alignment];
    }
    const size = scalars[token] ?? Math.ceil(Number(token.slice(1)) / 8);
    return [size, size];
  }
  return next();
}

/** Gives the size of any type in this code. */
export function sizesIn(code: string): (type: string) => number {
  const structs = new Map<string, string>();
  for (const [, name = "", type = ""] of code.matchAll(/^(%.*) = type (.*)$/gm))
    structs.set(name, type);
  return (type) => layoutOf(type, structs)[0];
}

/** Lays the arrays out from `start` to the `end` that it gives: the last first, as GCC does. */
export function placeArrays(code: string, start: number): { code: string; end: number } {
  const sizeOf = sizesIn(code);
  const zeroed = /^(@\S+) = [\w ]*?(?:global|constant) (.*) zeroinitializer,[^\]}\n]*$/gm;
  const addresses = new Map<string, string>();
  let end = start;
  for (const [, name = "", type = ""] of [...code.matchAll(zeroed)].reverse()) {
    if (!type.includes("[") && sizeOf(type) < 1024) continue;
    addresses.set(name, `inttoptr (i64 ${end} to ptr)`);
    end += roundUp(sizeOf(type), 32);
  }
  const placed = code
    .replace(/^@llvm\.compiler\.used = .*$/m, "")
    .replace(zeroed, (line, name: string) => (addresses.has(name) ? "" : line))
    .replace(/@"[^"]*"|"[^"]*"|@[\w.$-]+/g, (word) => addresses.get(word) ?? word);
  return { code: placed, end: roundUp(end + 1, 4096) };
}

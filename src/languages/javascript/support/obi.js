// scanf, printf and fgets as OBI gives them to JavaScript. Nothing here needs Node.

/** @type {Record<string, [RegExp, (text: string) => number | string]>} */
const READERS = {
  d: [/\s*[+-]?\d+/y, (text) => Math.max(-(2 ** 31), Math.min(Number(text), 2 ** 31 - 1))],
  u: [/\s*[+-]?\d+/y, (text) => Math.min(Number(text), 2 ** 32 - 1) >>> 0],
  x: [/\s*[+-]?(?:0x)?[\da-f]+/iy, (text) => parseInt(text, 16)],
  o: [/\s*[+-]?[0-7]+/y, (text) => parseInt(text, 8)],
  f: [/\s*[+-]?(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?/iy, Number],
  s: [/\s*\S+/y, (text) => text.trim()],
  c: [/[^]/y, String],
};

/** @type {Record<string, (value: unknown, precision?: number) => string>} */
const WRITERS = {
  d: (value) => String(parseInt(String(value), 10)),
  u: (value) => String(Number(value) >>> 0),
  x: (value) => Number(value).toString(16),
  X: (value) => Number(value).toString(16).toUpperCase(),
  o: (value) => Number(value).toString(8),
  b: (value) => Number(value).toString(2),
  f: (value, digits) =>
    digits === undefined ? String(Number(value)) : Number(value).toFixed(digits),
  e: (value, digits) => Number(value).toExponential(digits),
  s: (value, length) => String(value).slice(0, length),
  c: (value) => String.fromCharCode(Number(value)),
};

const READ_AS = { i: "d", D: "d", X: "x", e: "f", E: "f" };

/**
 * @template T
 * @param {(key: string) => T} compute
 * @returns {(key: string) => T}
 */
function remembered(compute) {
  /** @type {Map<string, T>} */
  const known = new Map();
  return (key) => {
    const value = known.get(key) ?? compute(key);
    known.set(key, value);
    return value;
  };
}

/**
 * @param {string} format
 * @param {unknown[]} values
 */
function formatted(format, values) {
  /** @type {(whole: string, flags: string, width: string, digits: string | undefined, type: string) => string} */
  const fill = (whole, flags, width, digits, type) => {
    if (type === "%") return "%";
    const write = WRITERS[type === "i" ? "d" : type];
    if (!write) throw new SyntaxError(`printf: ${whole}`);
    const text = write(values.shift(), digits === undefined ? undefined : Number(digits));
    const signed = flags.includes("+") && !text.startsWith("-") ? `+${text}` : text;
    if (flags.includes("-")) return signed.padEnd(Number(width));
    if (!flags.includes("0")) return signed.padStart(Number(width));
    return signed.replace(
      /^[+-]?/,
      (sign) => sign + "0".repeat(Math.max(Number(width) - signed.length, 0)),
    );
  };
  return format.replace(/%([-+0]*)(\d*)(?:\.(\d+))?([^])/g, fill);
}

/**
 * `evaluate` must be a direct eval at the top of the student's program: as at OBI, scanf assigns
 * to what its strings name there.
 * @param {() => string} readInput
 * @param {(text: string) => void} write
 * @param {(code: string) => unknown} evaluate
 */
export function obi(readInput, write, evaluate) {
  /** @type {string | undefined} */
  let input;
  let at = 0;

  /** @param {RegExp} pattern */
  function take(pattern) {
    pattern.lastIndex = at;
    const text = pattern.exec((input ??= readInput()))?.[0];
    at += text?.length ?? 0;
    return text;
  }

  const parts = remembered((format) => [...format.matchAll(/%(\*?)\d*[hlL]*([^])|\s+|[^]/g)]);
  const setter = remembered((target) => {
    let used = 0;
    const place = target.replaceAll("\0", () => `__indices[${String(used++)}]`);
    return /** @type {(value: unknown, indices: number[]) => void} */ (
      evaluate(`(__value, __indices) => { ${place} = __value; }`)
    );
  });

  /**
   * Written indices are taken out, so that a million names such as "t[3][7]" cost one eval. A
   * regular expression here would double the time, which counts against the student's limit.
   * @param {string} target
   * @param {unknown} value
   */
  function assign(target, value) {
    const indices = [];
    let general = "";
    let rest = 0;
    for (let open = target.indexOf("["); open >= 0; open = target.indexOf("[", open + 1)) {
      const close = target.indexOf("]", open);
      const index = Number(target.slice(open + 1, close));
      if (close < open + 2 || Number.isNaN(index)) continue;
      indices.push(index);
      general += `${target.slice(rest, open + 1)}\0`;
      rest = close;
    }
    setter(general + target.slice(rest))(value, indices);
  }

  return {
    /**
     * @param {string} format
     * @param {string[]} targets
     */
    scanf(format, ...targets) {
      for (const [part, skipped, type] of parts(format)) {
        if (type === undefined || type === "%") {
          const literal = type ?? part.trim();
          take(/\s*/y);
          if (input?.startsWith(literal, at)) at += literal.length;
          continue;
        }
        const reader = READERS[/** @type {Record<string, string>} */ (READ_AS)[type] ?? type];
        const text = reader && take(reader[0]);
        if (!reader || text === undefined)
          throw new Error(`scanf: ${part}: erro durante a leitura`);
        if (!skipped) assign(String(targets.shift()), reader[1](text));
      }
    },

    /**
     * @param {string} format
     * @param {unknown[]} values
     */
    printf(format, ...values) {
      write(formatted(String(format), values));
    },

    /**
     * A line that scanf has just used up is passed over.
     * @param {string} target
     */
    fgets(target) {
      assign(target, take(/\n?[^\n]*\n?/y)?.replace(/\n$/, ""));
    },
  };
}

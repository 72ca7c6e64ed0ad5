// Edits to the compiler's intermediate code, after which a program behaves as it does on Linux.
import { sizesIn } from "./arrays.ts";

const page = 4096;
/** A store this far past a local array would have met the function's return address. */
const frameSlack = 64;

/** Edits each function, given its heading and its lines. */
export const editFunctions = (code: string, edit: (heading: string, lines: string[]) => string[]) =>
  code.replace(/^(define .*)\n([^]*?)\n\}$/gm, (_, heading: string, body: string) =>
    [heading, ...edit(heading, body.split("\n")), "}"].join("\n"),
  );

/** The items of a list, whose commas may also stand in brackets. */
function itemsOf(list: string): string[] {
  const items = [""];
  let depth = 0;
  for (const token of list.match(/"[^"]*"|, |[^]/g) ?? []) {
    depth += Number("([{<".includes(token)) - Number(")]}>".includes(token));
    if (depth < 0) break;
    if (token === ", " && depth === 0) items.push("");
    else items.push(`${items.pop() ?? ""}${token}`);
  }
  return items;
}

/** Gives nothing if there is no `main`. A program's other names may be the C library's too. */
export function enterAtMain(code: string): string | undefined {
  const main = /^define .*?(\w+) (@main|@__main_argc_argv)\((.*)$/m.exec(code);
  if (!main) return undefined;
  const [, type = "", name = "", rest = ""] = main;
  const given = itemsOf(rest)
    .filter(Boolean)
    .map((item, index) => `${item.split(" ")[0]} ${["%count", "%arguments"][index] ?? "null"}`);
  const entry = `
define i32 @gabarito_main(i32 %count, ptr %arguments) {
  %status = call ${type} @program.main(${given.join(", ").replace("i64 %count", "i64 1")})
  ${type === "i32" ? "ret i32 %status" : `%low = trunc ${type} %status to i32\n  ret i32 %low`}
}`;
  const own = code
    .replace(/^@__main_void = .*$/m, "")
    .replace(new RegExp(`(?<=[ (])${name}(?=[(,) ])`, "g"), "@program.main")
    .replace(
      /^define (?:hidden |dso_local )?(?!.*(?:internal|private|linkonce|weak|available)\w* .*@)(?=[^@]*@(?!_Z))/gm,
      "define internal ",
    )
    .replace(
      /^(@(?!_Z|llvm\.|__)\w+ = )(?:hidden |dso_local )?(?=(?:local_unnamed_addr )?(?:global|constant) )/gm,
      "$1internal ",
    );
  return own + entry;
}

/** A variable with no first value that lives in memory keeps what was there, as from a loop's last turn. */
export const keepLeftovers = (code: string) => code.replace(/^ {2}store .*!annotation .*\n/gm, "");

/** Sends printf and scanf to sysroot/formats.c, with eight bytes for each argument. */
export function padFormats(code: string): string {
  const family = /@(?:__small_)?(f|s|sn)?i?(printf|scanf)\(/;
  const declared = new Set<string>();
  return code.replace(/^(?:declare|.*\b(?:call|invoke) .*\.\.\.\)) .*$/gm, (line) => {
    const found = family.exec(line);
    if (!found || code.includes(`define internal i32 ${found[0]}`)) return line;
    const [whole, kind = "", verb = ""] = found;
    const name = `@gabarito_${kind}${verb}(`;
    const [before, rest] = [line.slice(0, found.index), line.slice(found.index + whole.length)];
    if (before.startsWith("declare"))
      return declared.size < declared.add(name).size ? before + name + rest : "";
    const items = itemsOf(rest);
    const fixed = kind === "sn" ? 3 : kind ? 2 : 1;
    const padded = items.map((item, index) =>
      index >= fixed && item.startsWith("i32 ") ? `${item}, i32 0` : item,
    );
    return before + name + padded.join(", ") + rest.slice(items.join(", ").length);
  });
}

/** Sends the conversions of reals to sysroot/glibc.c, where one that does not fit gives x86's value. */
export const convertAsX86 = (code: string) =>
  code.replace(/@llvm\.fptosi\.sat\.(i32|i64)\.(f\d+)\(/g, "@gabarito_$1_of_$2(");

/** The arguments that a function of the library is sure to read, and those that it writes. */
const stringUses: [RegExp, { reads?: number[]; writes?: number[] }][] = [
  [/^(strlen|strr?chr|strdup|puts|ato(i|f|ll?)|strto(d|u?ll?)|gabarito_sscanf)$/, { reads: [0] }],
  [/^(strcmp|strstr)$/, { reads: [0, 1] }],
  [/^(st[rp]cpy|strcat)$/, { reads: [1], writes: [0] }],
  [/^(f?gets|gabarito_sprintf)$/, { writes: [0] }],
  [/^gabarito_scanf$/, { writes: [1] }],
];

/** Whether this format of scanf is a literal that starts with a value to store. */
const storesFirst = (code: string, format = "") =>
  /c" *%[^*%]/.test(code.split("\n").find((line) => line.startsWith(`${format} = `)) ?? "");

/** The library is not guarded, so a call first tries a null string, or a write to a literal, itself. */
export function touchStrings(code: string): string {
  const own = new Set(Array.from(code.matchAll(/^define .*?@(\w+)\(/gm), ([, name]) => name));
  let count = 0;
  return code.replace(
    /^ {2}.*?\b(?:call|invoke) [^@\n]*@(\w+)\((.*)$/gm,
    (line, name: string, rest: string) => {
      const use = stringUses.find(([names]) => names.test(name))?.[1];
      if (!use || own.has(name)) return line;
      const { reads = [], writes = [] } = use;
      const pointers = itemsOf(rest).map((item) => /^ptr (?:[^,]* )?(\S+)$/.exec(item)?.[1] ?? "");
      const isIdle = (at: number) =>
        name === "gabarito_scanf" && !storesFirst(code, pointers[at - 1]);
      const touched = [
        ...reads.map((at) => pointers[at] ?? "").filter((pointer) => /^(%|null)/.test(pointer)),
        ...writes
          .filter((at) => pointers[at]?.startsWith("@.str") && !isIdle(at))
          .map(() => "null"),
      ];
      const loads = touched.map(
        (pointer) => `  %touched.${count++} = load volatile i8, ptr ${pointer}`,
      );
      return [...loads, line].join("\n");
    },
  );
}

/**
 * Here all of memory is one open block, where Linux has holes. So an access is sent out of memory
 * if it is near null, outside the global arrays that it counts from, or past the stack's top.
 */
export function guardAccesses(code: string, stackTop: number, arraysEnd: number): string {
  const sizeOf = sizesIn(code);
  const pointerIn = (item = "") => item.replace(/^ptr /, "");
  return editFunctions(code, (_, lines) => {
    const bases = new Map<string, string>();
    const locals = new Map<string, number | undefined>();
    let count = 0;

    function guard(address: string, stores: boolean): string[] {
      const base = bases.get(address) ?? address;
      const [at, allowed] = [`%at.${count}`, `%allowed.${count}`];
      const within = (start: number, end: number) => [
        `  ${at} = getelementptr i8, ptr ${address}, i64 ${-start}`,
        `  ${allowed} = icmp ult ptr ${at}, inttoptr (i64 ${end - start} to ptr)`,
      ];
      if (base.includes("inttoptr")) return base === address ? [] : within(stackTop, arraysEnd);
      if (!base.startsWith("%") && !base.includes("null")) return [];
      if (!locals.has(base))
        return [`  ${allowed} = icmp uge ptr ${base}, inttoptr (i64 ${page} to ptr)`];
      const size = locals.get(base);
      if (base === address || size === 0) return [];
      if (!stores || !size) return within(page, stackTop + page);
      return [
        `  ${at} = getelementptr i8, ptr ${base}, i64 ${size + frameSlack}`,
        `  ${allowed} = icmp ult ptr ${address}, ${at}`,
      ];
    }

    return lines.flatMap((line) => {
      const [, head = "", name = "", kind, rest = ""] =
        /^( {2}(?:(%\S+) = )?(alloca|getelementptr|load|store) (?!atomic)(?:(?:inbounds|nuw|nusw|volatile) )*)(.*)/.exec(
          line,
        ) ?? [];
      if (!kind) return line;
      const items = itemsOf(rest);
      const [type = "", second] = items;
      const address = pointerIn(second);
      if (kind === "alloca") {
        const size = type.includes("[") ? sizeOf(type) : 0;
        locals.set(name, second?.startsWith("align") ? size : undefined);
      }
      if (kind === "getelementptr") bases.set(name, bases.get(address) ?? address);
      const checks = kind === "load" || kind === "store" ? guard(address, kind === "store") : [];
      if (checks.length === 0) return line;
      const [allowed, safe] = [`%allowed.${count}`, `%safe.${count++}`];
      return [
        ...checks,
        `  ${safe} = select i1 ${allowed}, ptr ${address}, ptr inttoptr (i64 -${page} to ptr)`,
        head + items.with(1, `ptr ${safe}`).join(", "),
      ];
    });
  });
}

// A trap tells nothing of the source. So in a checked build each of the student's functions notes
// its line before every call, on a stack that sysroot/checks.c prints.
import { editFunctions } from "./linux.ts";

const declarations = `
@gabarito_depth = external global i32
@gabarito_lines = external global [256 x i32]`;

const entry = [
  "  %outer = load i32, ptr @gabarito_depth",
  "  %depth.here = add i32 %outer, 1",
  "  %line.index = and i32 %depth.here, 255",
  "  %line.here = getelementptr i32, ptr @gabarito_lines, i32 %line.index",
].map((line) => line.replaceAll(/%(?=\w)/g, "%gabarito."));

export function noteLines(code: string, fileName: string): string {
  const nodes = new Map([...code.matchAll(/^(!\d+) = (.*)$/gm)].map(([, id, node]) => [id, node]));
  const field = (node = "", name: string) => new RegExp(`\\b${name}: ([^,)]*)`).exec(node)?.[1];
  const nodeOf = (line: string) => nodes.get(/!dbg (!\d+)/.exec(line)?.[1]);
  const isOwn = (scope?: string) =>
    field(nodes.get(field(scope, "file")), "filename") === `"${fileName}"`;
  /** Through the library's functions that were inlined. */
  const lineAt = (place?: string): number =>
    !place
      ? 0
      : isOwn(nodes.get(field(place, "scope")))
        ? Number(field(place, "line"))
        : lineAt(nodes.get(field(place, "inlinedAt")));

  const noted = editFunctions(code, (heading, lines) => {
    // Destructors that run after a throw must not hide the line that threw.
    const cleanups = lines.flatMap((line) => /(%\S+) = cleanuppad/.exec(line)?.[1] ?? []);
    const note = (line: number) => [
      `  store i32 ${line}, ptr %gabarito.line.here`,
      "  store i32 %gabarito.depth.here, ptr @gabarito_depth",
    ];
    const body = lines.flatMap((line, index) => {
      if (line.startsWith("  ret "))
        return ["  store i32 %gabarito.outer, ptr @gabarito_depth", line];
      if (!/^ {2}(%\S+ = )?(call|invoke) (?!.*@llvm\.)/.test(line)) return line;
      const at = lineAt(nodeOf(line + (line.includes("invoke ") ? (lines[index + 1] ?? "") : "")));
      const unwinds = cleanups.some((pad) => line.includes(`"funclet"(token ${pad})`));
      return at > 0 && !unwinds ? [...note(at), line] : line;
    });
    if (body.length <= lines.length + 1 && !isOwn(nodeOf(heading))) return lines;
    const start = Number(field(nodeOf(heading), "line") ?? 0);
    const labelled = Number(!lines[0]?.startsWith(" "));
    return body.toSpliced(labelled, 0, ...entry, ...note(start));
  });
  return noted + declarations;
}

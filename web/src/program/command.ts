import type { Given } from "../given/package.ts";

const quoted = (word: string) =>
  /^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;

/** With "./", a package is not taken for a built-in problem, nor a file for an option. */
function wordsFor({ bundle: { name, files }, settings: { seconds, tolerance } }: Given) {
  return [
    `./${name}${files ? "" : ".zip"}`,
    ...(seconds === undefined ? [] : ["--time-limit", String(seconds)]),
    ...(tolerance === undefined ? [] : ["--tolerance", String(tolerance)]),
  ];
}

/** The command that judges a saved program, for a shell. */
export function judgeCommand(problem: string | Given, fileName: string) {
  const words =
    typeof problem === "string" ? [problem, fileName] : [...wordsFor(problem), `./${fileName}`];
  return `gabarito judge ${words.map(quoted).join(" ")}`;
}

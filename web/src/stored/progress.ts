// How far a student has got with a problem.
import type { Settings } from "../given/package.ts";
import type { Program } from "../program/program.ts";
import { type Kinds, pathOf } from "./entries.ts";
import { fingerprint } from "./fingerprint.ts";
import { read, readAll, write } from "./store.ts";

export type Result = Kinds["result"];

export const settingsOf = (problem: string): Settings => ({
  seconds: read("setting", `${problem}/seconds`),
  tolerance: read("setting", `${problem}/tolerance`),
});

// A result holds only under the settings that it was judged with.
const resultPath = (problem: string, { language, source }: Program, settings: Settings) =>
  `${problem}/${fingerprint(JSON.stringify([language, source, settings]))}`;

export const resultOf = (problem: string, program: Program) =>
  read("result", resultPath(problem, program, settingsOf(problem)));

export const keepResult = (
  problem: string,
  program: Program,
  settings: Settings,
  result: Omit<Result, "settings">,
) =>
  write("result", resultPath(problem, program, settings), {
    ...result,
    settings: JSON.stringify(settings),
  });

export function bestResult(problem: string): Result | undefined {
  const settings = JSON.stringify(settingsOf(problem));
  const worth = ({ verdict, points }: Result) => (verdict === "AC" ? Infinity : (points ?? 0.5));
  return readAll("result", problem)
    .map(({ value }) => value)
    .filter((result) => result.settings === settings)
    .sort((one, other) => worth(other) - worth(one) || 0)[0];
}

export const hintsTaken = (problem: string) => readAll("hint", problem).length;

export const takeHint = (problem: string) =>
  write("hint", `${problem}/${hintsTaken(problem) + 1}`, true);

export const hasProgram = (problem: string) =>
  readAll("version", problem).some((version) => pathOf(version)[1] !== "input");

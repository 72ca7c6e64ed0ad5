import type { Given } from "../given/package.ts";
import { pathOf } from "../stored/entries.ts";
import { read, readAll } from "../stored/store.ts";
import { type Text, textOf } from "../stored/versions.ts";

export const programLanguages = {
  cpp: {
    name: "C++",
    extensions: [".cpp", ".cc", ".cxx"],
    starter: "#include <iostream>\nusing namespace std;\n\nint main() {\n    // {}\n    \n}\n",
  },
  c: {
    name: "C",
    extensions: [".c"],
    starter: "#include <stdio.h>\n\nint main(void) {\n    // {}\n    \n    return 0;\n}\n",
  },
  python: { name: "Python", extensions: [".py", ".py3"], starter: "# {}\n" },
  javascript: { name: "JavaScript", extensions: [".js"], starter: "// {}\n" },
  java: {
    name: "Java",
    extensions: [".java"],
    starter:
      "public class Main {\n    public static void main(String[] args) {\n        // {}\n        \n    }\n}\n",
  },
} as const;

export type ProgramLanguage = keyof typeof programLanguages;

export interface Program {
  language: ProgramLanguage;
  source: string;
}

/** What a program is written for. */
export interface Subject {
  id: string;
  /** For the program's file. */
  name: string;
  /** With none, its package has been removed. */
  problem?: string | Given;
  input: Text;
  /** What a student can do with an input that the program fails on. */
  takeInput: { label: string; take: (text: string) => void };
}

/** A place in an editor, counted from 1. With no column, the whole line. */
export interface Mark {
  line: number;
  column?: number;
  message: string;
}

export const isProgramLanguage = (name: unknown): name is ProgramLanguage =>
  typeof name === "string" && Object.hasOwn(programLanguages, name);

export const fileNameOf = (name: string, language: ProgramLanguage) =>
  name + programLanguages[language].extensions[0];

/** The language in a problem's editor. A new problem starts in the one that was last chosen. */
export function languageOf(problem: string): ProgramLanguage {
  const [latest] = readAll("version", problem).filter((entry) => pathOf(entry)[1] !== "input");
  const chosen =
    read("language", problem) ?? (latest ? pathOf(latest)[1] : readAll("language")[0]?.value);
  return isProgramLanguage(chosen) ? chosen : "cpp";
}

/** What is in a problem's editor, if the student has written anything there. */
export function programOf(problem: string): Program | undefined {
  const language = languageOf(problem);
  const { text } = textOf(problem, language);
  return text.trim() ? { language, source: text } : undefined;
}

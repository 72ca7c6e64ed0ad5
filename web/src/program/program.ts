import { useWords } from "../app/context.ts";
import { keyOf, useDraft } from "../stored/drafts.ts";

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

/** What a program is written for: one of our problems, with an input, or a zip of tests. */
export interface Subject {
  name: string;
  input?: string;
  onShowInput?: (text: string) => void;
  zip?: string;
}

/** A place in an editor, counted from 1. With no column, the whole line. */
export interface Mark {
  line: number;
  column?: number;
  message: string;
}

export const isProgramLanguage = (name: unknown): name is ProgramLanguage =>
  typeof name === "string" && Object.hasOwn(programLanguages, name);

export type Writing = ReturnType<typeof useProgram>;

/** The student's program for a problem. Each language has a draft of its own. */
export function useProgram(problem: string) {
  const say = useWords();
  const choice = useDraft(keyOf.language(problem), "cpp");
  const language = isProgramLanguage(choice.text) ? choice.text : "cpp";
  const starter = programLanguages[language].starter.replace("{}", say("starter"));
  const source = useDraft(keyOf.source(problem, language), starter);
  const program: Program = { language, source: source.text };
  return { program, choice, source };
}

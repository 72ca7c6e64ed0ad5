import { useState } from "preact/hooks";
import { save } from "../editor/files.tsx";
import { fileNameOf, programOf } from "../program/program.ts";
import { resultOf } from "../stored/progress.ts";
import type { List } from "../stored/shelf.ts";
import { read, write } from "../stored/store.ts";
import { useWords } from "./context.ts";
import { Alert } from "./parts.tsx";
import { Badge } from "./result.tsx";

/** Saves the program that each problem of a list has in its editor. */
export function HandIn({ list }: { list: List }) {
  const say = useWords();
  const [failed, setFailed] = useState(false);
  const student = read("preference", "student") ?? "";
  const rows = list.problems.map((problem) => ({ ...problem, program: programOf(problem.id) }));
  const files = rows.flatMap(({ name, program }): [string, string][] =>
    program ? [[fileNameOf(name, program.language), program.source]] : [],
  );
  const handIn = async () => {
    const { handInFile } = await import("../stored/archives.ts");
    save(`${student.trim()}.zip`, await handInFile(student.trim(), list.name, files));
    setFailed(false);
  };
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        handIn().catch(() => setFailed(true));
      }}
    >
      <p>{say("handInHelp")}</p>
      <ul class="rows">
        {rows.map(({ id, name, program }) => (
          <li key={name}>
            <span>{program ? fileNameOf(name, program.language) : name}</span>
            <Badge
              result={program && resultOf(id, program)}
              otherwise={say(program ? "notJudged" : "noProgram")}
            />
          </li>
        ))}
      </ul>
      <label>
        {say("yourName")}
        <input
          required
          pattern=".*\S.*"
          autocomplete="name"
          value={student}
          onInput={(event) => void write("preference", "student", event.currentTarget.value)}
        />
      </label>
      <button class="primary" disabled={files.length === 0}>
        {say("saveHandIn")}
      </button>
      <Alert message={failed ? say("notSaved") : undefined} />
    </form>
  );
}

import { useEffect, useState } from "preact/hooks";
import { useWords } from "../app/context.ts";
import { Alert, DraftNotices, lazy } from "../app/parts.tsx";
import { Editor } from "../editor/lazy.ts";
import { DropZone, OpenButton, save, useOpener } from "../editor/files.tsx";
import { type Draft, isWritten, keyOf, welcome, write } from "../stored/drafts.ts";
import { type Mark, programLanguages, type Subject, type Writing } from "./program.ts";

const JudgePanel = lazy(async () => (await import("../judge/panel.tsx")).JudgePanel);

const languages = Object.entries(programLanguages);
const extensions = languages.flatMap(([, language]) => language.extensions);

interface Props {
  subject: Subject;
  writing: Writing;
}

export function ProgramSection({ subject, writing }: Props) {
  const say = useWords();
  const problem = subject.name;
  const { program, choice, source } = writing;
  const [mark, setMark] = useState<Mark | null>(null);
  useEffect(() => setMark(null), [program.language, program.source]);

  const opener = useOpener((text, name) => {
    const [language] =
      languages.find(([, known]) =>
        known.extensions.some((end) => name.toLowerCase().endsWith(end)),
      ) ?? [];
    if (!language) return say("unknownFile", extensions.join(" "));
    // Undo brings back only the draft that is in the editor.
    const key = keyOf.source(problem, language);
    if (language !== program.language && isWritten(key)) welcome(key, text);
    else write(key, text);
    choice.write(language);
    return undefined;
  });
  // A guest's language comes and goes with it.
  const both: Draft = {
    ...source,
    dropGuest: () => [source, choice].forEach((draft) => draft.dropGuest()),
    keepGuest: () => [source, choice].forEach((draft) => draft.keepGuest()),
  };
  const editorName = [problem, program.language, source.isGuest].join(); // each has its own Undo
  const fileName = problem + programLanguages[program.language].extensions[0];

  return (
    <div class="columns wide-first">
      <DropZone onFile={opener.open}>
        <div class="tools">
          <h2>{say("yourProgram")}</h2>
          <select
            aria-label={say("programLanguage")}
            value={program.language}
            onChange={(event) => choice.write(event.currentTarget.value)}
          >
            {languages.map(([id, { name }]) => (
              <option key={id} value={id}>
                {name}
              </option>
            ))}
          </select>
          <OpenButton onFile={opener.open} />
          <button onClick={() => save(fileName, program.source)}>{say("save")}</button>
        </div>
        <DraftNotices draft={both} guestWords={say("guestProgram")} />
        <Alert message={opener.complaint} />
        <Editor
          key={editorName}
          name={editorName}
          label={say("yourProgram")}
          language={program.language}
          text={program.source}
          onChange={source.write}
          mark={mark}
        />
        <p class="aside keyboard">{say("leaveEditor")}</p>
      </DropZone>
      <section class="card">
        <JudgePanel subject={subject} program={program} onMarkLine={setMark} />
      </section>
    </div>
  );
}

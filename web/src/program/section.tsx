import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { useWords } from "../app/context.ts";
import { lazy, Linked } from "../app/parts.tsx";
import { useResultWords } from "../app/result.tsx";
import { TextCard } from "../editor/card.tsx";
import { resultOf } from "../stored/progress.ts";
import { write } from "../stored/store.ts";
import { textOf } from "../stored/versions.ts";
import { judgeCommand } from "./command.ts";
import { fileNameOf, languageOf, type Mark, programLanguages, type Subject } from "./program.ts";

const JudgePanel = lazy(async () => (await import("../judge/panel.tsx")).JudgePanel);

const languages = Object.entries(programLanguages);
const extensions = languages.flatMap(([, language]) => language.extensions);

/** `children` go under the judge. */
export function ProgramSection(props: { subject: Subject; children?: ComponentChildren }) {
  const say = useWords();
  const resultWords = useResultWords();
  const { subject } = props;
  const { id, name, problem } = subject;
  const language = languageOf(id);
  const starter = programLanguages[language].starter.replace("{}", say("starter"));
  const source = textOf(id, language, starter);
  const fileName = fileNameOf(name, language);
  const [mark, setMark] = useState<Mark | null>(null);
  useEffect(() => setMark(null), [language, source.text]);

  function takeFile(text: string, name: string) {
    const [itsLanguage] =
      languages.find(([, known]) =>
        known.extensions.some((end) => name.toLowerCase().endsWith(end)),
      ) ?? [];
    if (!itsLanguage) return say("unknownFile", extensions.join(" "));
    textOf(id, itsLanguage).replace(text, "file");
    void write("language", id, itsLanguage);
    return undefined;
  }
  function remark(version: string) {
    const result = resultOf(id, { language, source: version });
    return result && resultWords(result);
  }
  const chooser = (
    <select
      aria-label={say("programLanguage")}
      value={language}
      onChange={(event) => void write("language", id, event.currentTarget.value)}
    >
      {languages.map(([value, { name }]) => (
        <option key={value} value={value}>
          {value === "java" ? say("doesNotRun", name) : name}
        </option>
      ))}
    </select>
  );

  return (
    <div class="columns wide-first">
      <TextCard
        title={say("yourProgram")}
        text={source}
        fileName={fileName}
        editor={{ name: `${id}/${language}`, language, mark }}
        tool={chooser}
        onFile={takeFile}
        remark={remark}
      >
        <p class="aside keyboard">{say("leaveEditor")}</p>
      </TextCard>
      <div class="stack">
        <section class="card">
          {problem === undefined ? (
            <p>{say("noPackage")}</p>
          ) : language === "java" ? (
            <>
              <p>
                <Linked text={say("notHere", programLanguages[language].name)} />
              </p>
              <pre>{judgeCommand(problem, fileName)}</pre>
            </>
          ) : (
            <JudgePanel
              subject={subject}
              problem={problem}
              program={{ language, source: source.text }}
              onMarkLine={setMark}
            />
          )}
        </section>
        <TextCard title={say("yourInput")} text={subject.input} fileName={`${name}.in`} />
        {props.children}
      </div>
    </div>
  );
}

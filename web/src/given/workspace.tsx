import { useEffect, useMemo, useState } from "preact/hooks";
import { useLanguage, useWords } from "../app/context.ts";
import { Alert } from "../app/parts.tsx";
import { go } from "../app/route.ts";
import { type Place, Workspace } from "../app/workspace.tsx";
import { ProgramSection } from "../program/section.tsx";
import { settingsOf } from "../stored/progress.ts";
import { bundleAt } from "../stored/shelf.ts";
import { write } from "../stored/store.ts";
import { textOf } from "../stored/versions.ts";
import "./given.css";
import { whyNotOpened } from "./open.tsx";
import { answerExamples, type Bundle, describePackage, type Opened } from "./package.ts";
import { SettingsCard } from "./settings.tsx";
import { GivenStatement, Notes } from "./statement.tsx";

/** Neither of the two while the package is being read. */
function useOpened(bundle: Bundle | undefined, wantsAnswers: boolean) {
  const say = useWords();
  const language = useLanguage();
  const [state, setState] = useState<{ opened?: Opened; complaint?: string }>({});
  useEffect(() => {
    if (!bundle) return;
    const overtaken = new AbortController();
    const { signal } = overtaken;
    void describePackage({ bundle, settings: {} }, language, signal)
      .then(
        ({ result, error }) => ({ opened: result, complaint: error?.message }),
        (error: unknown) => ({
          complaint: say(whyNotOpened(error)),
        }),
      )
      .then((next) => signal.aborted || setState(next));
    return () => overtaken.abort();
  }, [bundle, language]);

  // The solution must run for these. Until it has, or if it cannot, the inputs stand alone.
  const { opened } = state;
  useEffect(() => {
    if (!bundle || !wantsAnswers || !opened?.examples.some(({ answer }) => answer === null)) return;
    const overtaken = new AbortController();
    const { signal } = overtaken;
    answerExamples({ bundle, settings: {} }, language, signal).then(
      ({ result: examples }) => {
        if (examples && !signal.aborted) setState({ opened: { ...opened, examples } });
      },
      () => undefined,
    );
    return () => overtaken.abort();
  }, [opened?.examples[0]?.name, wantsAnswers]);
  return state;
}

/** A problem that the student opened. Once it is removed, only its programs are left. */
export function GivenWorkspace({ place }: { place: Place }) {
  const say = useWords();
  const { id, title } = place.listed;
  const bundle = useMemo(() => bundleAt(id), [id]);
  const { opened, complaint } = useOpened(bundle, place.section === "statement");
  // Its title on the home screen follows the reader's language.
  useEffect(() => {
    if (opened && opened.title !== title) void write("title", id, opened.title);
  }, [opened?.title]);
  const settings = settingsOf(id);
  const input = textOf(id, "input", opened?.examples[0]?.input);
  const subject = {
    id,
    name: bundle?.name ?? title,
    problem: bundle && { bundle, settings },
    input,
    takeInput: { label: say("takeInput"), take: (text: string) => input.replace(text, "test") },
  };
  const takeExample = (text: string) => {
    input.replace(text, "example");
    go(id, "program");
  };

  const program = (
    <>
      <Alert message={complaint} />
      {opened && !opened.canJudge && <Notes notes={opened.notes} />}
      <ProgramSection subject={subject}>
        {opened && <SettingsCard id={id} opened={opened} />}
      </ProgramSection>
    </>
  );
  const statement = opened ? (
    <GivenStatement opened={opened} settings={settings} onTakeInput={takeExample} />
  ) : complaint ? (
    <Alert message={complaint} />
  ) : (
    <p class="notice">{say("opening")}</p>
  );
  return <Workspace place={place} content={bundle ? { statement, program } : { program }} />;
}

import { useWords } from "../app/context.ts";
import { Linked, Markup } from "../app/parts.tsx";
import { save } from "../editor/files.tsx";
import { Example } from "../learn/statement.tsx";
import type { Opened, Settings } from "./package.ts";

interface Props {
  opened: Opened;
  settings: Settings;
  onTakeInput: (text: string) => void;
}

export function Notes({ notes }: { notes: string[] }) {
  return notes.map((note) => (
    <p key={note} class="notice">
      <Linked text={note} />
    </p>
  ));
}

export function GivenStatement({ opened, settings, onTakeInput }: Props) {
  const say = useWords();
  const { statement, document, examples, megabytes, inputFile, outputFile } = opened;
  const seconds = settings.seconds ?? opened.seconds;
  const facts = [
    seconds && say("timeLimit", seconds),
    megabytes && say("memoryLimit", megabytes),
    inputFile && say("readsFrom", inputFile),
    outputFile && say("writesTo", outputFile),
    opened.tests && say("testCount", opened.tests),
    opened.subtasks > 1 && say("subtaskCount", opened.subtasks),
  ];
  return (
    <div class="statement packaged columns wide-first">
      <article class="card prose given">
        {statement && <Markup html={statement} />}
        {document && (
          <button onClick={() => save(document.name, document.blob)}>
            {say("saveStatement", document.name)}
          </button>
        )}
        {!statement && !document && <p>{say("noStatement")}</p>}
        <p class="aside">{facts.filter(Boolean).join(" ")}</p>
        <Notes notes={opened.notes} />
      </article>
      <div class="stack">
        {examples.map((example) => (
          <Example key={example.name} {...example} action={say("takeInput")} onTake={onTakeInput} />
        ))}
      </div>
    </div>
  );
}

import { useCall } from "../core/client.ts";
import { Editorial } from "../learn/editorial.tsx";
import { Hints } from "../learn/hints.tsx";
import { Play } from "../learn/play.tsx";
import { Statement } from "../learn/statement.tsx";
import { programOf } from "../program/program.ts";
import { ProgramSection } from "../program/section.tsx";
import type { Origin } from "../stored/entries.ts";
import { textOf } from "../stored/versions.ts";
import { useLanguage, useWords } from "./context.ts";
import { DialogButton } from "./parts.tsx";
import { go } from "./route.ts";
import { Share } from "./share.tsx";
import { type Place, Workspace } from "./workspace.tsx";

export function BuiltInWorkspace({ place }: { place: Place }) {
  const say = useWords();
  const { id } = place.listed;
  const problem = useCall("describe", { language: useLanguage(), problem: id }).result;
  if (!problem) return null;

  const input = textOf(id, "input", problem.firstInput);
  const draw = (origin: Origin) => (text: string) => {
    input.replace(text, origin);
    go(id, "play");
  };
  const takeInput = { label: say("seeInput"), take: draw("test") };
  const content = {
    statement: <Statement problem={problem} onShowInput={draw("example")} />,
    play: <Play problem={problem} input={input} />,
    hints: <Hints problem={problem} />,
    editorial: <Editorial problem={problem} input={input.text} />,
    program: <ProgramSection subject={{ id, name: id, problem: id, input, takeInput }} />,
  };
  return (
    <Workspace place={place} content={content}>
      <DialogButton label={say("share")} title={say("share")}>
        <Share link={{ problem: id, input: input.text, program: programOf(id) }} />
      </DialogButton>
    </Workspace>
  );
}

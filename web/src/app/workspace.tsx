import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { Problem } from "../core/calls.ts";
import { Editorial } from "../learn/editorial.tsx";
import { Hints } from "../learn/hints.tsx";
import { Play } from "../learn/play.tsx";
import { Statement } from "../learn/statement.tsx";
import { useProgram } from "../program/program.ts";
import { ProgramSection } from "../program/section.tsx";
import { keyOf, useDraft, welcome } from "../stored/drafts.ts";
import { useWords } from "./context.ts";
import { address, go, type Section, sections } from "./route.ts";
import { Share } from "./share.tsx";

interface Props {
  problem: Problem;
  title: string;
  section: Section;
}

/** One problem. A section is made on its first visit and then kept, so that nothing in it is lost. */
export function Workspace({ problem, title, section }: Props) {
  const say = useWords();
  const input = useDraft(keyOf.input(problem.name), problem.firstInput);
  const writing = useProgram(problem.name);
  const visited = useRef(new Set<Section>()).current.add(section);

  const showInput = (text: string) => {
    welcome(keyOf.input(problem.name), text);
    go(problem.name, "play");
    scrollTo(0, 0);
  };
  const content: Record<Section, ComponentChildren> = {
    statement: <Statement problem={problem} onShowInput={showInput} />,
    play: <Play problem={problem} input={input} />,
    hints: <Hints problem={problem} />,
    editorial: <Editorial problem={problem} input={input.text} />,
    program: (
      <ProgramSection
        subject={{ name: problem.name, input: input.text, onShowInput: showInput }}
        writing={writing}
      />
    ),
  };

  return (
    <>
      <div class="heading">
        <h1>{title}</h1>
        <Share
          link={{
            problem: problem.name,
            input: input.text,
            program: writing.source.written ? writing.program : undefined,
          }}
        />
      </div>
      <nav class="sections" aria-label={say("sections")}>
        {sections.map((name) => (
          <a key={name} href={address(problem.name, name)} aria-current={name === section}>
            {say(name)}
          </a>
        ))}
      </nav>
      {sections.map((name) => (
        <div key={name} id={name} hidden={name !== section}>
          {visited.has(name) && content[name]}
        </div>
      ))}
    </>
  );
}

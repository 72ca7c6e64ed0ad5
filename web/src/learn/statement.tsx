import type { ComponentChildren } from "preact";
import { useWords } from "../app/context.ts";
import { Markup } from "../app/parts.tsx";
import type { Problem } from "../core/calls.ts";

interface ExampleProps {
  name: string;
  input: string;
  answer: string | number | null;
  /** The label of the button that takes its input. */
  action: string;
  onTake: (input: string) => void;
  children?: ComponentChildren;
}

export function Example({ name, input, answer, action, onTake, children }: ExampleProps) {
  const say = useWords();
  return (
    <section class="card">
      <div class="tools">
        <h2>{name}</h2>
        <button onClick={() => onTake(input)}>{action}</button>
      </div>
      <div class="example">
        <h3>{say("input")}</h3>
        <pre>{input}</pre>
        {answer !== null && (
          <>
            <h3>{say("output")}</h3>
            <pre>{answer}</pre>
          </>
        )}
      </div>
      {children}
    </section>
  );
}

interface Props {
  problem: Problem;
  onShowInput: (text: string) => void;
}

export function Statement({ problem, onShowInput }: Props) {
  const say = useWords();
  return (
    <div class="statement columns wide-first">
      <article class="card prose">
        <Markup html={problem.statement} />
      </article>
      <div class="stack">
        {problem.examples.map(({ picture, ...example }) => (
          <Example key={example.name} {...example} action={say("tryExample")} onTake={onShowInput}>
            <Markup html={picture} />
          </Example>
        ))}
      </div>
    </div>
  );
}

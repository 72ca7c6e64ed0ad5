import { useWords } from "../app/context.ts";
import { Markup } from "../app/parts.tsx";
import type { Problem } from "../core/calls.ts";
import { hintsTaken, takeHint } from "../stored/progress.ts";

export function Hints({ problem }: { problem: Problem }) {
  const say = useWords();
  const shown = hintsTaken(problem.name);
  return (
    <section class="card prose narrow">
      <p>{say("hintsIntro")}</p>
      <ol class="hints" aria-live="polite">
        {problem.hints.slice(0, shown).map(({ name, text }) => (
          <li key={name}>
            <h2>{name}</h2>
            <Markup html={text} />
          </li>
        ))}
      </ol>
      {shown < problem.hints.length && (
        <button class="primary" onClick={() => void takeHint(problem.name)}>
          {say(shown === 0 ? "firstHint" : "nextHint")}
        </button>
      )}
    </section>
  );
}

import { useMemo, useState } from "preact/hooks";
import { useLanguage, useWords } from "../app/context.ts";
import type { Problem, Refusal } from "../core/calls.ts";
import { call } from "../core/client.ts";
import { TextCard } from "../editor/card.tsx";
import type { Text } from "../stored/versions.ts";

function Generator({ problem, onMade }: { problem: Problem; onMade: (text: string) => void }) {
  const say = useWords();
  const language = useLanguage();
  const [family, setFamily] = useState(0);
  const [size, setSize] = useState(0);
  const generate = async () => {
    const chosen = problem.sizes[size];
    if (!chosen) return;
    const seed = Math.floor(Math.random() * 2 ** 31);
    const { result } = await call("generate", {
      language,
      problem: problem.name,
      family,
      seed,
      ...chosen,
    });
    if (result) onMade(result);
  };
  const choice = (label: string, names: string[], choose: (index: number) => void) => (
    <label>
      {label}
      <select onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {names.map((name, index) => (
          <option key={index}>{name}</option>
        ))}
      </select>
    </label>
  );
  return (
    <div class="generator">
      {choice(say("family"), problem.families, setFamily)}
      {choice(
        say("size"),
        problem.sizes.map(({ name }) => name),
        setSize,
      )}
      <button onClick={() => void generate()}>{say("generate")}</button>
    </div>
  );
}

interface Props {
  problem: Problem;
  input: Text;
  refusal?: Refusal;
  notes: string[];
  /** Each increase takes the cursor to what was refused. */
  seek: number;
}

export function Input({ problem, input, refusal, notes, seek }: Props) {
  const say = useWords();
  const mark = useMemo(
    () => (refusal?.line ? { ...refusal, line: refusal.line } : null),
    [refusal],
  );
  return (
    <TextCard
      title={say("input")}
      text={input}
      fileName={`${problem.name}.in`}
      editor={{ mark, seek }}
      complaint={refusal?.message}
    >
      <p class="aside">{notes.length > 0 ? notes.join(" ") : say("inputHelp")}</p>
      <Generator problem={problem} onMade={(text) => input.replace(text, "generated")} />
    </TextCard>
  );
}

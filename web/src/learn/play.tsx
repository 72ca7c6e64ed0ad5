import { useMemo, useState } from "preact/hooks";
import { useLanguage, useWords } from "../app/context.ts";
import type { Move, Problem } from "../core/calls.ts";
import { useCall } from "../core/client.ts";
import { fingerprint } from "../stored/fingerprint.ts";
import { read, write } from "../stored/store.ts";
import type { Text } from "../stored/versions.ts";
import { Drawing } from "./drawing.tsx";
import { Input } from "./input.tsx";
import { useStateFor } from "./state.ts";

export function Play({ problem, input }: { problem: Problem; input: Text }) {
  const say = useWords();
  const language = useLanguage();
  // Each input has its own plan, which comes back with it.
  const plan = useMemo(() => `${problem.name}/${fingerprint(input.text)}`, [input.text]);
  const moves = read("plan", plan) ?? [];
  const setMoves = (next: Move[]) => {
    input.finish();
    void write("plan", plan, next);
  };
  const [seek, setSeek] = useState(0);
  const [first, setFirst] = useStateFor(input.text, [0, 0]);
  const [reveal, setReveal] = useStateFor(input.text, false);
  const { result: played, error } = useCall(
    "play",
    { language, problem: problem.name, moves, first, reveal },
    input.text,
  );

  return (
    <div class="columns widest-first">
      <section class="card">
        <div class="tools">
          <h2>{say("yourTurn")}</h2>
          <button disabled={reveal || moves.length === 0} onClick={() => setMoves([])}>
            {say("restart")}
          </button>
          <button disabled={!!error} onClick={() => setReveal(!reveal)}>
            {say(reveal ? "hide" : "reveal")}
          </button>
        </div>
        {error && (
          <div class="tools notice">
            {say("stale")}
            <button onClick={() => setSeek(seek + 1)}>{say("showWhere")}</button>
          </div>
        )}
        {played && (
          <div class={error && "stale"} inert={!!error}>
            <div class={played.score === played.optimum ? "score reached" : "score"}>
              <p role="status">{played.conclusion}</p>
              <progress aria-hidden max={played.optimum + 1} value={played.score + 1} />
            </div>
            <Drawing
              drawing={played.drawing}
              onScroll={setFirst}
              onMove={(move) => setMoves([...moves, move])}
            />
            <p class="aside keyboard">{say("keys")}</p>
          </div>
        )}
      </section>
      <Input
        problem={problem}
        input={input}
        refusal={error}
        notes={error ? [] : (played?.notes ?? [])}
        seek={seek}
      />
    </div>
  );
}

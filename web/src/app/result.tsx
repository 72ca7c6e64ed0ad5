import type { Result } from "../stored/progress.ts";
import { useWords } from "./context.ts";

export function useResultWords() {
  const say = useWords();
  return ({ verdict, points }: Result) => {
    if (verdict === "AC") return say("solved");
    return points ? say("pointsOf", Math.floor(points * 100) / 100) : say("notSolved");
  };
}

/** With no result, it says `otherwise`. */
export function Badge({ result, otherwise }: { result?: Result; otherwise: string }) {
  const words = useResultWords();
  const tone = result ? (result.verdict === "AC" ? "good" : "tried") : "";
  return <span class={`badge ${tone}`}>{result ? words(result) : otherwise}</span>;
}

import { useWords } from "../app/context.ts";
import type { Report } from "./calls.ts";
import { Findings } from "./findings.tsx";

interface Props {
  report: Report;
  /** As it was judged. */
  source: string;
  onShowInput?: (text: string) => void;
}

export function ReportView({ report, source, onShowInput }: Props) {
  const say = useWords();
  const { headline, good, advice, blocks, verdict, failingInput } = report;
  const tone = good ? "good" : verdict === "unknown" ? "" : "bad";
  return (
    <article class="report" data-verdict={verdict}>
      <h3 class={`headline ${tone}`}>{headline}</h3>
      {advice
        .flatMap((words) => words.split("\n"))
        .map((paragraph) => (
          <p key={paragraph}>{paragraph}</p>
        ))}
      <Findings report={report} source={source} />
      <div class="blocks">
        {blocks.map(({ id, title, lines }) => (
          <div key={id} class={`block-${id}`}>
            <h4>{title}</h4>
            <pre tabIndex={0}>{lines}</pre>
            {id === "input" && failingInput && (
              <button onClick={() => onShowInput?.(failingInput)}>{say("seeInput")}</button>
            )}
          </div>
        ))}
      </div>
    </article>
  );
}

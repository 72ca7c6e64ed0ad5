import { Linked } from "../app/parts.tsx";
import type { Subject } from "../program/program.ts";
import type { Report } from "./calls.ts";
import { Findings } from "./findings.tsx";

interface Props {
  report: Report;
  /** As it was judged. */
  source: string;
  takeInput: Subject["takeInput"];
}

export function ReportView({ report, source, takeInput }: Props) {
  const { headline, good, advice, blocks, verdict, failingInput } = report;
  const tone = good ? "good" : verdict === "unknown" ? "" : "bad";
  return (
    <article class="report" data-verdict={verdict}>
      <h3 class={`headline ${tone}`}>
        <Linked text={headline} />
      </h3>
      {advice
        .flatMap((words) => words.split("\n"))
        .map((paragraph) => (
          <p key={paragraph}>
            <Linked text={paragraph} />
          </p>
        ))}
      <Findings report={report} source={source} />
      <div class="blocks">
        {blocks.map(({ id, title, lines }) => (
          <div key={id} class={`block-${id}`}>
            <h4>{title}</h4>
            <pre tabIndex={0}>{lines}</pre>
            {id === "input" && failingInput && (
              <button onClick={() => takeInput.take(failingInput)}>{takeInput.label}</button>
            )}
          </div>
        ))}
      </div>
    </article>
  );
}

import { useState } from "preact/hooks";
import { useWords } from "../app/context.ts";
import { Linked } from "../app/parts.tsx";
import type { Mark } from "../program/program.ts";
import type { Report } from "./calls.ts";

/** The line of the likeliest cause. */
export function markOf({ findings }: Report): Mark | null {
  const first = findings.find(({ line }) => line !== null);
  return first?.line ? { line: first.line, message: first.advice.replaceAll("`", "") } : null;
}

/** Paragraphs in which `backticks` mark code. */
function Prose({ text }: { text: string }) {
  return text
    .split("\n")
    .map((paragraph) => (
      <p key={paragraph}>
        {paragraph
          .split(/`([^`]+)`/)
          .map((part, index) =>
            index % 2 ? <code key={index}>{part}</code> : <Linked key={index} text={part} />,
          )}
      </p>
    ));
}

/** Held back until it is asked for, so that the student may try first. */
function Change({ lines }: { lines: string }) {
  const say = useWords();
  const [shown, setShown] = useState(false);
  return (
    <div class="change">
      <p class="aside">{say("tryFirst")}</p>
      <button aria-expanded={shown} onClick={() => setShown(!shown)}>
        {say(shown ? "hideChange" : "showChange")}
      </button>
      {shown && (
        <pre tabIndex={0}>
          {lines
            .split(/(?<=\n)/)
            .map((line) =>
              line.startsWith("+") ? <ins key={line}>{line}</ins> : <del key={line}>{line}</del>,
            )}
        </pre>
      )}
    </div>
  );
}

export function Findings({ report, source }: { report: Report; source: string }) {
  const say = useWords();
  const { findings, change, remarks } = report;
  const lines = source.split(/\r\n?|\n/);
  return (
    <>
      {findings.map(({ line, advice, toolWords }) => (
        <div key={[line, advice].join()} class="finding" data-line={line}>
          {line && (
            <>
              <h4>{say("line", line)}</h4>
              <pre tabIndex={0}>{lines[line - 1]?.trim()}</pre>
            </>
          )}
          <Prose text={advice} />
          {toolWords && <samp>{toolWords}</samp>}
        </div>
      ))}
      {change && <Change lines={change} />}
      {remarks.map((remark) => (
        <Prose key={remark} text={remark} />
      ))}
    </>
  );
}

import { useState } from "preact/hooks";
import { useWords } from "../app/context.ts";
import { Alert, Linked } from "../app/parts.tsx";
import { save } from "../editor/files.tsx";
import type { Marks } from "../judge/calls.ts";
import { zipOf } from "../stored/archives.ts";

function Table({ table }: Marks) {
  return (
    <div class="marks" tabIndex={0}>
      <table>
        {table.map((cells, row) => {
          const Cell = row === 0 ? "th" : "td";
          return (
            <tr key={row}>
              {cells.map(({ text, isNumber, isGood }, column) => (
                <Cell key={column} class={isNumber ? "number" : ""} data-good={isGood}>
                  {text}
                </Cell>
              ))}
            </tr>
          );
        })}
      </table>
    </div>
  );
}

function Lines({ title, lines }: { title: string; lines: string[] }) {
  if (lines.length === 0) return null;
  return (
    <>
      <h3>{title}</h3>
      <ul>
        {lines.map((line, index) => (
          <li key={index}>
            <Linked text={line} />
          </li>
        ))}
      </ul>
    </>
  );
}

function Files({ name, marks }: { name: string; marks: Marks }) {
  const say = useWords();
  const [failed, setFailed] = useState(false);
  const { html, csv, worksheet, feedback } = marks;
  const saveFeedback = async () => {
    save(`${name}-feedback.zip`, await zipOf(feedback));
    setFailed(false);
  };
  return (
    <>
      <div class="tools">
        <button onClick={() => save(say("reportName", name), html)}>{say("saveReport")}</button>
        <button onClick={() => save(say("csvName", name), csv)}>{say("saveCsv")}</button>
        <button onClick={() => void saveFeedback().catch(() => setFailed(true))}>
          {say("saveFeedback")}
        </button>
        {worksheet && (
          <button onClick={() => save(`${name}-moodle.csv`, worksheet)}>
            {say("saveWorksheet")}
          </button>
        )}
      </div>
      <Alert message={failed ? say("zipFailed") : undefined} />
    </>
  );
}

export function SendBack({ name, marks }: { name: string; marks?: Marks }) {
  const say = useWords();
  return (
    <section class="card" aria-label={say("stepSendBack")}>
      <h2>{say("stepSendBack")}</h2>
      <p role="status">{marks?.counts ?? say("noMarksYet")}</p>
      {marks && (
        <>
          <Files name={name} marks={marks} />
          <Table {...marks} />
          <Lines title={say("toSeeTo")} lines={marks.notes} />
          <Lines title={say("skippedFiles")} lines={marks.skipped} />
        </>
      )}
    </section>
  );
}

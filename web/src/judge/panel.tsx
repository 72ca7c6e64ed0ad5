import { useEffect } from "preact/hooks";
import { useWords } from "../app/context.ts";
import { Alert, DraftNotices } from "../app/parts.tsx";
import { Editor } from "../editor/lazy.ts";
import { type Mark, type Program, programLanguages, type Subject } from "../program/program.ts";
import { keyOf, useDraft } from "../stored/drafts.ts";
import { markOf } from "./findings.tsx";
import "./judge.css";
import { ReportView } from "./report.tsx";
import { type Status, useTask } from "./state.ts";
import type { Task } from "./task.ts";

interface Props {
  subject: Subject;
  program: Program;
  onMarkLine: (mark: Mark | null) => void;
}

function Working({ progress, download }: Status & { is: "working" }) {
  const say = useWords();
  const megabytes = (bytes: number) => Math.round(bytes / 1e6);
  const words = download
    ? say("downloading", megabytes(download.done), megabytes(download.total))
    : (progress?.task ?? say("starting"));
  const fraction = download ? download.done / download.total : (progress?.fraction ?? 0);
  return (
    <label class="working">
      {words}
      {fraction > 0 ? <progress key="known" value={fraction} /> : <progress key="unknown" />}
    </label>
  );
}

function Trouble({ status, onRetry }: { status: Status; onRetry: () => void }) {
  const say = useWords();
  if (status.is === "refused") {
    const { line, message } = status;
    return <Alert message={line ? say("badInput", line, message) : message} />;
  }
  if (status.is !== "offline" && status.is !== "broken") return null;
  return (
    <>
      <Alert
        message={
          status.is === "broken" ? say("runnerFailed", status.message) : say("downloadFailed")
        }
      />
      <button onClick={onRetry}>{say("retry")}</button>
    </>
  );
}

function OwnInput({ problem, input }: { problem: string; input: string }) {
  const say = useWords();
  const draft = useDraft(keyOf.input(problem), input);
  return (
    <>
      <h2>{say("yourInput")}</h2>
      <DraftNotices draft={draft} guestWords={say("guestInput")} />
      <Editor key={draft.isGuest} label={say("yourInput")} text={input} onChange={draft.write} />
    </>
  );
}

export function JudgePanel({ subject, program, onMarkLine }: Props) {
  const say = useWords();
  const { status, task, report, start, stop } = useTask();
  const findings = useDraft(keyOf.findings, "on");
  const { name, zip, input = "" } = subject;
  const { source } = program;
  const fileName = name + programLanguages[program.language].extensions[0];
  const diagnose = findings.text === "on";
  const problem = zip === undefined ? name : undefined;
  const begin = (kind: Task["kind"] = "judge") =>
    start({ kind, problem, fileName, source, diagnose, input: kind === "run" ? input : "" });
  const deciding = status.is === "working" && !report;
  const stale = task?.source !== source || task.fileName !== fileName;
  useEffect(() => onMarkLine(report && !stale ? markOf(report) : null), [report, stale]);

  if (program.language === "java" && !deciding) {
    return (
      <>
        <p>{say("noJava")}</p>
        <pre>{`gabarito judge ${zip ?? name} ${fileName}`}</pre>
      </>
    );
  }
  return (
    <div class="judge">
      <div class="tools">
        {/* One button does both, so that the keyboard's focus stays on it. */}
        <button class="primary" onClick={() => (deciding ? stop() : begin())}>
          {say(deciding ? "stop" : "judge")}
        </button>
        {problem && (
          <button disabled={deciding} onClick={() => begin("run")}>
            {say("runInput")}
          </button>
        )}
        <label class="option">
          <input
            type="checkbox"
            checked={diagnose}
            onChange={() => findings.write(diagnose ? "off" : "on")}
          />
          {say("findLine")}
        </label>
      </div>
      {status.is === "working" && (
        <div class="tools">
          <Working {...status} />
          {report && <button onClick={stop}>{say("stopSearch")}</button>}
        </div>
      )}
      <div role="status">
        {status.is === "idle" && <p class="aside">{say("judgeIntro")}</p>}
        {status.is === "stopped" && <p>{say(report ? "searchStopped" : "stopped")}</p>}
        {report && task && (
          <ReportView report={report} source={task.source} onShowInput={subject.onShowInput} />
        )}
      </div>
      {report && stale && <p class="notice">{say("staleReport")}</p>}
      {report && status.is === "broken" ? (
        <Alert message={say("searchFailed", status.message)} />
      ) : (
        <Trouble status={status} onRetry={() => begin(task?.kind)} />
      )}
      {problem && <OwnInput problem={problem} input={input} />}
    </div>
  );
}

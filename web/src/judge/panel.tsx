import { useEffect, useRef, useState } from "preact/hooks";
import { useWords } from "../app/context.ts";
import { Alert } from "../app/parts.tsx";
import { fileNameOf, type Mark, type Program, type Subject } from "../program/program.ts";
import { keepResult, settingsOf } from "../stored/progress.ts";
import { read, write } from "../stored/store.ts";
import { textOf } from "../stored/versions.ts";
import { markOf } from "./findings.tsx";
import { ReportView } from "./report.tsx";
import { useSession } from "./state.ts";
import { Trouble, Working } from "./status.tsx";
import { callFor, type Task } from "./task.ts";
import { useWarmUp } from "./warm-up.ts";

interface Props {
  subject: Subject;
  problem: Task["problem"];
  program: Program;
  onMarkLine: (mark: Mark | null) => void;
}

export function JudgePanel({ subject, problem, program, onMarkLine }: Props) {
  const say = useWords();
  // Once there is a report, the status is that of the search for the cause.
  const { status, report, start, stop } = useSession<Task["kind"]>();
  const [task, setTask] = useState<Task>();
  const { id, input } = subject;
  const diagnose = read("preference", "findings") !== "off";
  const current = { program, settings: settingsOf(id) };
  const judged = useRef(current);
  const deciding = status.is === "working" && !report;
  const stale = JSON.stringify(judged.current) !== JSON.stringify(current);

  function begin(kind: Task["kind"] = "judge") {
    if (deciding) return;
    judged.current = current;
    textOf(id, program.language).finish();
    if (kind === "run") input.finish();
    const next = {
      kind,
      problem,
      fileName: fileNameOf(typeof problem === "string" ? problem : "main", program.language),
      source: program.source,
      input: kind === "run" ? input.text : "",
      diagnose,
    };
    setTask(next);
    void start(kind, callFor(next));
  }

  const { origin } = textOf(id, program.language);
  const isOwn = origin !== undefined && origin !== "link";
  useWarmUp(program, isOwn && status.is !== "working");
  useEffect(() => onMarkLine(report && !stale ? markOf(report) : null), [report, stale]);
  useEffect(() => {
    if (task?.kind !== "judge" || !report?.verdict || report.verdict === "unknown") return;
    const result = { verdict: report.verdict, points: report.points ?? undefined };
    void keepResult(id, judged.current.program, judged.current.settings, result);
  }, [report]);

  return (
    <div class="judge">
      {/* These two stay in place and keep the focus, so a second click or key does nothing. */}
      <div class="tools">
        <button class="primary" aria-disabled={deciding} onClick={() => begin()}>
          {say("judge")}
        </button>
        <button aria-disabled={deciding} onClick={() => begin("run")}>
          {say("runInput")}
        </button>
        <label class="option">
          <input
            type="checkbox"
            checked={diagnose}
            onChange={() => void write("preference", "findings", diagnose ? "off" : "on")}
          />
          {say("findLine")}
        </label>
      </div>
      {status.is === "working" && (
        <div class="tools">
          <Working {...status} />
          <button onClick={stop}>{say(report ? "stopSearch" : "stop")}</button>
        </div>
      )}
      {report && stale && <p class="notice">{say("staleReport")}</p>}
      <div role="status">
        {status.is === "idle" && <p class="aside">{say("judgeIntro")}</p>}
        {status.is === "stopped" && <p>{say(report ? "searchStopped" : "stopped")}</p>}
        {report && task && (
          <ReportView report={report} source={task.source} takeInput={subject.takeInput} />
        )}
      </div>
      {report && status.is === "broken" ? (
        <Alert message={say("searchFailed", status.message)} />
      ) : (
        <Trouble status={status} onRetry={() => begin(task?.kind)} />
      )}
    </div>
  );
}

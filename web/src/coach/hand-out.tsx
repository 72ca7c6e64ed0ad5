import { useState } from "preact/hooks";
import { useLanguage, useWords } from "../app/context.ts";
import { Alert } from "../app/parts.tsx";
import { save } from "../editor/files.tsx";
import type { Bundle } from "../given/bundle.ts";
import { carriedList, describeList, takeAll } from "../given/list.ts";
import type { TestsGiven } from "../judge/calls.ts";
import { useSession } from "../judge/state.ts";
import { Trouble, Working } from "../judge/status.tsx";
import { zipOf } from "../stored/archives.ts";
import { Step } from "./step.tsx";

export interface CoachsList {
  bundle: Bundle;
  title: string;
  problems: string[];
}

const choices: TestsGiven[] = ["all", "half", "examples"];

function StudentsFile({ bundle }: { bundle: Bundle }) {
  const say = useWords();
  const [tests, setTests] = useState<TestsGiven>("all");
  const [failed, setFailed] = useState(false);
  const { status, start, stop } = useSession<"handOut">();
  async function make() {
    const call = carriedList(bundle).then(({ list, files }) => ({ args: { list, tests }, files }));
    const handed = await start("handOut", call);
    if (handed) save(say("handOutName", bundle.name), await zipOf(await takeAll(handed)));
  }
  function begin() {
    if (status.is === "working") return;
    setFailed(false);
    make().catch(() => setFailed(true));
  }
  return (
    <>
      <div class="tools">
        <label class="option">
          {say("testsGiven")}
          <select
            value={tests}
            onChange={(event) => setTests(event.currentTarget.value as TestsGiven)}
          >
            {choices.map((choice) => (
              <option key={choice} value={choice}>
                {say(`tests-${choice}`)}
              </option>
            ))}
          </select>
        </label>
        <button class="primary" aria-disabled={status.is === "working"} onClick={begin}>
          {say("saveHandOut")}
        </button>
      </div>
      {status.is === "working" && (
        <div class="tools">
          <Working {...status} />
          <button onClick={stop}>{say("stop")}</button>
        </div>
      )}
      <Trouble status={status} onRetry={begin} />
      <Alert message={failed ? say("zipFailed") : undefined} />
      <p class="aside">{say("handOutHelp")}</p>
    </>
  );
}

export function HandOut({
  list,
  onList,
}: {
  list?: CoachsList;
  onList: (list?: CoachsList) => void;
}) {
  const say = useWords();
  const language = useLanguage();
  async function open(bundle: Bundle, signal: AbortSignal) {
    const { result, error } = await describeList(bundle, language, signal);
    if (result && !signal.aborted) {
      onList({ bundle, title: result.title, problems: result.problems.map(({ name }) => name) });
    }
    return error?.message;
  }
  return (
    <Step
      title={say("stepHandOut")}
      help={say("listHelp")}
      onChoose={() => onList()}
      onBundle={open}
    >
      {list && (
        <>
          <p class="notice">
            <strong>{list.title}</strong>: {list.problems.join(", ")}
          </p>
          <StudentsFile bundle={list.bundle} />
        </>
      )}
    </Step>
  );
}

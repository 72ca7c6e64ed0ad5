import { useState } from "preact/hooks";
import { useWords } from "../app/context.ts";
import { OpenButton } from "../editor/files.tsx";
import { type Bundle, unpackWithZips } from "../given/bundle.ts";
import { carriedList } from "../given/list.ts";
import type { Call } from "../judge/session.ts";
import type { useSession } from "../judge/state.ts";
import { Trouble, Working } from "../judge/status.tsx";
import { Step } from "./step.tsx";

async function callFor(problems: Bundle, students: Bundle, sheet?: File): Promise<Call<"mark">> {
  const { list, files } = await carriedList(problems);
  const { listing, bytes } = await unpackWithZips(students, files);
  const isZip = !students.files;
  return {
    args: { list, class: { name: students.name, listing }, isZip, worksheet: sheet?.name },
    bytes: sheet && new Uint8Array(await sheet.arrayBuffer()),
    files: bytes,
  };
}

interface Props {
  list?: Bundle;
  marking: ReturnType<typeof useSession<"mark">>;
}

export function Mark({ list, marking: { status, start, stop, clear } }: Props) {
  const say = useWords();
  const [students, setStudents] = useState<Bundle>();
  const [sheet, setSheet] = useState<File>();
  const isReady = list && students && status.is !== "working";
  const begin = () => isReady && void start("mark", callFor(list, students, sheet));
  const changeStudents = (next?: Bundle): undefined => {
    clear();
    setStudents(next);
  };
  const changeSheet = (next?: File) => {
    clear();
    setSheet(next);
  };
  return (
    <Step
      title={say("stepMark")}
      help={say("classHelp")}
      onChoose={() => changeStudents()}
      onBundle={changeStudents}
    >
      {students && (
        <p class="notice">
          {students.files ? say("fileCount", students.files.length) : students.name}
        </p>
      )}
      <p>{say("worksheetHelp")}</p>
      <div class="tools">
        <OpenButton label={say("openWorksheet")} onFiles={([file]) => changeSheet(file)} />
        {sheet && (
          <button class="quiet" onClick={() => changeSheet()}>
            {say("removeNamed", sheet.name)}
          </button>
        )}
      </div>
      <div class="tools">
        <button class="primary" aria-disabled={!isReady} onClick={begin}>
          {say("markClass")}
        </button>
      </div>
      {status.is === "working" && (
        <>
          <div class="tools">
            <Working {...status} />
            <button onClick={stop}>{say("stop")}</button>
          </div>
          <p class="aside">{say("markingHelp")}</p>
        </>
      )}
      {status.is === "stopped" && <p>{say("markingStopped")}</p>}
      <Trouble status={status} onRetry={begin} />
    </Step>
  );
}

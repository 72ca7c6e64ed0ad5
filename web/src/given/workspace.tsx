import { useEffect, useState } from "preact/hooks";
import { useLanguage, useWords } from "../app/context.ts";
import { Alert } from "../app/parts.tsx";
import { givenTests } from "../app/route.ts";
import { DropZone, OpenButton } from "../editor/files.tsx";
import type { Tests } from "../judge/calls.ts";
import { startJudge } from "../judge/client.ts";
import { useProgram } from "../program/program.ts";
import { ProgramSection } from "../program/section.tsx";
import { DownloadError } from "../run/tools.ts";
import { openTests } from "./zip.ts";

const tolerances = [1e-2, 1e-3, 1e-4, 1e-6, 1e-9];

/** Neither of the two while the zip is being read. */
function useTests(zip: File | undefined, tolerance: number | undefined) {
  const say = useWords();
  const language = useLanguage();
  const [opened, setOpened] = useState<{ tests?: Tests; complaint?: string }>({});
  useEffect(() => {
    if (!zip) return;
    const overtaken = new AbortController();
    const { signal } = overtaken;
    const open = async () => {
      await startJudge(() => undefined, signal);
      const reply = await openTests(zip, { language, tolerance }, signal);
      if (reply?.result) return { tests: reply.result };
      return { complaint: `${zip.name}: ${reply?.error?.message ?? say("notAZip")}` };
    };
    setOpened({});
    void open()
      .catch((error: unknown) => ({
        complaint: say(error instanceof DownloadError ? "downloadFailed" : "unreadable"),
      }))
      .then((next) => signal.aborted || setOpened(next));
    return () => overtaken.abort();
  }, [zip, tolerance]);
  return opened;
}

/** Any other problem, as a zip of its tests. */
export function GivenWorkspace() {
  const say = useWords();
  const language = useLanguage();
  const writing = useProgram(givenTests);
  const [zip, setZip] = useState<File>();
  const [tolerance, setTolerance] = useState<number>();
  const { tests, complaint } = useTests(zip, tolerance);
  const decimal = (n: number) => n.toLocaleString(language, { maximumFractionDigits: 9 });

  return (
    <div class="stack given">
      <div class="heading">
        <h1>{say("otherProblem")}</h1>
      </div>
      <DropZone onFile={setZip}>
        <div class="tools">
          <h2>{say("tests")}</h2>
          <label class="option">
            {say("tolerance")}
            <select
              onChange={({ currentTarget }) =>
                setTolerance(tolerances[currentTarget.selectedIndex - 1])
              }
            >
              <option>{say("usualTolerance")}</option>
              {tolerances.map((value) => (
                <option key={value}>{decimal(value)}</option>
              ))}
            </select>
          </label>
          <OpenButton label={say("openZip")} onFile={setZip} />
        </div>
        <p class="aside">{say("zipHelp")}</p>
        <div role="status">
          {zip && !complaint && (
            <p class="notice">
              {tests
                ? say(
                    "zipHolds",
                    zip.name,
                    tests.tests,
                    tests.subtasks,
                    decimal(tests.seconds),
                    tests.megabytes,
                  )
                : say("readingZip", zip.name)}
            </p>
          )}
        </div>
        <Alert message={complaint} />
      </DropZone>
      {zip && tests && (
        <div id="program">
          <ProgramSection subject={{ name: givenTests, zip: zip.name }} writing={writing} />
        </div>
      )}
    </div>
  );
}

import { useWords } from "../app/context.ts";
import { Alert } from "../app/parts.tsx";
import "./judge.css";
import type { Status } from "./state.ts";

export function Working({ progress, download }: Status & { is: "working" }) {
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

export function Trouble({ status, onRetry }: { status: Status; onRetry: () => void }) {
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

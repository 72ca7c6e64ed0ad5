import { useEffect, useRef, useState } from "preact/hooks";
import { useLanguage } from "../app/context.ts";
import { DownloadError } from "../run/tools.ts";
import type { Progress, Report } from "./calls.ts";
import { perform, type Task, translate } from "./task.ts";

export type Status =
  | { is: "idle" | "done" | "stopped" | "offline" }
  | { is: "working"; progress?: Progress; download?: { done: number; total: number } }
  | { is: "refused" | "broken"; message: string; line?: number };

/** Once there is a report, the status is that of the search for the cause. */
interface State {
  status: Status;
  task?: Task;
  report?: Report;
}

/** One task at a time. Leaving the problem stops it. */
export function useTask() {
  const language = useLanguage();
  const latest = useRef(language);
  latest.current = language;
  const [state, setState] = useState<State>({ status: { is: "idle" } });
  const running = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => running.current?.abort(), []);

  useEffect(() => {
    if (!state.report) return;
    void translate(language).then((report) =>
      setState((now) => (now.task === state.task && report ? { ...now, report } : now)),
    );
  }, [language]);

  function start(task: Task) {
    running.current?.abort();
    const controller = (running.current = new AbortController());
    const { signal } = controller;
    const show = (change: Partial<State>) => {
      if (!signal.aborted) setState((now) => ({ ...now, ...change }));
    };
    let progress: Progress | undefined;
    setState({ task, status: { is: "working" } });
    perform(task, {
      signal,
      language: () => latest.current,
      onProgress: (next) => show({ status: { is: "working", progress: (progress = next) } }),
      onDownload(done, total) {
        const download = done < total ? { done, total } : undefined;
        show({ status: { is: "working", progress, download } });
      },
      onReport: (report) => show({ report }),
    }).then(
      (refusal) => show({ status: refusal ? { is: "refused", ...refusal } : { is: "done" } }),
      (error: unknown) => {
        const offline = error instanceof DownloadError;
        show({ status: offline ? { is: "offline" } : { is: "broken", message: String(error) } });
        controller.abort(); // its other runs
      },
    );
  }

  function stop() {
    running.current?.abort();
    setState((now) => ({ ...now, status: { is: "stopped" } }));
  }

  return { ...state, start, stop };
}

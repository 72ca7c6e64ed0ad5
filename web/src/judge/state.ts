import { useEffect, useRef, useState } from "preact/hooks";
import { useLanguage } from "../app/context.ts";
import { DownloadError } from "../run/tools.ts";
import type { Progress, Sessions } from "./calls.ts";
import { type Call, Session } from "./session.ts";

export type Status =
  | { is: "idle" | "done" | "stopped" | "offline" }
  | { is: "working"; progress?: Progress; download?: { done: number; total: number } }
  | { is: "refused" | "broken"; message: string; line?: number };

/** One session at a time, with its report in the reader's language. Leaving the screen stops it. */
export function useSession<Name extends keyof Sessions>() {
  type Report = Sessions[Name]["report"];
  interface State {
    status: Status;
    report?: Report;
  }
  const language = useLanguage();
  const latest = useRef(language);
  latest.current = language;
  const [state, setState] = useState<State>({ status: { is: "idle" } });
  const current = useRef<{ session: Session<Name>; running: AbortController }>(undefined);

  function forget() {
    current.current?.running.abort();
    current.current?.session.forget();
    current.current = undefined;
  }
  useEffect(() => forget, []);

  useEffect(() => {
    const asked = current.current;
    if (!state.report) return;
    void asked?.session.report(language).then((report) => {
      if (report && asked === current.current) setState((now) => ({ ...now, report }));
    });
  }, [language]);

  /** Gives the last report, if it gets that far. */
  async function start(name: Name, call: Promise<Call<Name>>): Promise<Report | undefined> {
    forget();
    const running = new AbortController();
    const { signal } = running;
    const show = (change: Partial<State>) => {
      if (!signal.aborted) setState((now) => ({ ...now, ...change }));
    };
    let progress: Progress | undefined;
    const session = new Session(name, {
      signal,
      language: () => latest.current,
      onProgress: (next) => show({ status: { is: "working", progress: (progress = next) } }),
      onDownload(done, total) {
        const download = done < total ? { done, total } : undefined;
        show({ status: { is: "working", progress, download } });
      },
      onReport: (report) => show({ report }),
    });
    current.current = { session, running };
    setState({ status: { is: "working" } });
    try {
      const { result, error } = await session.run(await call);
      show({ status: error ? { is: "refused", ...error } : { is: "done" } });
      return result;
    } catch (error) {
      const offline = error instanceof DownloadError;
      show({ status: offline ? { is: "offline" } : { is: "broken", message: String(error) } });
      return undefined;
    } finally {
      running.abort(); // its workers
    }
  }

  function stop() {
    current.current?.running.abort();
    setState((now) => ({ ...now, status: { is: "stopped" } }));
  }

  function clear() {
    forget();
    setState({ status: { is: "idle" } });
  }

  return { ...state, start, stop, clear };
}

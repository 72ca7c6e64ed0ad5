import { useEffect, useRef, useState } from "preact/hooks";
import { useLanguage, useWords } from "../app/context.ts";
import { Alert } from "../app/parts.tsx";
import { OpenButton } from "../editor/files.tsx";
import { DownloadError } from "../run/tools.ts";
import { bundleOf } from "./bundle.ts";

type Source = File[] | DataTransfer;

interface Status {
  busy?: boolean;
  note?: string;
  complaint?: string;
}

/** Opens a problem or saved work. */
export function useOpening() {
  const say = useWords();
  const language = useLanguage();
  const [status, setStatus] = useState<Status>({});
  const running = useRef<AbortController>(undefined);

  async function take(source: Source, signal: AbortSignal): Promise<Status> {
    const bundle = await bundleOf(source); // before anything else, while a drop can still be read
    const { shelve } = await import("../stored/shelve.ts");
    const { note, complaint, next } = await shelve(bundle, language, signal, say);
    if (next) location.assign(next);
    return { note, complaint };
  }

  async function open(source: Source) {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    setStatus({ busy: true });
    const outcome = await take(source, signal).catch((error: unknown): Status => {
      return { complaint: say(error instanceof DownloadError ? "downloadFailed" : "unreadable") };
    });
    if (signal.aborted) return;
    setStatus(outcome);
  }

  useEffect(() => () => running.current?.abort(), []);
  return { ...status, open: (source: Source) => void open(source) };
}

export function OpeningStatus({ busy, note, complaint }: Status) {
  const say = useWords();
  const place = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (busy ?? note ?? complaint) place.current?.scrollIntoView({ block: "nearest" });
  }, [busy, note, complaint]);
  return (
    <div ref={place} class="opening">
      <div role="status">{(busy ?? note) && <p class="notice">{note ?? say("opening")}</p>}</div>
      <Alert message={complaint} />
    </div>
  );
}

export function OpenCard({ open }: { open: (files: File[]) => void }) {
  const say = useWords();
  return (
    <section class="card open">
      <h2>{say("otherProblem")}</h2>
      <p>{say("openHelp")}</p>
      <div class="tools">
        <OpenButton label={say("openZip")} onFiles={open} />
        <OpenButton label={say("openFolder")} onFiles={open} folder />
      </div>
    </section>
  );
}

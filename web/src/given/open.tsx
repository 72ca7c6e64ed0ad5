import { useEffect, useRef, useState } from "preact/hooks";
import { useLanguage, useWords } from "../app/context.ts";
import { Alert } from "../app/parts.tsx";
import { home } from "../app/route.ts";
import { OpenButton } from "../editor/files.tsx";
import { DownloadError } from "../run/tools.ts";
import { bundleOf } from "./bundle.ts";

/** The words for what was thrown while files were being opened. */
export const whyNotOpened = (error: unknown) =>
  error instanceof DownloadError ? "downloadFailed" : "unreadable";

type Source = File[] | DataTransfer | string;

interface Status {
  busy?: boolean;
  note?: string;
  complaint?: string;
}

async function download(address: string, signal: AbortSignal) {
  const url = new URL(address, location.href);
  const response = await fetch(url, { signal, cache: "no-cache", referrerPolicy: "no-referrer" });
  if (!response.ok) throw new Error(response.statusText);
  const name = decodeURIComponent(url.pathname.slice(url.pathname.lastIndexOf("/") + 1));
  return new File([await response.blob()], name);
}

/** Opens a problem, a list or saved work: from files, a drop, or the address in a link. */
export function useOpening(linked?: string) {
  const say = useWords();
  const language = useLanguage();
  const [status, setStatus] = useState<Status>({});
  const running = useRef<AbortController>(undefined);

  async function take(source: Source, signal: AbortSignal): Promise<Status> {
    if (typeof source === "string") {
      const file = await download(source, signal).catch(() => undefined);
      return file ? take([file], signal) : { complaint: say("listNotFetched", source) };
    }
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
      return { complaint: say(whyNotOpened(error)) };
    });
    if (signal.aborted) return;
    setStatus(outcome);
    if (typeof source === "string" && outcome.note) location.replace(home);
  }

  useEffect(() => void (linked && open(linked)), [linked]);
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

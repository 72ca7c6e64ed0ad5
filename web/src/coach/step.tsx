import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { useWords } from "../app/context.ts";
import { DropZone, OpenButton } from "../editor/files.tsx";
import { type Bundle, bundleOf } from "../given/bundle.ts";
import { OpeningStatus, whyNotOpened } from "../given/open.tsx";

interface Props {
  title: string;
  help: string;
  /** What was here before no longer counts. */
  onChoose: () => void;
  /** May give a complaint. The signal says that another has been chosen since. */
  onBundle: (bundle: Bundle, signal: AbortSignal) => Promise<string | undefined> | undefined;
  children: ComponentChildren;
}

/** A card that takes a zip, a folder or loose files. */
export function Step({ title, help, onChoose, onBundle, children }: Props) {
  const say = useWords();
  const [status, setStatus] = useState<{ busy?: boolean; complaint?: string }>({});
  const running = useRef<AbortController>(undefined);
  function open(source: File[] | DataTransfer) {
    running.current?.abort();
    const { signal } = (running.current = new AbortController());
    onChoose();
    setStatus({ busy: true });
    void bundleOf(source)
      .then((bundle) => (signal.aborted ? undefined : onBundle(bundle, signal)))
      .catch((error: unknown) => say(whyNotOpened(error)))
      .then((complaint) => signal.aborted || setStatus({ complaint }));
  }
  return (
    <DropZone class="card" aria-label={title} onDrop={open}>
      <h2>{title}</h2>
      <p>{help}</p>
      <div class="tools">
        <OpenButton label={say("openFiles")} onFiles={open} multiple />
        <OpenButton label={say("openFolder")} onFiles={open} folder />
      </div>
      <OpeningStatus {...status} />
      {children}
    </DropZone>
  );
}

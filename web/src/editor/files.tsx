import type { ComponentChildren } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { Page, useWords } from "../app/context.ts";
import { call } from "../core/client.ts";

/** Reads a file as bytes, for the core to decode. `take` may give a complaint of its own. */
export function useOpener(take: (text: string, name: string) => string | undefined) {
  const say = useWords();
  const { language, mostMegabytes } = useContext(Page);
  const [complaint, setComplaint] = useState<string>();
  const read = async (file: File) => {
    // One byte too many is enough for the core to refuse it.
    const bytes = new Uint8Array(await file.slice(0, mostMegabytes * 2 ** 20 + 1).arrayBuffer());
    const { result, error } = await call("decode", { language }, bytes);
    return result === undefined
      ? error?.message
      : take(result.replaceAll(/\r\n?/g, "\n"), file.name);
  };
  return {
    complaint,
    forget: () => setComplaint(undefined),
    open: (file: File) => void read(file).then(setComplaint, () => setComplaint(say("unreadable"))),
  };
}

interface Props {
  onFile: (file: File) => void;
}

export function OpenButton({ onFile, label }: Props & { label?: string }) {
  const say = useWords();
  const chooser = useRef<HTMLInputElement>(null);
  return (
    <>
      <button onClick={() => chooser.current?.click()}>{label ?? say("open")}</button>
      <input
        ref={chooser}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onFile(file);
          currentTarget.value = ""; // so that the same file can be opened again
        }}
      />
    </>
  );
}

/** A card that takes a dropped file before the editor inside it does, which would assume UTF-8. */
export function DropZone({ onFile, children }: Props & { children: ComponentChildren }) {
  return (
    <section
      class="card"
      onDragOver={(event) => event.preventDefault()}
      onDropCapture={(event) => {
        const file = event.dataTransfer?.files[0];
        if (!file) return;
        event.preventDefault();
        event.stopPropagation();
        onFile(file);
      }}
    >
      {children}
    </section>
  );
}

export function save(name: string, text: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text]));
  link.download = name;
  link.click();
  URL.revokeObjectURL(link.href);
}

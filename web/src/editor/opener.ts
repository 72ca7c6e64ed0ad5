import { useContext, useState } from "preact/hooks";
import { Page, useWords } from "../app/context.ts";
import { call } from "../core/client.ts";
import { attempt } from "../stored/journal.ts";

/** Neither UTF-8 nor UTF-16 with its mark. Dev-C++ and an old Notepad save such files. */
function isLatin1(bytes: Uint8Array) {
  const isUtf16 = ["255,254", "254,255"].includes(bytes.subarray(0, 2).join());
  return !isUtf16 && !attempt(() => [new TextDecoder("utf-8", { fatal: true }).decode(bytes)]);
}

/** Reads a file as the core does. `take` may give a complaint of its own. */
export function useOpener(take: (text: string, name: string) => string | undefined) {
  const say = useWords();
  const { language, mostMegabytes } = useContext(Page);
  const [outcome, setOutcome] = useState<{ busy?: true; complaint?: string; note?: string }>({});
  const read = async (file: File) => {
    // One byte too many is enough for the core to refuse it.
    const bytes = new Uint8Array(await file.slice(0, mostMegabytes * 2 ** 20 + 1).arrayBuffer());
    const { result, error } = await call("decode", { language }, bytes);
    if (result === undefined) return { complaint: error?.message };
    const latin1 = isLatin1(bytes);
    const text = latin1 ? new TextDecoder("latin1").decode(bytes) : result;
    const complaint = take(text.replaceAll(/\r\n?/g, "\n"), file.name);
    return { complaint, note: latin1 && !complaint ? say("latin1", file.name) : undefined };
  };
  return {
    ...outcome,
    forget: () => setOutcome({}),
    open(file?: File) {
      if (!file) return;
      setOutcome({ busy: true });
      read(file).then(setOutcome, () => setOutcome({ complaint: say("unreadable") }));
    },
  };
}

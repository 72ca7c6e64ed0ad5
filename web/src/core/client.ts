import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Calls, Language, Reply } from "./calls.ts";
import { send } from "./send.ts";

const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });

type Arguments<Name extends keyof Calls> = Calls[Name]["takes"] & { language: Language };
type Answer<Name extends keyof Calls> = Reply<Calls[Name]["gives"]>;

/** Asks the core, which runs in a worker. Never rejects: a refusal comes as `error`. */
export function call<Name extends keyof Calls>(
  name: Name,
  args: Arguments<Name>,
  bytes: string | Uint8Array = "",
): Promise<Answer<Name>> {
  return send(worker, [name, JSON.stringify(args), bytes]);
}

/**
 * Keeps a call's answer up to date. The last result stays while a newer one is on its way or is
 * refused. Requests that were overtaken while the core was busy are never made.
 */
export function useCall<Name extends keyof Calls>(
  name: Name,
  args: Arguments<Name>,
  bytes = "",
): Answer<Name> {
  const [answer, setAnswer] = useState<Answer<Name>>({});
  const queue = useRef(Promise.resolve());
  const json = JSON.stringify(args);
  useLayoutEffect(() => {
    const overtaken = new AbortController();
    const wanted = () => !overtaken.signal.aborted;
    queue.current = queue.current.then(async () => {
      if (!wanted()) return;
      const reply = await send<Calls[Name]["gives"]>(worker, [name, json, bytes]);
      if (wanted()) setAnswer(({ result }) => ({ result, ...reply }));
    });
    return () => overtaken.abort();
  }, [name, json, bytes]);
  return answer;
}

// The judge is a module of its own, in a worker of its own, and is downloaded on first use.
import type { Language, Reply } from "../core/calls.ts";
import { send } from "../core/send.ts";
import { fetchScript, fetchTools, type OnDownload, workerOf } from "../run/tools.ts";
import type { JudgeCalls } from "./calls.ts";
import script from "./worker.ts?worker&url";

let worker: Worker | undefined;

/** Throws a DownloadError, or the signal's reason. */
export async function startJudge(onDownload: OnDownload, signal: AbortSignal): Promise<void> {
  const packs = await fetchTools(["judge"], onDownload, signal);
  const code = await fetchScript(script);
  if (worker) return;
  worker = workerOf(code);
  worker.postMessage(packs);
}

export function askJudge<Name extends keyof JudgeCalls>(
  name: Name,
  args: JudgeCalls[Name]["takes"] & { language: Language },
  bytes: string | Uint8Array = "",
  files?: Blob,
): Promise<Reply<JudgeCalls[Name]["gives"]>> {
  if (!worker) return Promise.resolve({ error: { message: "the judge has not been started" } });
  return send(worker, [name, JSON.stringify(args), bytes, files]);
}

/** Bytes that the core has handed over. Each can be taken once. */
export async function take(address: string): Promise<Blob> {
  const blob = await (await fetch(address)).blob();
  URL.revokeObjectURL(address);
  return blob;
}

// What a language needs to work with no connection: the page itself, the judge and its tools.
import { languages, toolsOf } from "../run/languages.ts";
import { DownloadError, type OnDownload, sizeOf, storeTools, unstored } from "../run/tools.ts";
import type { Dialect } from "../run/types.ts";

export const dialects = Object.keys(languages) as Dialect[];
export const canStore = "serviceWorker" in navigator;

export interface Holding {
  stored: boolean;
  /** Of the tools still to be downloaded. */
  bytes: number;
}

export async function holdingOf(dialect: Dialect): Promise<Holding> {
  const bytes = sizeOf(await unstored(toolsOf(dialect)));
  const page = await caches.match("index.html", { ignoreVary: true }).catch(() => undefined);
  return { stored: bytes === 0 && page !== undefined, bytes };
}

/** The service worker does it by itself on a first visit. This waits for it, or tries again. */
async function storePage() {
  const { installing } = await navigator.serviceWorker
    .register("service-worker.js")
    .catch((error: unknown) => {
      throw error instanceof TypeError ? new DownloadError("service-worker.js") : error;
    });
  if (installing?.state !== "installing") return;
  await new Promise((settled) => installing.addEventListener("statechange", settled));
}

/** Throws a DownloadError, or the browser's refusal to keep it. */
export async function store(dialect: Dialect, onDownload: OnDownload) {
  await storeTools(toolsOf(dialect), onDownload);
  await storePage();
  if (!(await holdingOf(dialect)).stored) throw new DownloadError("index.html");
}

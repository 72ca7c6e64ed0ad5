import { useEffect, useState } from "preact/hooks";
import { useWords } from "../app/context.ts";
import { Alert } from "../app/parts.tsx";
import { programLanguages } from "../program/program.ts";
import { DownloadError } from "../run/tools.ts";
import type { Dialect } from "../run/types.ts";
import "./offline.css";
import { canStore, dialects, type Holding, holdingOf, store } from "./store.ts";

const megabytes = (bytes: number) => Math.ceil(bytes / 1e6);

function Languages() {
  const say = useWords();
  const [holdings, setHoldings] = useState<(Holding & { dialect: Dialect })[]>([]);
  const [work, setWork] = useState<{ dialect: Dialect; done: number }>();
  const [trouble, setTrouble] = useState<string>();
  const refresh = () =>
    Promise.all(dialects.map(async (dialect) => ({ dialect, ...(await holdingOf(dialect)) }))).then(
      setHoldings,
    );
  useEffect(() => {
    void refresh();
    void navigator.serviceWorker.ready.then(refresh);
  }, []);

  // It goes on if the student leaves for a problem meanwhile.
  async function begin(dialect: Dialect) {
    setTrouble(undefined);
    setWork({ dialect, done: 0 });
    await store(dialect, (done) => setWork({ dialect, done })).catch((error: unknown) =>
      setTrouble(error instanceof DownloadError ? say("offlineFailed") : say("offlineRefused")),
    );
    await refresh();
    setWork(undefined);
  }

  return (
    <>
      <div class="tools">
        {holdings.map(({ dialect, stored, bytes }) => {
          const { name } = programLanguages[dialect];
          const size = Math.max(megabytes(bytes), 1);
          const idle = !stored && !work;
          return (
            // A disabled button would drop the keyboard's focus.
            <button
              key={dialect}
              class={stored ? "stored" : ""}
              aria-disabled={!idle}
              onClick={() => idle && void begin(dialect)}
            >
              {work?.dialect === dialect
                ? say("offlineStoring", name, megabytes(work.done), size)
                : stored
                  ? say("offlineStored", name)
                  : say("offlineStore", name, size)}
            </button>
          );
        })}
      </div>
      <Alert message={trouble} />
    </>
  );
}

export function Offline() {
  const say = useWords();
  return (
    <section class="card offline screen-only">
      <h2>{say("offline")}</h2>
      <p>{canStore ? say("offlineIntro") : say("offlineUnable")}</p>
      {canStore && <Languages />}
    </section>
  );
}

import { useState } from "preact/hooks";
import { OpenButton, save } from "../editor/files.tsx";
import { eraseEverything } from "../stored/store.ts";
import { useWords } from "./context.ts";
import { Alert, DialogButton } from "./parts.tsx";

const archives = () => import("../stored/archives.ts");

export function SaveEverything() {
  const say = useWords();
  const [failed, setFailed] = useState(false);
  const saveAll = async () => {
    const day = new Date().toLocaleDateString("sv"); // which is written YYYY-MM-DD
    save(`gabarito-${day}.zip`, await (await archives()).workFile());
    setFailed(false);
  };
  return (
    <>
      <button onClick={() => void saveAll().catch(() => setFailed(true))}>{say("saveAll")}</button>
      <Alert message={failed ? say("notSaved") : undefined} />
    </>
  );
}

function Erase() {
  const say = useWords();
  const [failed, setFailed] = useState(false);
  return (
    <>
      <p>{say("eraseHelp")}</p>
      <div class="tools">
        <SaveEverything />
        <button class="danger" onClick={() => void eraseEverything().catch(() => setFailed(true))}>
          {say("eraseAll")}
        </button>
      </div>
      <Alert message={failed ? say("notErased") : undefined} />
    </>
  );
}

export function Backup() {
  const say = useWords();
  const [outcome, setOutcome] = useState<string>();
  const load = async (file: File) => {
    setOutcome(undefined);
    const loading = archives().then(({ loadWork }) => loadWork(file));
    setOutcome(await loading.catch(() => "notLoaded"));
  };
  const loaded = outcome === "workLoaded";
  return (
    <section class="card backup">
      <h2>{say("yourWork")}</h2>
      <p>{say("workHelp")}</p>
      <div class="tools">
        <SaveEverything />
        <OpenButton label={say("loadAll")} onFiles={([file]) => void load(file)} />
        <DialogButton label={say("leavePc")} title={say("eraseAll")}>
          <Erase />
        </DialogButton>
      </div>
      <div role="status">{loaded && <p class="notice">{say(outcome)}</p>}</div>
      <Alert message={outcome && !loaded ? say(outcome) : undefined} />
    </section>
  );
}

import { DropZone } from "../editor/files.tsx";
import { OpenCard, OpeningStatus, useOpening } from "../given/open.tsx";
import { Offline } from "../offline/offline.tsx";
import { bestResult, hasProgram, hintsTaken } from "../stored/progress.ts";
import { eraseWork, removeList, removePackage } from "../stored/shelf.ts";
import { Backup } from "./backup.tsx";
import { useTitle, useWords } from "./context.ts";
import { HandIn } from "./hand-in.tsx";
import { DialogButton } from "./parts.tsx";
import type { Group, Listed } from "./problems.ts";
import { Badge } from "./result.tsx";
import { address, coach } from "./route.ts";

function Remove(props: { name: string; question: string; onRemove: () => Promise<unknown> }) {
  const say = useWords();
  const { name, question, onRemove } = props;
  return (
    <button
      class="quiet"
      aria-label={say("removeNamed", name)}
      onClick={() => confirm(say(question, name)) && void onRemove()}
    >
      {say("remove")}
    </button>
  );
}

function Row({ listed: { id, title, kind }, inList }: { listed: Listed; inList: boolean }) {
  const say = useWords();
  const [started, hints] = [hasProgram(id), hintsTaken(id)];
  return (
    <li>
      <a href={address(id, started ? "program" : "statement")}>{title}</a>
      {hints > 0 && <span class="badge">{say("hintsTaken", hints)}</span>}
      <Badge result={bestResult(id)} otherwise={say(started || hints ? "started" : "notStarted")} />
      {!inList && kind === "package" && (
        <Remove name={title} question="askRemove" onRemove={() => removePackage(id)} />
      )}
      {!inList && kind === "removed" && (
        <Remove name={title} question="askErase" onRemove={() => eraseWork(id)} />
      )}
    </li>
  );
}

function GroupCard({ group: { name, problems, list } }: { group: Group }) {
  const say = useWords();
  const solved = problems.filter(({ id }) => bestResult(id)?.verdict === "AC").length;
  return (
    <section class="card group" aria-label={name}>
      <div class="tools">
        <h2>{name}</h2>
        <span class="count">{say("solvedOf", solved, problems.length)}</span>
      </div>
      <ul class="rows">
        {problems.map((listed) => (
          <Row key={listed.id} listed={listed} inList={!!list} />
        ))}
      </ul>
      {list?.keepsTestsBack && <p class="count">{say("testsKeptBack")}</p>}
      {list && (
        <div class="tools">
          <DialogButton label={say("handIn")} title={name}>
            <HandIn list={list} />
          </DialogButton>
          <Remove name={name} question="askRemove" onRemove={() => removeList(list)} />
        </div>
      )}
    </section>
  );
}

export function Home({ groups, linkedList }: { groups: Group[]; linkedList?: string }) {
  const say = useWords();
  const opening = useOpening(linkedList);
  useTitle(say("problems"));
  return (
    <DropZone class="home" onDrop={opening.open}>
      <h1>{say("welcome")}</h1>
      <p class="lead">
        {say("about")} {say("areYouCoach")} <a href={coach}>{say("coachTitle")}</a>
      </p>
      <OpeningStatus {...opening} />
      <div class="columns wide-first">
        <div class="stack">
          {groups.map((group) => (
            <GroupCard key={group.list?.id ?? group.name} group={group} />
          ))}
        </div>
        <div class="stack">
          <OpenCard open={opening.open} />
          <Backup />
          <Offline />
        </div>
      </div>
    </DropZone>
  );
}

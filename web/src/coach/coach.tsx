// A coach's week. All of it stays in memory, so no solution or mark is left in the browser.
import { useEffect, useState } from "preact/hooks";
import { useTitle, useWords } from "../app/context.ts";
import { home } from "../app/route.ts";
import { useSession } from "../judge/state.ts";
import "./coach.css";
import { type CoachsList, HandOut } from "./hand-out.tsx";
import { Mark } from "./mark.tsx";
import { SendBack } from "./send-back.tsx";

const askFirst = (event: Event) => event.preventDefault();

export function Coach() {
  const say = useWords();
  const [list, setList] = useState<CoachsList>();
  const marking = useSession<"mark">();
  useTitle(say("coachTitle"));
  useEffect(() => {
    if (marking.status.is !== "idle") addEventListener("beforeunload", askFirst);
    return () => removeEventListener("beforeunload", askFirst);
  }, [marking.status.is]);

  const changeList = (next?: CoachsList) => {
    marking.clear();
    setList(next);
  };
  return (
    <div class="coach">
      <a class="back" href={home}>
        {say("problems")}
      </a>
      <h1>{say("coachTitle")}</h1>
      <p class="lead">
        {say("coachIntro")}{" "}
        <a href={say("coachManual")} target="_blank">
          {say("coachHelp")}
        </a>
      </p>
      <div class="stack">
        <div class="columns">
          <HandOut list={list} onList={changeList} />
          <Mark list={list?.bundle} marking={marking} />
        </div>
        <SendBack name={list?.bundle.name ?? ""} marks={marking.report} />
      </div>
    </div>
  );
}

import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { isRefused } from "../stored/store.ts";
import { SaveEverything } from "./backup.tsx";
import { BuiltInWorkspace } from "./built-in.tsx";
import { Page, useWords } from "./context.ts";
import { Home } from "./home.tsx";
import { Alert, lazy } from "./parts.tsx";
import { useGroups } from "./problems.ts";
import { coach, home, useRoute } from "./route.ts";

const GivenWorkspace = lazy(async () => (await import("../given/workspace.tsx")).GivenWorkspace);
const Coach = lazy(async () => (await import("../coach/coach.tsx")).Coach);

export function Shell({ onSwitchLanguage }: { onSwitchLanguage: () => void }) {
  const say = useWords();
  const { language, problems } = useContext(Page);
  const route = useRoute(problems.map(({ name }) => name));
  const groups = useGroups();
  const group = groups.find(({ problems }) => problems.some(({ id }) => id === route.problem));
  const listed = group?.problems.find(({ id }) => id === route.problem);
  const Workspace = listed?.kind === "built-in" ? BuiltInWorkspace : GivenWorkspace;

  // A new screen starts at its top, for the eye and for the keyboard.
  const main = useRef<HTMLElement>(null);
  const screen = route.isCoach ? coach : listed?.id;
  const shown = useRef(screen);
  useLayoutEffect(() => {
    if (shown.current === screen) return;
    shown.current = screen;
    main.current?.focus();
    scrollTo(0, 0);
  }, [screen]);

  return (
    <>
      <header class="top">
        <a class="brand" href={home}>
          gabarito
        </a>
        <p class="tagline">{say("tagline")}</p>
        <button class="quiet" lang={language === "pt" ? "en" : "pt-BR"} onClick={onSwitchLanguage}>
          {say("otherLanguage")}
        </button>
      </header>
      <main ref={main} tabIndex={-1}>
        {isRefused() && (
          <div class="notice bad storage">
            <p role="alert">{say("storageFull")}</p>
            <SaveEverything />
          </div>
        )}
        <Alert message={route.complaint && say(route.complaint)} />
        {group && listed ? (
          <Workspace key={listed.id + listed.kind} place={{ group, listed, ...route }} />
        ) : route.isCoach ? (
          <Coach />
        ) : (
          <Home groups={groups} linkedList={route.list} />
        )}
      </main>
      <footer>
        {say("privacy")} <a href={say("pageManual")}>{say("manual")}</a> ·{" "}
        <a href="licences.txt">{say("licences")}</a>
      </footer>
    </>
  );
}

import { useEffect } from "preact/hooks";
import type { Catalogue } from "../core/calls.ts";
import { useCall } from "../core/client.ts";
import { Offline } from "../offline/offline.tsx";
import { useLanguage, useWords } from "./context.ts";
import { Alert, lazy } from "./parts.tsx";
import { address, givenTests, useRoute } from "./route.ts";
import { Workspace } from "./workspace.tsx";

const GivenWorkspace = lazy(async () => (await import("../given/workspace.tsx")).GivenWorkspace);

interface Props {
  problems: Catalogue["problems"];
  onSwitchLanguage: () => void;
}

export function Shell({ problems, onSwitchLanguage }: Props) {
  const say = useWords();
  const language = useLanguage();
  const route = useRoute(problems.map(({ name }) => name));
  const given = { name: givenTests, title: say("otherProblem") };
  const ours = problems.find(({ name }) => name === route.problem) ?? problems[0];
  const current = route.problem === givenTests ? given : ours;
  const problem = useCall("describe", { language, problem: ours.name }).result;
  useEffect(() => {
    document.title = `${current.title} · gabarito`;
  }, [current.title]);

  return (
    <>
      <header class="top">
        <p class="brand">gabarito</p>
        <p class="tagline">{say("tagline")}</p>
        <button class="quiet" lang={language === "pt" ? "en" : "pt-BR"} onClick={onSwitchLanguage}>
          {say("otherLanguage")}
        </button>
        <nav class="problems" aria-label={say("problems")}>
          {[...problems, given].map(({ name, title }) => (
            <a key={name} href={address(name, "statement")} aria-current={name === current.name}>
              {title}
            </a>
          ))}
        </nav>
      </header>
      <main>
        <Alert message={route.complaint && say(route.complaint)} />
        {current === given && <GivenWorkspace />}
        {problem?.name === current.name && (
          <Workspace
            key={problem.name}
            problem={problem}
            title={current.title}
            section={route.section}
          />
        )}
        <Offline />
      </main>
      <footer>
        {say("privacy")} <a href="licences.txt">{say("licences")}</a>
      </footer>
    </>
  );
}

import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { useTitle, useWords } from "./context.ts";
import type { Group, Listed } from "./problems.ts";
import { address, home, type Section, sections } from "./route.ts";

/** Where the student is. */
export interface Place {
  group: Group;
  listed: Listed;
  section: Section;
}

interface Props {
  place: Place;
  content: Partial<Record<Section, ComponentChildren>>;
  /** Goes beside the title. */
  children?: ComponentChildren;
}

/** To the next section, then to the next problem, and at last home. */
function Onward({ place: { group, listed }, next }: { place: Place; next?: Section }) {
  const say = useWords();
  const problem = group.problems[group.problems.indexOf(listed) + 1];
  const [href, words] = next
    ? [address(listed.id, next), say("onward", say(next))]
    : problem
      ? [address(problem.id, "statement"), say("nextProblem", problem.title)]
      : [home, say("backHome")];
  return (
    <p class="onward screen-only">
      <a href={href}>{words}</a>
    </p>
  );
}

/** One problem. A section is made on its first visit and then kept, with its report and its Undo. */
export function Workspace({ place, content, children }: Props) {
  const say = useWords();
  const { id, title } = place.listed;
  const names = sections.filter((name) => name in content);
  const section = names.includes(place.section) ? place.section : "program";
  const visited = useRef(new Set<Section>()).current;
  useTitle(title);

  const tabs = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (visited.size < 2) return;
    tabs.current?.querySelector<HTMLElement>("[aria-current=true]")?.focus();
    scrollTo(0, 0);
  }, [section]);
  visited.add(section);

  return (
    <>
      <a class="back screen-only" href={home}>
        {place.group.list?.name ?? say("problems")}
      </a>
      <div class="heading">
        <h1>{title}</h1>
        {children}
      </div>
      <nav ref={tabs} class="sections" aria-label={say("sections")}>
        {names.map((name) => (
          <a key={name} href={address(id, name)} aria-current={name === section}>
            {say(name)}
          </a>
        ))}
      </nav>
      {names.map((name) => (
        <div key={name} id={name} hidden={name !== section}>
          {visited.has(name) && content[name]}
        </div>
      ))}
      <Onward place={place} next={names[names.indexOf(section) + 1]} />
    </>
  );
}

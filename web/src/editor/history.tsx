import { useState } from "preact/hooks";
import { useLanguage, useWords } from "../app/context.ts";
import type { Text } from "../stored/versions.ts";

const mostShown = 20_000;

interface Props {
  text: Text;
  /** What else is known of a version. */
  remark?: (text: string) => string | undefined;
}

/** The earlier versions of a text. Bringing one back makes the present one an earlier version. */
export function History({ text, remark }: Props) {
  const say = useWords();
  const language = useLanguage();
  const [versions] = useState(() => text.earlier());
  const [index, setIndex] = useState(0);
  const chosen = versions[index]?.value;
  if (!chosen) return <p>{say("noVersions")}</p>;

  const labels = versions.map(({ at, value }) => {
    const time = new Date(at).toLocaleString(language, { dateStyle: "short", timeStyle: "medium" });
    return [time, say(`origin-${value.origin}`), remark?.(value.text)].filter(Boolean).join(" · ");
  });
  return (
    <form method="dialog" class="history" onSubmit={() => text.replace(chosen.text, chosen.origin)}>
      <select
        size={Math.min(6, labels.length + 1)}
        aria-label={say("earlierVersions")}
        value={index}
        onChange={(event) => setIndex(event.currentTarget.selectedIndex)}
      >
        {labels.map((label, value) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <pre tabIndex={0}>
        {chosen.text.slice(0, mostShown)}
        {chosen.text.length > mostShown && "…"}
      </pre>
      <button class="primary">{say("bringBack")}</button>
    </form>
  );
}

import { useState } from "preact/hooks";
import { useLanguage, useWords } from "../app/context.ts";
import { Alert } from "../app/parts.tsx";
import { settingsOf } from "../stored/progress.ts";
import { write } from "../stored/store.ts";
import type { Opened } from "./package.ts";

const tolerances = [1e-2, 1e-3, 1e-4, 1e-6, 1e-9];
const [leastSeconds, mostSeconds] = [0.1, 60];

export function SettingsCard({ id, opened }: { id: string; opened: Opened }) {
  const say = useWords();
  const language = useLanguage();
  const { seconds, tolerance } = settingsOf(id);
  const decimal = (n: number) => n.toLocaleString(language, { maximumFractionDigits: 9 });
  const numberIn = (text: string) => (text.trim() ? Number(text.replace(",", ".")) : null);
  const isTime = (n: number | null) => n === null || (n >= leastSeconds && n <= mostSeconds);

  // The field shows what is being typed, and otherwise what is stored.
  const [typed, setTyped] = useState<string>();
  const type = (text: string) => {
    setTyped(text);
    const number = numberIn(text);
    void write("setting", `${id}/seconds`, isTime(number) ? number : null);
  };
  const isBad = typed !== undefined && !isTime(numberIn(typed));

  return (
    <section class="card settings">
      <h2>{say("settings")}</h2>
      <label class="option">
        {say("seconds")}
        <input
          inputMode="decimal"
          placeholder={opened.seconds ? decimal(opened.seconds) : ""}
          value={typed ?? (seconds ? decimal(seconds) : "")}
          aria-invalid={isBad}
          onInput={(event) => type(event.currentTarget.value)}
          onBlur={() => isBad || setTyped(undefined)}
        />
      </label>
      <Alert message={isBad ? say("badSeconds", leastSeconds, mostSeconds) : undefined} />
      {!opened.hasChecker && (
        <label class="option">
          {say("tolerance")}
          <select
            value={tolerance ?? ""}
            onChange={({ currentTarget }) =>
              void write("setting", `${id}/tolerance`, numberIn(currentTarget.value))
            }
          >
            <option value="">{say("usualTolerance")}</option>
            {tolerances.map((value) => (
              <option key={value} value={value}>
                {decimal(value)}
              </option>
            ))}
          </select>
        </label>
      )}
    </section>
  );
}

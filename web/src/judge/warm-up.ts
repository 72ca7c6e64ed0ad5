// The tools take seconds to start, so those that are on the device start while the student types.
import { useEffect } from "preact/hooks";
import type { Program } from "../program/program.ts";
import { toolsOf } from "../run/languages.ts";
import { Runner } from "../run/runner.ts";
import { unstored } from "../run/tools.ts";
import type { Dialect } from "../run/types.ts";
import { startJudge } from "./client.ts";

/** A browser compiles only the parts of a tool that are used, and optimises the busy ones. */
const exercises: Record<Dialect, string> = {
  c: `#include <stdio.h>
      int a[99], n;
      int main() { while (scanf("%d", a + n) > 0) n++; while (n--) printf("%d", a[n] * a[n / 2]); }`,
  cpp: `#include <bits/stdc++.h>
        int main() {
          std::vector<std::vector<int>> v(9, std::vector<int>(9));
          for (auto& row : v) for (int& x : row) std::cin >> x;
          std::cout << *std::max_element(v[1].begin(), v[1].end());
        }`,
  python: "for i in range(50000): max(list(map(int, f'{i} {i % 7 + 1}'.split())))",
  javascript: "",
};

const pauseMs = 500;
const limits = { cpuSeconds: 5, wallSeconds: 5, memory: 256 << 20 };
/** The browser goes on optimising a tool through its first few uses. */
const roundsLeft: Record<Dialect, number> = { c: 3, cpp: 3, python: 1, javascript: 1 };
let lastHeaders = "";
const latest = new Map<Dialect, Promise<void>>();

const warming = (dialect: Dialect) => latest.get(dialect) ?? Promise.resolve();

/** A build waits for the round in hand, or it would start a second compiler. */
export function endWarmUp(dialect: Dialect): Promise<void> {
  roundsLeft[dialect] = 0;
  return warming(dialect);
}

/** Of the student's program, only the headers are compiled. */
async function warmUp(dialect: Dialect, headers: string, isWanted: () => boolean) {
  if ((await unstored(toolsOf(dialect))).length > 0) return;
  const { signal } = new AbortController();
  const runner = new Runner(signal, () => undefined);
  const usual = { dialect, fileName: "exercise", memory: limits.memory, beside: {} };
  const build = (source: string) =>
    runner.build({ ...usual, source, onlineJudge: true, purpose: "part" });

  for (; roundsLeft[dialect] > 0 && isWanted(); roundsLeft[dialect]--) {
    const [{ id }] = await Promise.all([
      build(exercises[dialect]),
      startJudge(() => undefined, signal),
    ]);
    const job = { input: "", arguments: [], files: {}, wanted: [] };
    if (id !== null) await runner.run(id, Array<typeof job>(runner.width).fill(job), limits);
  }
  if (dialect === "cpp" && headers !== lastHeaders && isWanted())
    await build((lastHeaders = headers));
}

export function useWarmUp({ language, source }: Program, isWanted: boolean): void {
  const headers = source.match(/^#include *<.*>/gm)?.join("\n") ?? "";
  useEffect(() => {
    if (!isWanted || language === "java") return;
    let isOutdated = false;
    const inTurn = async () => {
      await warming(language);
      // Whatever fails here fails again in a session, which tells of it.
      if (!isOutdated) await warmUp(language, headers, () => !isOutdated).catch(() => undefined);
    };
    const timer = setTimeout(() => latest.set(language, inTurn()), pauseMs);
    return () => {
      isOutdated = true;
      clearTimeout(timer);
    };
  }, [language, headers, isWanted]);
}

// The cases of tests/trials.yaml, as a request to a harness and the replies that it must give.
import { readFileSync } from "node:fs";
import { parse } from "yaml";

interface Case {
  input: string;
  fuel: number;
  steps: number;
  output: string;
  probes: number[];
}

const end = "\x1e";
const ampleMs = 600_000;
const { usual, programs, cases } = parse(
  readFileSync(new URL("../../tests/trials.yaml", import.meta.url), "utf8"),
) as { usual: Case; programs: Record<string, string>; cases: Record<string, object> };

export function conformance(language: string) {
  const frame = programs[language] ?? "";
  const ways = Object.entries(cases).flatMap(([title, each]) => {
    const own = (each as Record<string, string[] | undefined>)[language];
    if (!own) throw new Error(`no ${language} for: ${title}`);
    return own.map((way) => ({ ...usual, ...each, way }));
  });
  const choices = ways.map(({ way }, index) => `case ${index + 1}: { ${way} } break;\n`);
  const trials = ways.flatMap(({ way, input, fuel, steps, output, probes }, index) =>
    [0, ampleMs].map((watchMs) => {
      const variant = frame.includes("WAY") ? frame.replace("WAY", () => way) : `1 ${index + 1}`;
      const request = [variant, input, fuel, watchMs, ""].join(end);
      return { way, request, wanted: { steps, output, probes: watchMs ? probes : [] } };
    }),
  );
  return { source: frame.replace("CASES", () => choices.join("")), trials };
}

export const replies = (text: string) =>
  [...text.matchAll(RegExp(`([^]*?)${end}`.repeat(3), "g"))].map(
    ([, steps, output, pairs = ""]) => ({
      steps: Number(steps),
      output,
      probes: [...pairs.matchAll(/(\d+) [1-9]\S*/g)].map(([, probe]) => Number(probe)).sort(),
    }),
  );

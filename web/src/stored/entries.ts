// Stored work, format 2: a set of entries. Of two with one key, the later wins. That one rule joins
// the work of two tabs, of a tab that closed in mid-write, and of a file from another computer.
import type { Move } from "../core/calls.ts";
import type { Bundle } from "../given/package.ts";

export const format = 2;

export type Origin = "typed" | "file" | "link" | "example" | "test" | "generated";

/** The value of each kind of entry. A key is the kind and then the path shown, joined by "/". */
export interface Kinds {
  /** NAME */
  preference: string;
  /** PROBLEM / "input" or a program's language / ID */
  version: { text: string; origin: Origin };
  /** PROBLEM */
  language: string;
  /** PROBLEM / the input's fingerprint */
  plan: Move[];
  /** PROBLEM / NUMBER */
  hint: true;
  /** PROBLEM / "seconds" or "tolerance" */
  setting: number;
  /** PROBLEM / the fingerprint of the program and the settings */
  result: { verdict: string; points?: number; settings: string };
  /** PROBLEM. It outlasts the package, to name the programs that are left. */
  title: string;
  /** PROBLEM. Its bytes are the entry's blob. */
  package: Omit<Bundle, "bytes">;
  /** ID */
  list: { name: string; problems: { id: string; name: string }[]; keepsTestsBack?: boolean };
}

export interface Entry<Value = unknown> {
  key: string;
  /** In milliseconds since 1970. */
  at: number;
  /** Null once it has been removed. */
  value: Value;
  blob?: Blob;
}

/** What a value must have, to be taken from a file. */
const samples: Record<keyof Kinds, unknown> = {
  preference: "",
  version: { text: "", origin: "typed" },
  language: "",
  plan: [[0, 0, 0]],
  hint: true,
  setting: 0,
  result: { verdict: "", settings: "" },
  title: "",
  package: { name: "" },
  list: { name: "", problems: [{ id: "", name: "" }] },
};

function isLike(value: unknown, sample: unknown): boolean {
  if (Array.isArray(sample)) {
    return Array.isArray(value) && value.every((item) => isLike(item, sample[0]));
  }
  if (value === null || typeof value !== typeof sample) return false;
  if (typeof sample !== "object") return true;
  const fields = value as Record<string, unknown>;
  return Object.entries(sample ?? {}).every(([name, part]) => isLike(fields[name], part));
}

export const kindOf = ({ key }: Entry) => key.split("/")[0] as keyof Kinds;
export const pathOf = ({ key }: Entry) => key.split("/").slice(1);

export const isEntry = (entry: unknown): entry is Entry =>
  isLike(entry, { key: "", at: 0 }) && isLike(entry, { value: samples[kindOf(entry as Entry)] });

// Parsing C++'s headers takes seconds here, so those that a program starts with are precompiled.
// The site's build uses this too.
import { type Clang, flags, split } from "./clang.ts";
import type { Files } from "../pack.ts";

/** These come with the site. Each builds on the one before. */
export const shipped = ["iostream", "bits/stdc++.h"];
export const pathOf = (header: string) => `usr/lib/c++${shipped.indexOf(header)}`;

const flagsFor = (path?: string) =>
  path ? ["-include-pch", `/${path}.pch`, "-fno-validate-pch"] : [];

/** Gives the files that it has written, or none if Clang refuses. */
export async function precompile(clang: Clang, headers: string[], path: string, base?: string) {
  const text = new TextEncoder().encode(headers.map((name) => `#include <${name}>\n`).join(""));
  clang.write(`${path}.h`, text);
  const options = split("-emit-pch -fno-pch-timestamp -fpch-instantiate-templates -xc++-header");
  const { made } = await clang.run("clang", [
    ...flags.cpp,
    ...flagsFor(base),
    ...options,
    `/${path}.h`,
  ]);
  if (!made) return undefined;
  clang.write(`${path}.pch`, made);
  return new Map([
    [`${path}.h`, text],
    [`${path}.pch`, made],
  ]) satisfies Files;
}

/** Code or a macro ahead of a header could change what it means. */
export function openingHeaders(code: string): string[] {
  const [opening = ""] =
    /^(\s*#\s*(include\s*<[\w./+]+>|pragma (GCC|comment|once|warning)\b.*)|\s*using namespace std;)*/.exec(
      code,
    ) ?? [];
  return opening.match(/(?<=<)[^>]+/g) ?? [];
}

const own = "usr/lib/opening";
const lastMade = new WeakMap<Clang, { list: string; isMade: boolean }>();

/** The flags that stand for these headers and no others. A list is compiled once, until it changes. */
export async function headerFlags(clang: Clang, headers: string[]): Promise<string[]> {
  const largest = shipped.findLast((name) => headers.includes(name));
  const base = largest && pathOf(largest);
  if (largest === shipped.at(-1) || headers.every((name) => name === largest))
    return flagsFor(base);
  const list = headers.join();
  if (lastMade.get(clang)?.list !== list)
    lastMade.set(clang, { list, isMade: Boolean(await precompile(clang, headers, own, base)) });
  return flagsFor(lastMade.get(clang)?.isMade ? own : base);
}

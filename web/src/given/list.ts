// A coach's list, as a zip or a folder.
import type { Language, Reply } from "../core/calls.ts";
import type { DescribedList, Handed } from "../judge/calls.ts";
import { askJudge, startJudge, take } from "../judge/client.ts";
import { type Bundle, unpackWithZips } from "./bundle.ts";

export interface OpenedList extends Omit<DescribedList, "problems"> {
  problems: { name: string; title: string; bundle?: Bundle }[];
}

/** What a call about it takes: its part of the arguments, and its files. */
export async function carriedList(bundle: Bundle) {
  const { listing, bytes } = await unpackWithZips(bundle);
  return { list: { name: bundle.name, listing }, files: bytes };
}

/** In turn, since a browser refuses thousands of requests at once. */
export async function takeAll(handed: Handed[]) {
  const files: [path: string, content: Blob][] = [];
  for (const { name, address } of handed) files.push([name, await take(address)]);
  return files;
}

async function bundleFrom(name: string, handed: Handed[]): Promise<Bundle> {
  const taken = await takeAll(handed);
  const files = taken.map(([path, { size }]) => ({ path, size }));
  return { name, files, bytes: new Blob(taken.map(([, content]) => content)) };
}

/** Runs none of its programs. Throws a DownloadError, or the signal's reason. */
export async function describeList(
  bundle: Bundle,
  language: Language,
  signal: AbortSignal,
): Promise<Reply<OpenedList>> {
  await startJudge(() => undefined, signal);
  const { list, files } = await carriedList(bundle);
  const { result, error } = await askJudge("describeList", { list, language }, "", files);
  if (!result) return { error: { message: `${list.name}: ${error?.message}` } };
  const problems = result.problems.map(async ({ files, ...problem }) => ({
    ...problem,
    bundle: files && (await bundleFrom(problem.name, files)),
  }));
  return { result: { ...result, problems: await Promise.all(problems) } };
}

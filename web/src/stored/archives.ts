// The two zips that a student saves: all of their work, and the programs for one list.
import {
  BlobReader,
  BlobWriter,
  type FileEntry,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { type Entry, format, isEntry, kindOf } from "./entries.ts";
import { randomId } from "./fingerprint.ts";
import { after, entryAt, everything, put, read, write } from "./store.ts";

const index = "gabarito-work.json";

export async function zipOf(files: [path: string, content: Blob | string][]) {
  const zip = new ZipWriter(new BlobWriter("application/zip"), { useWebWorkers: false });
  for (const [path, content] of files) await zip.add(path, new BlobReader(new Blob([content])));
  return zip.close();
}

export function handInFile(student: string, list: string, programs: [string, string][]) {
  // It tells a second attempt from a namesake's first.
  const device = read("preference", "device") ?? randomId();
  void write("preference", "device", device);
  const about = JSON.stringify({ format: 1, student, list, device });
  return zipOf([["hand-in.json", about], ...programs]);
}

/** The entries as JSON, and each one's blob under its key. */
export function workFile() {
  const all = everything();
  const entries = all.map(({ key, at, value }) => ({ key, at, value }));
  const blobs = all.flatMap(({ key, blob }): [string, Blob][] => (blob ? [[key, blob]] : []));
  return zipOf([[index, JSON.stringify({ format, entries }, null, 1)], ...blobs]);
}

/** Versions add to those here, and the language follows them. Nothing else here is replaced. */
function join(entries: Entry[]) {
  const wanted = entries.flatMap((entry) => {
    const here = entryAt(entry.key);
    if (!here) return entry;
    if (here.value === null) return { ...entry, at: after(here) };
    return ["version", "language"].includes(kindOf(entry)) && here.at < entry.at ? entry : [];
  });
  return put(wanted);
}

/** Gives the id of what to tell the student. Nothing is taken from a file that is not whole. */
export async function loadWork(zip: Blob) {
  const listed = await new ZipReader(new BlobReader(zip)).getEntries().catch(() => []);
  const files = new Map(listed.map((file) => [file.filename, file as FileEntry]));
  if (!files.has(index)) return "notWork";
  async function content(path: string) {
    const file = files.get(path);
    if (!file) throw new Error(`no ${path}`);
    return file.getData(new BlobWriter(), { checkCrc32: true, useWebWorkers: false });
  }
  try {
    const work = JSON.parse(await (await content(index)).text()) as {
      format: number;
      entries: unknown[];
    };
    if (work.format > format) return "workNewer";
    if (!work.entries.every(isEntry)) return "workDamaged";
    for (const entry of work.entries) {
      entry.blob = kindOf(entry) === "package" ? await content(entry.key) : undefined;
    }
    await join(work.entries);
    return "workLoaded";
  } catch {
    return "workDamaged";
  }
}

// Unpacks a zip for the core, which decides what its files are and whether to take them.
import {
  BlobReader,
  BlobWriter,
  type FileEntry,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import { parse, YAMLParseError } from "yaml";
import type { Language, Reply } from "../core/calls.ts";
import type { Tests, Unpacked } from "../judge/calls.ts";
import { askJudge } from "../judge/client.ts";

type Content = Pick<Unpacked, "trouble" | "line"> & { bytes?: Blob };

const [stored, deflated] = [0, 8];
const largestYaml = 2 ** 20; // the core refuses a larger one by its size

/** Every scalar becomes a string, as on the command line. */
function yamlAsJson(yaml: string): Content {
  try {
    const value: unknown = parse(yaml, {
      schema: "failsafe",
      uniqueKeys: false,
      logLevel: "error",
    });
    const json = JSON.stringify(value, (_, part: unknown) =>
      typeof part === "string" && /^(null|~|)$/.test(part) ? null : part,
    );
    return { bytes: new Blob([json]) };
  } catch (error) {
    return error instanceof YAMLParseError
      ? { trouble: "broken-yaml", line: error.linePos?.[0].line }
      : { trouble: "huge-yaml" };
  }
}

async function contentOf(entry: FileEntry): Promise<Content> {
  if (entry.encrypted) return { trouble: "encrypted" };
  if (![stored, deflated].includes(entry.compressionMethod)) return { trouble: "compression" };
  const bytes = await entry
    .getData(new BlobWriter(), { checkCrc32: true, useWebWorkers: false })
    .catch(() => undefined);
  if (!bytes) return { trouble: "damaged" };
  const isYaml = entry.filename.endsWith(".yaml") && !entry.symlink && bytes.size <= largestYaml;
  return isYaml ? yamlAsJson(await bytes.text()) : { bytes };
}

/** Gives nothing if the file is not a zip. The judge must have been started. */
export async function openTests(
  zip: File,
  options: { language: Language; tolerance?: number },
  signal: AbortSignal,
): Promise<Reply<Tests> | undefined> {
  const reader = new ZipReader(new BlobReader(zip), { filenameValidation: "tolerant" });
  const listed = await reader.getEntries().catch(() => undefined);
  if (!listed) return undefined;
  const entries = listed.filter(
    (entry): entry is FileEntry => !entry.directory && !entry.filename.endsWith("\\"),
  );
  const bytes = entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0);
  const { error } = await askJudge("admitTests", { ...options, files: listed.length, bytes });
  if (error) return { error };

  const files: Unpacked[] = [];
  const parts: Blob[] = [];
  for (const entry of entries) {
    const { bytes = new Blob(), ...trouble } = await contentOf(entry);
    files.push({ path: entry.filename, size: bytes.size, isLink: entry.symlink, ...trouble });
    parts.push(bytes);
  }
  const all = new Uint8Array(await new Blob(parts).arrayBuffer());
  signal.throwIfAborted();
  return askJudge("openTests", { ...options, name: zip.name, files }, all);
}

// Unpacks a zip for the core, which decides what its files are and whether to take them.
import {
  BlobReader,
  BlobWriter,
  type FileEntry,
  ZipReader,
} from "@zip.js/zip.js/lib/zip-core-custom.js";
import type { Listed, Listing } from "../judge/calls.ts";
import type { Unpacked } from "./bundle.ts";

const [stored, deflated] = [0, 8];
/** The core refuses more than this by its size alone (src/problem/given/entry.h). */
const most = { count: 20_000, size: 2 ** 30 };

async function contentOf(entry: FileEntry): Promise<Blob | NonNullable<Listed["trouble"]>> {
  if (entry.encrypted) return "encrypted";
  if (![stored, deflated].includes(entry.compressionMethod)) return "compression";
  return entry
    .getData(new BlobWriter(), { checkCrc32: true, useWebWorkers: false })
    .catch(() => "damaged");
}

/** With each accent joined to its letter: macOS writes them apart. */
function pathOf({ rawFilename }: FileEntry): Listed["path"] {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(rawFilename).normalize();
  } catch {
    return [...rawFilename];
  }
}

/** Gives no listing if it is not a zip. `before` counts the bytes that were unpacked around it. */
export async function unzip(zip: Blob, before = 0): Promise<Unpacked> {
  const reader = new ZipReader(new BlobReader(zip), { filenameValidation: "tolerant" });
  const listed = await reader.getEntries().catch(() => undefined);
  if (!listed) return { listing: null, bytes: new Blob() };
  const entries = listed.filter(
    (entry): entry is FileEntry => !entry.directory && !entry.filename.endsWith("\\"),
  );
  const size = entries.reduce((sum, entry) => sum + entry.uncompressedSize, before);
  const listing: Listing = { count: listed.length, size, files: [] };
  const parts: Blob[] = [];
  let start = 0;
  for (const entry of listed.length > most.count || size > most.size ? [] : entries) {
    const content = await contentOf(entry);
    const [bytes, trouble] = content instanceof Blob ? [content] : [new Blob(), content];
    const path = pathOf(entry);
    listing.files.push({ path, start, size: bytes.size, isLink: entry.symlink, trouble });
    parts.push(bytes);
    start += bytes.size;
  }
  return { listing, bytes: new Blob(parts) };
}

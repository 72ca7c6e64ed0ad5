// Whatever a user drops or picks, in a form that the browser can store and the core can read.
import type { Listed, Listing } from "../judge/calls.ts";

export interface Bundle {
  name: string;
  /** With none, the bytes are a zip. Otherwise they are these files, one after another. */
  files: { path: string; size: number }[] | null;
  bytes: Blob;
}

export interface Unpacked {
  listing: Listing | null;
  bytes: Blob;
}

type Found = [path: string, file: File];

async function filesIn(entry: FileSystemEntry): Promise<Found[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((...ends) => (entry as FileSystemFileEntry).file(...ends));
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Found[] = [];
  for (;;) {
    // It gives a hundred at a time.
    const some = await new Promise<FileSystemEntry[]>((...ends) => reader.readEntries(...ends));
    if (some.length === 0) return found;
    for (const child of some) found.push(...(await filesIn(child)));
  }
}

async function filesOf(given: File[] | DataTransfer): Promise<Found[]> {
  if (Array.isArray(given))
    return given.map((file) => [file.webkitRelativePath || file.name, file]);
  const each = [...given.items].map(async (item): Promise<Found[]> => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    if (entry?.isDirectory) return filesIn(entry);
    return file ? [[file.name, file]] : [];
  });
  return (await Promise.all(each)).flat();
}

/**
 * Of one zip, one folder, or loose files. A drop's files are there only while its handler runs, so
 * call this before any `await`. Throws if a file cannot be read.
 */
export async function bundleOf(given: File[] | DataTransfer): Promise<Bundle> {
  const found = (await filesOf(given)).sort(([a], [b]) => (a < b ? -1 : 1));
  // A copy, since a File stops being readable when the disk's changes.
  const bytes = await new Response(new Blob(found.map(([, file]) => file)).stream()).blob();
  const first = found[0]?.[0] ?? "";
  const folder = first.slice(0, first.indexOf("/") + 1);
  const isFolder = folder !== "" && found.every(([path]) => path.startsWith(folder));
  const name = isFolder ? folder.slice(0, -1) : first.replace(/\.[^./]*$|\/.*/, "");
  if (found.length === 1 && !isFolder) return { name, files: null, bytes };
  const start = isFolder ? folder.length : 0;
  const files = found.map(([path, { size }]) => ({ path: path.slice(start).normalize(), size }));
  return { name, files, bytes };
}

const unzipped = new WeakMap<Blob, Promise<Unpacked>>();

export async function unpack({ files, bytes }: Bundle): Promise<Unpacked> {
  if (files) {
    let size = 0;
    const placed = files.map((file) => ({ ...file, start: (size += file.size) - file.size }));
    return { listing: { count: files.length, size, files: placed }, bytes };
  }
  const { unzip } = await import("./zip.ts");
  const unpacked = unzipped.get(bytes) ?? unzip(bytes);
  unzipped.set(bytes, unpacked);
  return unpacked;
}

const moved = (listing: Listing | null, by: number) =>
  listing && {
    ...listing,
    files: listing.files.map((file) => ({ ...file, start: file.start + by })),
  };

const isZip = ({ path }: Listed) =>
  /\.zip$/i.test(typeof path === "string" ? path : String.fromCharCode(...path.slice(-4)));

/** A list or a class, with the zips among its files. Its bytes go after those of `earlier`. */
export async function unpackWithZips(bundle: Bundle, earlier = new Blob()): Promise<Unpacked> {
  const [outer, { unzip }] = await Promise.all([unpack(bundle), import("./zip.ts")]);
  const listing = moved(outer.listing, earlier.size);
  const packed = new Blob([earlier, outer.bytes]);
  const parts = [packed];
  let end = packed.size;
  for (const file of listing?.files.filter(isZip) ?? []) {
    const inner = await unzip(packed.slice(file.start, file.start + file.size), end);
    file.inside = moved(inner.listing, end);
    parts.push(inner.bytes);
    end += inner.bytes.size;
  }
  return { listing, bytes: new Blob(parts) };
}

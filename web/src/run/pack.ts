// A tool is one file: a line of JSON with the size of each of its own files, then their bytes.

export type Files = Map<string, Uint8Array<ArrayBuffer>>;

export function pack(files: Files): Blob {
  const sizes = JSON.stringify([...files].map(([path, bytes]) => [path, bytes.length]));
  return new Blob([sizes, "\n", ...files.values()]);
}

export async function unpack(packs: Blob[]): Promise<Files> {
  const files: Files = new Map();
  for (const packed of packs) {
    const bytes = new Uint8Array(await packed.arrayBuffer());
    let at = bytes.indexOf(10) + 1;
    const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at))) as [string, number][];
    for (const [path, size] of sizes) files.set(path, bytes.subarray(at, (at += size)));
  }
  return files;
}

export function fileOf(files: Files, path: string): Uint8Array<ArrayBuffer> {
  const bytes = files.get(path);
  if (!bytes) throw new Error(`${path} is missing`);
  return bytes;
}

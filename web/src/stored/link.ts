// Links, format 1: "#link=1." and the JSON of a Link, in zlib's deflate and then base64url. zlib's
// checksum is what tells a damaged link.
import { isProgramLanguage, type Program } from "../program/program.ts";

export interface Link {
  problem: string;
  input: string;
  program?: Program;
}

const start = "#link=";
const version = 1;
const mostCharacters = 32_000;
const mostBytes = 300_000; // unpacked

export const isLink = (hash: string) => hash.startsWith(start);

/** Nothing if it would be too long. */
export async function writeLink(link: Link): Promise<string | undefined> {
  const json = new Blob([JSON.stringify(link)]);
  if (json.size > mostBytes) return undefined;
  const packed = await new Response(
    json.stream().pipeThrough(new CompressionStream("deflate")),
  ).arrayBuffer();
  const base64 = btoa(
    Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""),
  );
  const hash = `${start}${version}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  return hash.length <= mostCharacters ? hash : undefined;
}

// The limit on a link's length also bounds this, as deflate packs at most 1032 to 1.
async function unpack(base64url: string): Promise<Blob> {
  const binary = atob(base64url.replaceAll("-", "+").replaceAll("_", "/"));
  const packed = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]);
  return new Response(packed.stream().pipeThrough(new DecompressionStream("deflate"))).blob();
}

function isWellFormed(link: {
  problem?: unknown;
  input?: unknown;
  program?: Record<string, unknown>;
}) {
  const { problem, input, program } = link;
  return (
    typeof problem === "string" &&
    typeof input === "string" &&
    (!program || (isProgramLanguage(program.language) && typeof program.source === "string"))
  );
}

/** The link, or the id of what is wrong with it. */
export async function readLink(
  hash: string,
): Promise<Link | "linkOversized" | "linkDamaged" | "linkNewer"> {
  if (hash.length > mostCharacters) return "linkOversized";
  // A chat program may take the sentence's punctuation into the link.
  const [number, payload = ""] = hash.slice(start.length).split(/[^\w-]/);
  if (Number(number) > version) return "linkNewer";
  try {
    const json = await unpack(payload);
    if (json.size > mostBytes) return "linkOversized";
    const link = JSON.parse(await json.text()) as object;
    return isWellFormed(link) ? (link as Link) : "linkDamaged";
  } catch {
    return "linkDamaged";
  }
}

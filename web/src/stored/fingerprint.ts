/** A short name for some content: two 32-bit hashes. `crypto.subtle` is missing over plain HTTP. */
export function fingerprint(content: string | Uint8Array): string {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  let [low, high] = [0x811c9dc5, bytes.length];
  for (const byte of bytes) {
    low = Math.imul(low ^ byte, 0x01000193);
    high = Math.imul((high ^ (high >>> 15)) + byte, 0x85ebca6b);
  }
  return [high, low].map((half) => (half >>> 0).toString(16).padStart(8, "0")).join("");
}

export const randomId = () => fingerprint(crypto.getRandomValues(new Uint8Array(16)));

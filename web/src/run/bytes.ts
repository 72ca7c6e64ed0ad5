// JSON has no bytes, and a test need not be UTF-8. So bytes travel as one character each.

export type ByteString = string;

export function bytesOf(text: ByteString): Uint8Array<ArrayBuffer> {
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

export function byteString(bytes: Uint8Array): ByteString {
  const most = 1 << 13; // arguments in one call
  let text = "";
  for (let at = 0; at < bytes.length; at += most) {
    text += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + most)) as string;
  }
  return text;
}

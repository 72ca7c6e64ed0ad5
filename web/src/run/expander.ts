// A worker that undoes xz, which makes the tools a third smaller than gzip would, but takes seconds.
import { XzReadableStream } from "xz-decompress";

onmessage = async ({ data }: MessageEvent<Blob>) => {
  const expanded = new Response(new XzReadableStream(data.stream())).blob();
  postMessage(await expanded.catch(() => null));
};

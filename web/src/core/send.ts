import type { Reply, Request } from "./calls.ts";

/** Never rejects: a refusal comes as `error`. */
export function send<Result>(worker: Worker, request: Request): Promise<Reply<Result>> {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }: MessageEvent<Reply<Result>>) => {
      port1.close();
      resolve(data);
    };
  });
}

import type { Reply, Request } from "./calls.ts";

export interface Module {
  call(name: string, json: string, bytes: Uint8Array, files?: Blob): string;
}

/** Makes this worker answer the page's calls with one of the modules of src/web. */
export function serve(load: () => Promise<Module>): void {
  let module = load();

  async function answer([name, json, data, files]: Request): Promise<Reply<unknown>> {
    const bytes = typeof data === "string" ? new TextEncoder().encode(data) : data;
    try {
      return JSON.parse((await module).call(name, json, bytes, files)) as Reply<unknown>;
    } catch (error) {
      module = load(); // a trap leaves its memory in doubt
      return { error: { message: String(error) } };
    }
  }

  onmessage = async ({ data, ports }: MessageEvent<Request>) => {
    ports[0]?.postMessage(await answer(data));
  };
}

// Workers that the browser keeps from the network and from the page's storage. They are started by
// a frame that has no origin, and they inherit its content security policy.
import type { Calls, Reply, Stream } from "./worker/serve.ts";

const policy =
  "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:";

// The frame only starts workers, and ends one when told to on its `stop` port.
const frameScript = `
  onmessage = ({ source, data, ports: [calls, stop] }) => {
    if (source !== parent) return;
    const url = URL.createObjectURL(new Blob([data], { type: "text/javascript" }));
    const worker = new Worker(url);
    worker.postMessage(null, [calls]);
    stop.onmessage = () => {
      worker.terminate();
      stop.close();
      URL.revokeObjectURL(url);
    };
  };`;

let frame: Promise<HTMLIFrameElement> | undefined;
const living = new Set<Box>();

function openFrame(): Promise<HTMLIFrameElement> {
  const element = document.createElement("iframe");
  element.hidden = true;
  element.sandbox.add("allow-scripts");
  element.srcdoc = `<meta http-equiv="Content-Security-Policy" content="${policy}">
    <script>${frameScript}</script>`;
  document.body.append(element);
  return new Promise((resolve) => (element.onload = () => resolve(element)));
}

/** Ends every worker, and starts over with a new frame. */
export function closeSandbox(): void {
  for (const box of living) box.end();
  void frame?.then((element) => element.remove());
  frame = undefined;
}

/** One worker. It takes one call at a time. */
export class Box {
  private readonly calls = new MessageChannel();
  private readonly stop = new MessageChannel();
  private abandon?: (reason: Error) => void;

  constructor(script: string) {
    living.add(this);
    // Inside a function, our names are not globals that a JavaScript program could see.
    const wrapped = `(() => { "use strict"; ${script}\n})()`;
    void (frame ??= openFrame()).then(({ contentWindow }) =>
      contentWindow?.postMessage(wrapped, "*", [this.calls.port2, this.stop.port2]),
    );
  }

  get alive(): boolean {
    return living.has(this);
  }

  call<Name extends keyof Calls>(
    name: Name,
    args: Parameters<Calls[Name]>,
    onOutput?: (stream: Stream, bytes: Uint8Array) => void,
  ): Promise<Awaited<ReturnType<Calls[Name]>>> {
    return new Promise((resolve, reject) => {
      if (!this.alive) throw new Error("the worker has ended");
      this.abandon = reject;
      this.calls.port1.onmessage = ({ data }: MessageEvent<Reply | null>) => {
        if (data?.kind === "result") resolve(data.value as Awaited<ReturnType<Calls[Name]>>);
        else if (data?.kind === "output") onOutput?.(data.stream, data.bytes);
        else reject(new Error(data?.message));
      };
      this.calls.port1.postMessage({ name, args });
    });
  }

  end(): void {
    living.delete(this);
    this.calls.port1.close();
    this.stop.port1.postMessage(null);
    this.abandon?.(new Error("the worker has ended"));
  }
}

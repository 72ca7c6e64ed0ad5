// The first message brings the judge, which is a tool like the compilers.
import { serve } from "../core/serve.ts";
import { fileOf, unpack } from "../run/pack.ts";
import { helperFor } from "./helper.ts";

interface Judge {
  call(name: string, json: string, bytes: Uint8Array, helper: ReturnType<typeof helperFor>): string;
}

interface Loader {
  default: (options: { locateFile: () => string }) => Promise<Judge>;
}

onmessage = ({ data }: MessageEvent<Blob[]>) =>
  serve(async () => {
    const files = await unpack(data);
    const url = (name: string, type: string) =>
      URL.createObjectURL(new Blob([fileOf(files, name)], { type }));
    const loader = (await import(/* @vite-ignore */ url("judge.mjs", "text/javascript"))) as Loader;
    const judge = await loader.default({ locateFile: () => url("judge.wasm", "application/wasm") });
    return { call: (name, json, bytes, given) => judge.call(name, json, bytes, helperFor(given)) };
  });

// The first message brings the judge, which is a tool like the compilers.
import { serve, type Module } from "../core/serve.ts";
import { fileOf, unpack } from "../run/pack.ts";

interface Loader {
  default: (options: { locateFile: () => string }) => Promise<Module>;
}

onmessage = ({ data }: MessageEvent<Blob[]>) =>
  serve(async () => {
    const files = await unpack(data);
    const url = (name: string, type: string) =>
      URL.createObjectURL(new Blob([fileOf(files, name)], { type }));
    const loader = (await import(/* @vite-ignore */ url("judge.mjs", "text/javascript"))) as Loader;
    return loader.default({ locateFile: () => url("judge.wasm", "application/wasm") });
  });

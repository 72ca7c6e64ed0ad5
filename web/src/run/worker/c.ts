// C and C++: Clang makes a WebAssembly program, and each run gets a new instance of it.
import type Binaryen from "binaryen";
import type { Files } from "../pack.ts";
import { Clang } from "./clang.ts";
import { build } from "./compile.ts";
import { load, type Executable } from "./process.ts";
import { importScript, isStackOverflow, serve } from "./serve.ts";
import { loadTrials } from "./trials.ts";

/** For a browser whose memories have only 32 bits of address. Pointers keep their size. */
function narrowed(binaryen: typeof Binaryen, wasm: Uint8Array): Uint8Array<ArrayBuffer> {
  const module = binaryen.readBinary(wasm);
  module.runPasses(["memory64-lowering"]);
  const bytes = module.emitBinary().slice();
  module.dispose();
  return bytes;
}

serve<Executable>(async (tools: Files) => {
  const script = tools.get("binaryen.js");
  const binaryen = script && ((await importScript(script)) as { default: typeof Binaryen }).default;
  let clang: Clang | undefined;
  return {
    async build(program) {
      try {
        const built = await build((clang ??= new Clang(tools)), program);
        const { executable } = built;
        if (binaryen && executable?.wasm) executable.wasm = narrowed(binaryen, executable.wasm);
        return built;
      } catch (error) {
        if (!isStackOverflow(error)) throw error;
        return { executable: null, words: "", doubt: "stack" };
      }
    },
    load: (program, built) => (program.purpose === "trials" ? loadTrials : load)(program, built),
  };
});

import load from "@core";
import { serve } from "./serve.ts";

serve(async () => {
  const core = await load();
  return { call: (name, json, bytes) => core.call(name, json, bytes) };
});

import { resolve } from "node:path";
import { defineConfig } from "vite";
import { licences } from "./plugins/licences.ts";
import { manual } from "./plugins/manual.ts";
import { offline } from "./plugins/offline.ts";
import { tools } from "./plugins/tools.ts";

const build = resolve(import.meta.dirname, "../build");
const checks = { bundlerTimings: false };

export default defineConfig({
  base: "./",
  plugins: [tools(), licences(), manual(), offline()],
  resolve: { alias: { "@core": `${build}/wasm/core.mjs` } },
  server: { fs: { allow: [".."] } },
  worker: { format: "es", rolldownOptions: { checks } },
  build: {
    outDir: `${build}/web`,
    emptyOutDir: true,
    target: "es2023",
    rolldownOptions: { checks },
  },
});

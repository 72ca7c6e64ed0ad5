// Writes the service worker, with the list of this release's files.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { transformWithOxc, type Plugin } from "vite";

const path = `${import.meta.dirname}/../src/service-worker.ts`;
const publicFolder = `${import.meta.dirname}/../public`;

export function offline(): Plugin {
  return {
    name: "offline",
    apply: "build",
    enforce: "post",
    transformIndexHtml: () => [
      {
        tag: "script",
        children: `addEventListener("load", () => navigator.serviceWorker?.register("service-worker.js"))`,
        injectTo: "body",
      },
    ],
    async generateBundle(_, bundle) {
      const hash = createHash("sha256");
      const release = { id: "", files: [] as string[], tools: {} as Record<string, number> };
      for (const name of readdirSync(publicFolder)) {
        hash.update(readFileSync(`${publicFolder}/${name}`));
        release.files.push(name);
      }
      for (const [name, file] of Object.entries(bundle).sort(([a], [b]) => a.localeCompare(b))) {
        const content = file.type === "asset" ? file.source : file.code;
        hash.update(content);
        if (name.startsWith("tools/")) release.tools[name] = content.length;
        else release.files.push(name);
      }
      release.id = hash.digest("hex").slice(0, 12);
      const { code } = await transformWithOxc(readFileSync(path, "utf8"), path);
      const source = `const release = ${JSON.stringify(release)};\n${code.replace("export {};", "")}`;
      this.emitFile({ type: "asset", fileName: "service-worker.js", source });
    },
  };
}

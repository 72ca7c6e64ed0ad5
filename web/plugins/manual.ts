// Puts the manual in the site, under manual/, so that the page can link to it from any host.
import fs from "node:fs";
import { posix, resolve } from "node:path";
import MarkdownIt, { type Token } from "markdown-it";
import type { Plugin } from "vite";

const root = resolve(import.meta.dirname, "../..");
const markdown = new MarkdownIt();

const styles = `:root { color-scheme: light dark; font: 1rem/1.55 system-ui, sans-serif }
body { max-width: 52rem; margin: auto; padding: 1rem; overflow-wrap: break-word }
img { max-width: 100% }
pre, table { display: block; overflow-x: auto; border-collapse: collapse }
pre { padding: 0.7rem; background: #8882 }
th, td { padding: 0.3rem 0.6rem; border: 1px solid #8886; text-align: left }`;

/** As GitHub makes it. */
const anchorOf = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, "")
    .replaceAll(" ", "-");

/** The site has no source files, so a link to one becomes plain text. */
function relink(link: Token, page: string, files: string[]) {
  const href = String(link.attrGet("href"));
  const [target = ""] = href.split("#");
  if (!target || target.includes(":")) return;
  const isHere = files.includes(posix.join(posix.dirname(page), target));
  link.attrs = isHere ? [["href", href.replace(".md", ".html")]] : null;
}

function htmlOf(page: string, files: string[]) {
  const tokens = markdown.parse(fs.readFileSync(resolve(root, page), "utf8"), {});
  for (const [index, token] of tokens.entries()) {
    if (token.type === "heading_open")
      token.attrSet("id", anchorOf(tokens[index + 1]?.content ?? ""));
    for (const child of token.children ?? []) {
      if (child.type === "link_open") relink(child, page, files);
    }
  }
  return `<!doctype html>
<html lang="${page.includes("pt-BR") ? "pt-BR" : "en"}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${markdown.utils.escapeHtml(tokens[1]?.content ?? "")}</title>
<style>${styles}</style>
${markdown.renderer.render(tokens, markdown.options, {})}`;
}

export function manual(): Plugin {
  return {
    name: "manual",
    generateBundle() {
      const docs = fs.readdirSync(`${root}/docs`).map((name) => `docs/${name}`);
      const files = [
        ...fs.readdirSync(root).filter((name) => /^(README|CHANGELOG)/.test(name)),
        ...docs.filter((name) => /\.(md|png)$/.test(name)),
      ];
      for (const file of files) {
        const source = file.endsWith(".md")
          ? htmlOf(file, files)
          : fs.readFileSync(resolve(root, file));
        this.emitFile({
          type: "asset",
          fileName: `manual/${file.replace(/\.md$/, ".html")}`,
          source,
        });
      }
    },
  };
}

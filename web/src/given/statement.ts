// A statement's Markdown as HTML, by the rules of src/class/handout/markdown.cpp: its HTML and its
// links stay text, and its only pictures are the problem's own files.
import MarkdownIt, { type Token } from "markdown-it";
import type { Html } from "../core/calls.ts";
import type { Draft } from "../judge/calls.ts";
import { take } from "../judge/client.ts";

/** As data, so that an SVG which is opened by itself has none of the page's rights. */
async function dataOf({ name, address }: Draft["pictures"][number]) {
  const kind = name.replace(/.*\./, "").toLowerCase();
  const type = `image/${kind.replace("jpg", "jpeg").replace("svg", "svg+xml")}`;
  const reader = new FileReader();
  reader.readAsDataURL(new Blob([await take(address)], { type }));
  await new Promise((resolve) => (reader.onloadend = resolve));
  return { name, data: reader.result as string };
}

export async function statementOf(draft: Draft): Promise<Html> {
  const pictures = await Promise.all(draft.pictures.map(dataOf));
  const parser = new MarkdownIt("commonmark").enable("table");
  const { renderer, options } = parser;
  const { escapeHtml } = parser.utils;
  parser.validateLink = () => true;
  parser.normalizeLink = parser.normalizeLinkText = (address) => address;

  const withFormulas = (text: string, form: "typed" | "text" | "html") =>
    text.replace(/\uE000(\d+)\uE001/g, (_, n) => draft.formulas[Number(n)]?.[form] ?? "");
  const code = ({ content }: Token) => `<code>${escapeHtml(withFormulas(content, "typed"))}</code>`;
  const typed = ({ content }: Token) => escapeHtml(content.trimEnd().replaceAll("\n", " "));

  function afterLink(before: Token[]) {
    const start = before.findLastIndex(({ type }) => type === "link_open");
    const address = String(before[start]?.attrGet("href"));
    const words = before[start + 1]?.content;
    return words && address.endsWith(words) ? "" : escapeHtml(` (${address})`);
  }

  function picture(token: Token) {
    const path = String(token.attrGet("src")).replaceAll("%20", " ").replace(/^\.\//, "");
    const words = withFormulas(
      renderer.renderInlineAsText(token.children ?? [], options, {}),
      "text",
    );
    // TeX lets a picture's name go without its extension.
    const found = pictures.find(({ name }) => [name, name.replace(/\.[^.]*$/, "")].includes(path));
    if (found) return `<img src="${escapeHtml(found.data)}" alt="${escapeHtml(words)}" />`;
    return escapeHtml(`${draft.noPicture.replace("{}", () => path)}${words && ": "}${words}]`);
  }

  const rules: Record<string, (token: Token, before: () => Token[]) => string> = {
    html_block: (token) => `<p>${typed(token)}</p>\n`,
    html_inline: typed,
    code_inline: code,
    code_block: (token) => `<pre>${code(token)}</pre>\n`,
    fence: (token) => `<pre>${code(token)}</pre>\n`,
    link_open: () => "",
    link_close: (_, before) => afterLink(before()),
    image: picture,
  };
  for (const [type, rule] of Object.entries(rules)) {
    renderer.rules[type] = (tokens, at) => {
      const token = tokens[at];
      return token ? rule(token, () => tokens.slice(0, at)) : "";
    };
  }
  return withFormulas(parser.render(draft.markdown), "html");
}

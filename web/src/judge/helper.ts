// What the judge's core has no library for. It calls these in the middle of its own work.
import { parseXml, XmlElement, XmlError, XmlText } from "@rgrove/parse-xml";
import { parse, YAMLParseError } from "yaml";

/** Every scalar becomes a string, as on the command line. */
function yamlAsJson(yaml: string): string {
  const value: unknown = parse(yaml, { schema: "failsafe", uniqueKeys: false, logLevel: "error" });
  return JSON.stringify(value, (_, part: unknown) =>
    typeof part === "string" && /^(null|~|)$/.test(part) ? null : part,
  );
}

/** As src/problem/formats/read.h has it. */
function plain({ attributes, children }: XmlElement): object {
  const texts = children.filter((child) => child instanceof XmlText).map(({ text }) => text.trim());
  const byTag: Record<string, object[]> = {};
  for (const child of children) {
    if (child instanceof XmlElement) (byTag[`<${child.name}`] ??= []).push(plain(child));
  }
  return { "": texts.find(Boolean) ?? "", ...attributes, ...byTag };
}

function xmlAsJson(xml: string): string {
  const { root } = parseXml(xml.trimStart(), { ignoreUndefinedEntities: true });
  return JSON.stringify(root && plain(root));
}

/** With neither the JSON nor the line of a fault, it is too large. */
function decoded(decode: (text: string) => string, text: string): string {
  try {
    return JSON.stringify({ json: decode(text) });
  } catch (error) {
    const inYaml = error instanceof YAMLParseError ? error.linePos?.[0].line : undefined;
    return JSON.stringify({ line: error instanceof XmlError ? error.line : inYaml });
  }
}

/** `files` are those of the call, one after another. */
export function helperFor(files = new Blob()) {
  return (job: "read" | "keep" | "yaml" | "xml", bytes: Uint8Array<ArrayBuffer>) => {
    if (job === "keep") return URL.createObjectURL(new Blob([bytes]));
    const text = new TextDecoder().decode(bytes);
    if (job !== "read") return decoded(job === "xml" ? xmlAsJson : yamlAsJson, text);
    const [start, size] = JSON.parse(text) as [number, number];
    return new FileReaderSync().readAsArrayBuffer(files.slice(start, start + size));
  };
}

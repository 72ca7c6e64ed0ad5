// Makes a zip of tests, and opens it as a student does.
import type { Page } from "@playwright/test";
import {
  TextReader,
  TextWriter,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
} from "@zip.js/zip.js";
import type { ZipWriterConstructorOptions as Options } from "@zip.js/zip.js";

export async function zipOf(files: Record<string, string>, options: Options = {}) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), options);
  for (const [path, text] of Object.entries(files)) await zip.add(path, new TextReader(text));
  return Buffer.from(await zip.close());
}

export async function filesOf(zip: Buffer) {
  const files: Record<string, string> = {};
  for (const entry of await new ZipReader(new Uint8ArrayReader(new Uint8Array(zip))).getEntries()) {
    if (!entry.directory) files[entry.filename] = await entry.getData(new TextWriter());
  }
  return files;
}

type Zip = Record<string, string> | Buffer;

/** Opens it from the home screen. */
export async function chooseZip(page: Page, zip: Zip, name = "soma.zip") {
  const buffer = Buffer.isBuffer(zip) ? zip : await zipOf(zip);
  await page.goto("./#dice/statement");
  await page.locator(".back").click();
  const chooser = page.locator(".open input[type=file]").first();
  await chooser.setInputFiles({ name, mimeType: "application/zip", buffer });
}

/** Ends in the problem's editor, or at the home screen's refusal. */
export async function openZip(page: Page, zip: Zip, name?: string) {
  await chooseZip(page, zip, name);
  await page.locator(".sections, .opening [role=alert]").waitFor();
  const editor = page.locator('.sections [href$="/program"]');
  if (await editor.isVisible()) await editor.click();
}

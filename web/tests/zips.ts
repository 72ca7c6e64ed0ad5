// Makes a zip of tests, and opens it as a student does.
import type { Page } from "@playwright/test";
import { TextReader, Uint8ArrayWriter, ZipWriter } from "@zip.js/zip.js";
import type { ZipWriterConstructorOptions as Options } from "@zip.js/zip.js";

export async function zipOf(files: Record<string, string>, options: Options = {}) {
  const zip = new ZipWriter(new Uint8ArrayWriter(), options);
  for (const [path, text] of Object.entries(files)) await zip.add(path, new TextReader(text));
  return Buffer.from(await zip.close());
}

export async function openZip(page: Page, zip: Record<string, string> | Buffer) {
  const buffer = Buffer.isBuffer(zip) ? zip : await zipOf(zip);
  await page.goto("./#dice/statement");
  await page.getByRole("link", { name: /^(Another problem|Outro problema)$/ }).click();
  await page
    .locator(".given > .card input[type=file]")
    .setInputFiles({ name: "soma.zip", mimeType: "application/zip", buffer });
  await page.locator(".given #program, .given [role=alert]").waitFor();
}

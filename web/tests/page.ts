// What the tests of the page share.
import { readFileSync } from "node:fs";
import { expect, type Page } from "@playwright/test";

export const storedPath = (name: string) => `${import.meta.dirname}/../../tests/stored/${name}`;
export const stored = (name: string) => readFileSync(storedPath(name), "utf8");

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const tab = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
export const inputBox = (page: Page) => page.getByRole("textbox", { name: /^(Input|Entrada)$/ });
export const programBox = (page: Page) =>
  page.getByRole("textbox", { name: /^(Your program|Seu programa)$/ });
export const score = (page: Page) => page.locator(".score").getByRole("status");

export async function play(page: Page, problem: string, input?: string) {
  await page.goto(`./#${problem}/play`);
  await expect(score(page)).toBeVisible();
  if (input !== undefined) await inputBox(page).fill(input);
}

/** By the editor's own keys: while it loads its colours, it can drop the selection of a `fill`. */
export async function writeLine(page: Page, line: string) {
  await page.bringToFront();
  await programBox(page).press("Control+a");
  await page.keyboard.insertText(line);
  await expect(programBox(page)).toHaveText(line);
}

export async function generate(page: Page, size: string) {
  await page.getByRole("combobox", { name: "Size" }).selectOption(size);
  await button(page, "Generate").click();
}

export async function openFile(page: Page, name: string, buffer: Buffer) {
  const chooser = page.waitForEvent("filechooser");
  await button(page, "Open…").first().click();
  await (await chooser).setFiles({ name, mimeType: "text/plain", buffer });
}

/** The file that a button saves. */
export async function savedBy(page: Page, name: string) {
  const waiting = page.waitForEvent("download");
  await button(page, name).first().click();
  const download = await waiting;
  return { name: download.suggestedFilename(), buffer: readFileSync(await download.path()) };
}

/** A problem's line on the home screen. */
export const row = (page: Page, title: string) =>
  page.getByRole("listitem").filter({ has: tab(page, title) });

// Uses the coach's screen.
import type { FileChooser, Page } from "@playwright/test";
import { button } from "./page.ts";

/** A path is that of a folder. */
export async function choose(
  page: Page,
  step: string,
  files: Parameters<FileChooser["setFiles"]>[0],
) {
  const card = page.getByRole("region", { name: step });
  const chooser = page.waitForEvent("filechooser");
  const name = typeof files === "string" ? "Open a folder…" : "Open files…";
  await card.getByRole("button", { name }).click();
  await (await chooser).setFiles(files);
  await card.locator("> .notice").waitFor();
}

/** Marks the class, and gives each student's row. */
export async function marked(page: Page) {
  await button(page, "Mark the class").click();
  await page.locator(".marks").waitFor();
  const rows = await page.locator(".marks tr").allInnerTexts();
  return rows.slice(1).map((row) => row.replaceAll("\t", "|"));
}

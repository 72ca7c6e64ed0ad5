// Uses the judge's panel as a student does.
import type { Page } from "@playwright/test";

export const program = (name: string, source: string) => ({
  name,
  mimeType: "text/plain",
  buffer: Buffer.from(source),
});

type Source = string | ReturnType<typeof program>;

/** Opens a file in the editor that is on show. */
export async function chooseProgram(page: Page, file: Source) {
  await page.locator("#program input[type=file]").first().setInputFiles(file);
  await page.locator("#program [aria-busy=true]").waitFor({ state: "detached" });
}

export async function openProgram(page: Page, problem: string, file: Source) {
  await page.goto(`./#${problem}/program`);
  await page.locator(`.sections [href="#${problem}/program"][aria-current=true]`).waitFor();
  await chooseProgram(page, file);
}

export async function press(page: Page, button: "Judge" | "Run on your input") {
  await page.getByRole("button", { name: button, exact: true }).click();
  await page.locator(".judge .report, .judge [role=alert]").waitFor();
  return page.locator(".judge .report");
}

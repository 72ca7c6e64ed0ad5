import { expect, test } from "@playwright/test";
import { button, generate, inputBox, openFile, play, score, tab } from "./page.ts";

test.use({ serviceWorkers: "block" });

const twoSongs = "2 4\n3 3 3 3\n1 4 1 4\n";

test("orders the queue by keyboard, and shows the best one only on request @main", async ({
  page,
}) => {
  await play(page, "shower");
  await expect(score(page)).toHaveText("Score: 359, which is 261 short of the optimum, 620");
  await button(page, "student 1, in place 1").focus();
  for (const key of ["Enter", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await expect(button(page, "student 1, in place 2")).toBeFocused();
  await expect(score(page)).toContainText("Score: 362,");
  await button(page, "Show a best plan").click();
  await expect(score(page)).toHaveText("Optimum: 620");
  await button(page, "Back to my plan").click();
  await expect(score(page)).toContainText("Score: 362,");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 360, height: 640 } });

  test("picks a route through the songs by touch", async ({ page }) => {
    await play(page, "osu", twoSongs);
    await expect(score(page)).toHaveText("Score: 18, which is the optimum");
    await button(page, "song 2, sequence 2, taps: 4").tap();
    await expect(score(page)).toContainText("Score: 14,");
    await button(page, "song 2 from sequence 1 on").tap();
    await expect(score(page)).toContainText("Score: 16,");
  });
});

test("turns and reorders a tower of contest size", async ({ page }) => {
  await play(page, "dice-any");
  await generate(page, "1000");
  await expect(score(page)).toContainText("optimum, 6000");
  await button(page, "4 on the table").click();
  await expect(button(page, "4 on the table")).toHaveAttribute("aria-pressed", "true");
  await page.getByRole("button", { name: "die 1, on level 1," }).click();
  await page.getByLabel("Levels from").fill("1000");
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "die 1000, on level 1000," }).click();
  await expect(page.getByRole("button", { name: "die 1, on level 1000," })).toBeVisible();
});

test("marks bad input, decodes a dropped UTF-16 file and refuses a huge one", async ({ page }) => {
  await play(page, "osu", "2 2\n1 2\n3 <b>\n");
  await expect(page.getByRole("alert")).toContainText('Line 3, column 3: found "<b>"');
  await expect(page.locator(".cm-lintRange-error")).toHaveText("<b>");

  const dataTransfer = await page.evaluateHandle(
    (bytes) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], "windows.txt"));
      return transfer;
    },
    [...Buffer.from("\uFEFF" + twoSongs.replaceAll("\n", "\r\n"), "utf16le")],
  );
  await inputBox(page).dispatchEvent("drop", { dataTransfer });
  await expect(score(page)).toHaveText("Score: 18, which is the optimum");
  await expect(page.locator(".cm-lintRange-error")).toHaveCount(0);

  await openFile(page, "huge.in", Buffer.alloc(6 << 20, "1 "));
  await expect(page.getByRole("alert")).toContainText("up to 5 MB");
  await button(page, "Undo").click();
  await expect(inputBox(page)).toContainText("<b>");
});

test("tells nothing unasked, then steps through the student's input @main", async ({ page }) => {
  await play(page, "osu", twoSongs);
  await tab(page, "Hints").click();
  await expect(button(page, "Show the first hint")).toBeVisible();
  await expect(page.getByRole("listitem")).toHaveCount(0);
  await button(page, "Show the first hint").click();
  await button(page, "Show the next hint").click();
  await expect(page.getByRole("listitem")).toHaveCount(2);

  await tab(page, "Editorial").click();
  await expect(button(page, "Show the editorial")).toBeVisible();
  await expect(page.getByText("dynamic programming")).toHaveCount(0);
  await button(page, "Show the editorial").click();
  await expect(page.getByText("dynamic programming")).toBeVisible();
  await button(page, "Next").click();
  await expect(page.getByRole("status")).toContainText(
    /Step 2 of 5.*combo of ♪1.*3 \+ 3 \+ 1 = 7\./,
  );
  await page.getByRole("slider").press("End");
  await expect(page.getByRole("status")).toContainText("the answer: 12 + 6 = 18.");
});

test.describe("in Portuguese, which is the longer", () => {
  test.use({ locale: "pt-BR" });

  test("a statement prints on one sheet, with no menus", async ({ page }) => {
    await page.emulateMedia({ media: "print" });
    for (const problem of ["shower", "dice", "dice-any", "osu"]) {
      await page.goto(`./?${problem}#${problem}/statement`);
      await expect(page.getByRole("heading", { name: "Exemplo 1" })).toBeVisible();
      await expect(page.getByRole("button").or(page.getByRole("navigation"))).toHaveCount(0);
      const pdf = await page.pdf({ preferCSSPageSize: true });
      expect(pdf.toString("latin1").match(/\/Type \/Page\b/g), problem).toHaveLength(1);
    }
  });
});

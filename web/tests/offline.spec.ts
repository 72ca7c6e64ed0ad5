// Downloads, use with no network, and new releases, against a host that can be made to fail.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import { chooseProgram, openProgram, press, program } from "./judging.ts";
import { button, tab } from "./page.ts";
import { chooseZip } from "./zips.ts";

const site = `${import.meta.dirname}/../../build/web`;
const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
};

interface Host {
  url: string;
  /** What is sent for a file: its body, an error's status, or a failure of the network. */
  serve: (path: string, bytes: Buffer) => Buffer | 503 | "cut" | "hang";
}

const test = base.extend<{ host: Host }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  async host({}, use) {
    const host: Host = { url: "", serve: (_, bytes) => bytes };
    const server = createServer(({ url = "" }, response) => {
      const path = url.replace(/\/a\/b|renewed|\?.*/g, "").replace(/\/$/, "/index.html");
      readFile(site + path).then(
        (bytes) => {
          const body = host.serve(path, bytes);
          if (body === "cut") response.destroy();
          else if (body === 503) response.writeHead(503).end();
          else if (body !== "hang")
            response.setHeader("Content-Type", types[extname(path)] ?? "").end(body);
        },
        () => response.writeHead(404).end(),
      );
    });
    await new Promise<void>((listening) => server.listen(0, "127.0.0.1", listening));
    host.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/a/b/`;
    await use(host);
    server.close().closeAllConnections();
  },
  baseURL: ({ host }, use) => use(host.url),
});

const hello = program("a.py", "print('hello')");
const kept = (page: Page) =>
  page.evaluate(async () => {
    const names = await caches.keys();
    const files = await Promise.all(names.map(async (name) => (await caches.open(name)).keys()));
    return [...names, ...files.flat().map(({ url }) => url)].join(" ");
  });
const installed = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);
const signIn = Buffer.from("<p>Sign in to the network");

async function storePython(page: Page) {
  await page.goto("./");
  await page.getByRole("button", { name: /^Store Python \(\d+ MB\)$/ }).click();
}
const pythonIsStored = (page: Page) => expect(button(page, "Python works offline")).toBeVisible();

test("tools are downloaded only on a click, and again if they were damaged", async ({
  page,
  host,
}) => {
  let downloads = 0;
  host.serve = (path, bytes) =>
    path.includes("/tools/python") && ++downloads === 1 ? bytes.fill(7, 5000, 6000) : bytes;
  await openProgram(page, "dice", hello);
  await page.waitForTimeout(2000);
  expect(downloads).toBe(0);
  await press(page, "Run on your input");
  await button(page, "Try again").click();
  await expect(page.locator(".block-got pre")).toHaveText("hello");
  expect(downloads).toBe(2);
});

test("tools that are on the device start before the click", async ({ page }) => {
  await openProgram(page, "dice", hello);
  await press(page, "Run on your input");
  await page.reload();
  await expect(page.locator("iframe[sandbox]")).toBeAttached();
  await expect(await press(page, "Run on your input")).toContainText("hello");
});

for (const shelf of ["tools", "expanded"]) {
  test(`a tool is kept packed and expanded, and outlives damage to "${shelf}"`, async ({
    page,
  }) => {
    await openProgram(page, "dice", hello);
    await press(page, "Run on your input");
    await expect.poll(() => kept(page)).toMatch(/(tools\/python.*){2}/);
    await page.evaluate(async (shelf) => {
      const cache = await caches.open(`${shelf} ${location.pathname}`);
      for (const tool of await cache.keys())
        await cache.put(tool, new Response("cut short", await cache.match(tool)));
    }, shelf);
    await page.reload();
    await expect(await press(page, "Run on your input")).toContainText("hello");
  });
}

test("a failed download is tried again, and then all works offline", async ({ page, host }) => {
  const origins = new Set<string>();
  page.on(
    "request",
    (request) => request.url().startsWith("http") && origins.add(new URL(request.url()).origin),
  );
  host.serve = (path, bytes) => (path.includes("/tools/python") ? signIn : bytes);
  await openProgram(page, "dice", hello);
  await press(page, "Run on your input");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");

  host.serve = (_, bytes) => bytes;
  const shown = page.waitForFunction(() => /\d+ of \d+ MB/.test(document.body.innerText));
  await page.getByRole("button", { name: "Try again" }).click();
  await shown;
  await expect(page.locator(".block-got pre")).toHaveText("hello");
  await installed(page);

  host.serve = () => "cut";
  await page.reload();
  await expect(await press(page, "Run on your input")).toContainText("hello");
  expect([...origins]).toEqual([new URL(host.url).origin]);
});

test("one action stores a language @main", async ({ page, host }) => {
  host.serve = (path, bytes) => (path.includes("/tools/python") ? "cut" : bytes);
  await storePython(page);
  await expect(page.getByRole("alert")).toContainText("The download stopped");
  host.serve = (_, bytes) => bytes;
  await storePython(page);
  await pythonIsStored(page);

  host.serve = () => "cut";
  await page.reload();
  await pythonIsStored(page);
  await expect(page.getByRole("button", { name: /^Store C\+\+ \(\d\d MB\)$/ })).toBeVisible();
  await openProgram(page, "dice", hello);
  await expect(await press(page, "Run on your input")).toContainText("hello");
});

test("says so when the browser will not store a language", async ({ page }) => {
  await page.addInitScript(() => {
    Cache.prototype.put = () => Promise.reject(new DOMException("", "QuotaExceededError"));
  });
  await storePython(page);
  await expect(page.getByRole("alert")).toContainText("The device may be full");
  await expect(button(page, "Python works offline")).toHaveCount(0);
});

test("after one visit it opens on any network, and judges or says what it needs", async ({
  page,
  host,
}) => {
  await page.goto("./#dice/statement");
  await installed(page);
  for (const failure of ["hang", 503, "cut"] as const) {
    host.serve = () => failure;
    await page.goto(`./?${failure}#dice/statement`);
    await expect(page.getByRole("heading", { name: "Example 1" })).toBeVisible();
  }
  expect(await page.evaluate(async () => (await fetch("icon.svg")).text())).toContain("<svg");
  await openProgram(page, "dice", program("a.js", "console.log(6)"));
  await expect(await press(page, "Run on your input")).toContainText("6");
  await openProgram(page, "dice", hello);
  await press(page, "Judge");
  await expect(page.getByRole("alert")).toContainText("Check the connection");

  const list = {
    "list.yaml": "name: L",
    "six/statement.md": "# Six\n\nSay it.",
    "six/1.in": "1",
    "six/1.sol": "6",
  };
  await chooseZip(page, list);
  await tab(page, "Six").click();
  await expect(page.getByText("Say it.")).toBeVisible();
  await tab(page, "Program").click();
  await chooseProgram(page, program("a.js", "console.log(6)"));
  await expect(await press(page, "Judge")).toHaveAttribute("data-verdict", "AC");
});

test("a new release takes the old one's place whole, stored languages included", async ({
  page,
  context,
  host,
}) => {
  await storePython(page);
  await pythonIsStored(page);

  const second: Host["serve"] = (path, bytes) => {
    if (path === "/index.html")
      return Buffer.from(String(bytes).replace("<html", '<html data-release="2"'));
    if (path !== "/service-worker.js") return bytes;
    return Buffer.from(
      String(bytes)
        .replace(/"id":"\w+"/, '"id":"second"')
        .replace("tools/python-", "tools/python-renewed"),
    );
  };
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const { installing } = registration;
      if (installing) await new Promise((settled) => (installing.onstatechange = settled));
    });
  host.serve = (path, bytes) => (path.includes("/tools/") ? signIn : second(path, bytes));
  await update();
  await page.reload();
  await expect(page.locator("html")).not.toHaveAttribute("data-release");

  host.serve = second;
  await expect(async () => {
    await update();
    await page.reload();
    expect(await page.locator("html").getAttribute("data-release")).toBe("2");
  }).toPass();
  await page.close();

  host.serve = () => "cut";
  await expect(async () => {
    const next = await context.newPage();
    await next.goto("./");
    const [html, files] = [await next.content(), await kept(next)];
    await next.close();
    expect(html).toContain('data-release="2"');
    expect(files.match(/site \S+ \w+/g)).toEqual(["site /a/b/ second"]);
    expect(files.match(/tools\/python-(renewed)?/g)).toEqual(["tools/python-renewed"]);
  }).toPass();
});

test("the site carries its licences", async ({ request }) => {
  const text = await (await request.get("licences.txt")).text();
  for (const part of [
    "fmt, in the core",
    "highway, in the core",
    "tree-sitter-cpp",
    "@zip.js",
    "preact",
    "@yowasp/clang",
    "Mozilla Public License",
    "error-stack-parser and stackframe",
    "MiniLZ4",
    "hiwire",
    "SQLite",
    "liblzma",
    "libstdc++",
  ]) {
    expect(text).toContain(part);
  }
  // The GPL must stay verbatim, and it ends with a blank form for other programs.
  expect(text.replace(/How to Apply These Terms[^]*?why-not-lgpl/, "")).not.toContain("<year>");
});

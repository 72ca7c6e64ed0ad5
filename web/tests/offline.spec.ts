// Downloads, use with no network, and new releases, against a host that can be made to fail.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { extname } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import { openProgram, press, program } from "./judging.ts";

const site = `${import.meta.dirname}/../../build/web`;
const types: Record<string, string> = {
  ".html": "text/html",
  ".js": "text/javascript",
  ".css": "text/css",
  ".wasm": "application/wasm",
};

interface Host {
  url: string;
  /** What is sent for a file. With nothing, the connection is cut. */
  serve: (path: string, bytes: Buffer) => Buffer | string | undefined;
}

const test = base.extend<{ host: Host }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern
  async host({}, use) {
    const host: Host = { url: "", serve: (_, bytes) => bytes };
    const server = createServer(({ url = "" }, response) => {
      const path = url.replace("/a/b", "").replace(/\/$/, "/index.html");
      readFile(site + path).then(
        (bytes) => {
          const body = host.serve(path, bytes);
          if (body === undefined) response.destroy();
          else response.setHeader("Content-Type", types[extname(path)] ?? "").end(body);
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

test("a failed download is tried again, and then all works offline", async ({ page, host }) => {
  const origins = new Set<string>();
  page.on(
    "request",
    (request) => request.url().startsWith("http") && origins.add(new URL(request.url()).origin),
  );
  host.serve = (path, bytes) => (path.includes("/tools/") ? "<p>Sign in to the network" : bytes);
  await openProgram(page, "dice", hello);
  await press(page, "Run on your input");
  await expect(page.getByRole("alert")).toContainText("could not be downloaded");

  host.serve = (_, bytes) => bytes;
  const shown = page.waitForFunction(() => /\d+ of \d\d MB/.test(document.body.innerText));
  await page.getByRole("button", { name: "Try again" }).click();
  await shown;
  await expect(page.locator(".block-got pre")).toHaveText("hello");
  await installed(page);

  host.serve = () => undefined;
  await page.reload();
  await expect(await press(page, "Run on your input")).toContainText("hello");
  expect([...origins]).toEqual([new URL(host.url).origin]);
});

test("a new release takes the old one's place, and drops its files", async ({
  page,
  context,
  host,
}) => {
  await openProgram(page, "dice", hello);
  await press(page, "Run on your input");
  await installed(page);
  expect(await kept(page)).toContain("tools/python-");

  host.serve = (path, bytes) => {
    if (path === "/index.html") return String(bytes).replace("<html", '<html data-release="2"');
    if (path !== "/service-worker.js") return bytes;
    return String(bytes)
      .replace(/"id":"\w+"/, '"id":"second"')
      .replace("tools/python-", "tools/newer-");
  };
  await page.reload();
  await expect(page.locator("html")).toHaveAttribute("data-release", "2");
  const waiting = () =>
    navigator.serviceWorker.ready.then((it) => it.update()).then((it) => Boolean(it.waiting));
  await expect.poll(() => page.evaluate(waiting)).toBe(true);
  await page.close();

  host.serve = () => undefined;
  await expect(async () => {
    const next = await context.newPage();
    await next.goto("./");
    const [html, files] = [await next.content(), await kept(next)];
    await next.close();
    expect(html).toContain('data-release="2"');
    expect(files.match(/site \S+ \w+/g)).toEqual(["site /a/b/ second"]);
    expect(files).not.toContain("tools/python-");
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
  ]) {
    expect(text).toContain(part);
  }
});

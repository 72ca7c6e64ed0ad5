import { execSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

const port = process.env.GABARITO_TEST_PORT ?? "4180";
const baseURL = `http://127.0.0.1:${port}/web/`;
const pathOf = (program: string) => execSync(`command -v ${program}`, { encoding: "utf8" }).trim();

const unwanted = [
  // The address bar's pop-ups are pages, which each test's window would take a second to load.
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup",
  // Our list replaces Playwright's, so these repeat what matters of it.
  "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,HttpsUpgrades,PaintHolding",
  "AimEnabled,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch",
];

const chromium = {
  launchOptions: {
    executablePath: pathOf("chromium"),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      `--disable-features=${unwanted.join()}`,
      "--disable-gpu",
      "--disable-quic",
      "--disable-sync",
      "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
      "--no-first-run",
    ],
  },
};

// This channel drives a stock Firefox, through WebDriver BiDi. Playwright 1.65 sends a command
// that Firefox ESR 153 lacks, so it is held at 1.64.
const firefox = {
  browserName: "firefox",
  channel: "moz-firefox",
  launchOptions: {
    executablePath: pathOf("firefox-esr"),
    firefoxUserPrefs: { "network.dns.disabled": true },
  },
} as const;

export default defineConfig({
  testDir: "tests",
  outputDir: "../build/web-tests",
  reporter: [["list"], [`${import.meta.dirname}/tests/no-skips.ts`]],
  forbidOnly: true,
  workers: 2,
  retries: 0,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { baseURL },
  projects: [
    { name: "chromium", use: chromium },
    { name: "firefox", use: firefox, grep: /@main/ },
  ],
  // The plainest of hosts: a sub-path, no compression and no special headers.
  webServer: {
    command: `python3 -m http.server ${port} --bind 127.0.0.1 --directory ../build`,
    url: new URL("/", baseURL).href,
    stderr: "ignore",
  },
});

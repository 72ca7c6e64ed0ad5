import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";

export default defineConfig({
  ...tests,
  workers: 1,
  testDir: ".",
  testMatch: "*.bench.ts",
  outputDir: "../../build/web-tests",
  webServer: [tests.webServer ?? []].flat().map((server) => ({ ...server, cwd: ".." })),
});

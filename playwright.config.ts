import { defineConfig } from "@playwright/test";
import { ensureBrowser } from "./scripts/browser.mjs";

export default defineConfig({
  testDir: "test/browser",
  testMatch: "**/*.spec.ts",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 1600, height: 1000 },
    actionTimeout: 15_000,
    launchOptions: { executablePath: ensureBrowser() },
  },
});

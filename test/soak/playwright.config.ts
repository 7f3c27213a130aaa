import { defineConfig } from "@playwright/test";
import base from "../../playwright.config.ts";

export default defineConfig({
  ...base,
  testDir: "browser",
  outputDir: "../../test-results",
  timeout: 0,
  reporter: "dot",
});

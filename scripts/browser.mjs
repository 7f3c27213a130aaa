import { chromium } from "@playwright/test";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { run } from "./prepare.mjs";

const { CHROME_PATH, PATH = "", PROGRAMFILES = "", LOCALAPPDATA = "" } = process.env;

function findBrowser() {
  // The headless shell has no browser window to draw, so it is the quickest.
  const names = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  return [
    ...names.flatMap((name) => PATH.split(delimiter).map((directory) => join(directory, name))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...[PROGRAMFILES, LOCALAPPDATA].map((base) => join(base, "Google/Chrome/Application/chrome.exe")),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

/** The path of Chrome or Chromium, which is installed first if there is none. */
export function ensureBrowser() {
  if (CHROME_PATH) return CHROME_PATH;
  if (!findBrowser() && process.getuid?.() === 0 && existsSync("/usr/bin/apt-get")) {
    if (run("apt-get", ["update", "-qq"]))
      ["chromium-headless-shell", "chromium"].some((name) =>
        run("apt-get", ["install", "-y", "-qq", name, "fonts-liberation"]),
      );
  }
  if (!findBrowser()) run("npx", ["playwright", "install", "chromium"]);
  const path = findBrowser();
  if (!path)
    throw new Error("No Chrome or Chromium was found, and none could be installed. Install one, or set CHROME_PATH.");
  return path;
}

import { chromium } from "@playwright/test";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { run } from "./prepare.mjs";

const { CHROME_PATH, PATH = "", PROGRAMFILES = "", LOCALAPPDATA = "" } = process.env;

function findBrowser() {
  const names = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];
  return [
    ...PATH.split(delimiter).flatMap((directory) => names.map((name) => join(directory, name))),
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
    if (run("apt-get", ["update", "-qq"])) run("apt-get", ["install", "-y", "-qq", "chromium"]);
  }
  if (!findBrowser()) run("npx", ["playwright", "install", "chromium"]);
  const path = findBrowser();
  if (!path)
    throw new Error("No Chrome or Chromium was found, and none could be installed. Install one, or set CHROME_PATH.");
  return path;
}

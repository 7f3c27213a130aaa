import { unzipSync } from "fflate";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { filesIn, read, ROOT } from "../scripts/build/files.ts";
import { manifestFor } from "../scripts/build/manifest.ts";

const { version } = JSON.parse(read("package.json"));
const github = { GITHUB_SERVER_URL: "https://git.example", GITHUB_REPOSITORY: "owner/fork" };

test("a release's manifest points at the repository that builds it, and any other build has no addresses", () => {
  expect(manifestFor({ ...github, RELEASE_TAG: `v${version}` })).toMatchObject({
    manifest: "https://git.example/owner/fork/releases/latest/download/system.json",
    download: `https://git.example/owner/fork/releases/download/v${version}/blow-by-blow.zip`,
  });
  expect(JSON.stringify(manifestFor(github))).not.toContain("http");
  expect(() => manifestFor({ ...github, RELEASE_TAG: "v99.0.0" })).toThrow("package.json has version");
  expect(() => manifestFor({ RELEASE_TAG: `v${version}` })).toThrow("GITHUB_REPOSITORY");
});

test("the zip is the system's folder, with the manifest at its root", () => {
  const zipped = Object.keys(unzipSync(readFileSync(join(ROOT, "dist/blow-by-blow.zip"))));
  expect(zipped).toEqual(filesIn(join(ROOT, "dist/system")));
  expect(zipped).toEqual(expect.arrayContaining(["system.json", "LICENSE", "CREDITS.md", "packs/manual/CURRENT"]));
});

test("no script imports the entry, which a host may have loaded under another address", () => {
  const scripts = filesIn(join(ROOT, "dist/system/code")).filter((file) => file.endsWith(".mjs"));
  expect(scripts.length).toBeGreaterThan(1);
  expect(scripts.filter((file) => read("dist/system/code", file).includes("blow-by-blow.mjs"))).toEqual([]);
});

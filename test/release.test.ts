import { unzipSync } from "fflate";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { parse } from "yaml";
import { filesIn, read, ROOT } from "../scripts/build/files.ts";
import { manifestFor } from "../scripts/build/manifest.ts";
import { readPacks } from "../table/server/packs.ts";

const { version } = JSON.parse(read("package.json"));
const github = { GITHUB_SERVER_URL: "https://git.example", GITHUB_REPOSITORY: "owner/fork" };

test("a release's manifest points at the repository that builds it, and any other build has no addresses", () => {
  expect(manifestFor({ ...github, RELEASE_TAG: `v${version}` })).toMatchObject({
    manifest: "https://git.example/owner/fork/releases/latest/download/system.json",
    download: `https://git.example/owner/fork/releases/download/v${version}/blow-by-blow.zip`,
    bugs: "https://git.example/owner/fork/issues",
    readme: `https://git.example/owner/fork/blob/v${version}/README.md`,
    license: `https://git.example/owner/fork/blob/v${version}/LICENSE`,
  });
  expect(JSON.stringify(manifestFor(github))).not.toContain("http");
  expect(() => manifestFor({ ...github, RELEASE_TAG: "v99.0.0" })).toThrow("package.json has version");
  expect(() => manifestFor({ RELEASE_TAG: `v${version}` })).toThrow("GITHUB_REPOSITORY");
});

const SYSTEM = join(ROOT, "dist/system");
const manifest = JSON.parse(read("dist/system/system.json"));

test("the manifest says that it is untested in Foundry, and every file that it names is built", () => {
  expect(manifest.description).toContain("has not been tested in Foundry");
  const { url, thumbnail } = manifest.media.find(({ type }) => type === "setup");
  const art = [url, thumbnail].map((path) => /^systems\/blow-by-blow\/(.+)/.exec(path)[1]);
  const { license, readme, flags } = manifest;
  const named = [license, readme, ...art, ...flags.hotReload.paths];
  expect(named.filter((path) => !existsSync(join(SYSTEM, path)))).toEqual([]);
});

test("Foundry's hot reload is told of every style, template and language file", () => {
  const { paths, extensions } = manifest.flags.hotReload;
  const watched = paths
    .flatMap((path) => filesIn(join(SYSTEM, path)).map((file) => `${path}/${file}`))
    .filter((file) => extensions.includes(file.split(".").at(-1)));
  const templates = filesIn(join(ROOT, "templates")).map((file) => `templates/${file}`);
  expect(watched).toEqual(
    expect.arrayContaining([...manifest.styles, ...manifest.languages.map(({ path }) => path), ...templates]),
  );
});

test("the zip unpacks to the built system, even for a tool that makes only the folders that it lists", async () => {
  const folder = mkdtempSync(join(tmpdir(), "bbb-zip-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(join(ROOT, "dist/blow-by-blow.zip"))))) {
    if (path.endsWith("/")) mkdirSync(join(folder, path));
    else writeFileSync(join(folder, path), bytes);
  }
  // Packs are compared by their documents, since a linked Foundry rewrites the files of those that it opens.
  const contents = (root: string) =>
    filesIn(root)
      .filter((file) => !file.startsWith("packs/"))
      .map((file) => [file, readFileSync(join(root, file), "base64")]);
  const ids = async (root: string) =>
    (await readPacks(root, manifest, 14)).map(({ documents }) => documents.map(({ _id }) => _id));
  expect(contents(folder)).toEqual(contents(SYSTEM));
  expect(await ids(folder)).toEqual(await ids(SYSTEM));
  expect(filesIn(folder)).toEqual(expect.arrayContaining(["system.json", "LICENSE", "CREDITS.md"]));
});

test("a release waits for every test and the soak, in a job that has time for them and can't write to the repository", () => {
  const { jobs, permissions } = parse(read(".github/workflows/ci.yml"));
  const gate = jobs[jobs.release.needs];
  expect(gate.steps.filter(({ run }) => run)).toEqual([{ run: "npm run test:all" }, { run: "npm run soak" }]);
  expect(gate.if).toBe(jobs.release.if);
  expect(gate["timeout-minutes"]).toBeGreaterThanOrEqual(45);
  expect(gate.permissions ?? permissions).toEqual({ contents: "read" });
});

test("a bare tsc checks every file of the source", () => {
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  const { stdout } = spawnSync(process.execPath, [tsc, "--listFilesOnly"], { cwd: ROOT, encoding: "utf8" });
  const sources = filesIn(join(ROOT, "src")).filter((file) => file.endsWith(".ts"));
  expect(sources.filter((file) => !stdout.includes(`/src/${file}`))).toEqual([]);
});

test("no script imports the entry, which a host may have loaded under another address", () => {
  const scripts = filesIn(join(ROOT, "dist/system/code")).filter((file) => file.endsWith(".mjs"));
  expect(scripts.length).toBeGreaterThan(1);
  expect(scripts.filter((file) => read("dist/system/code", file).includes("blow-by-blow.mjs"))).toEqual([]);
});

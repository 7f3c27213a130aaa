import { zipSync } from "fflate";
import { cpSync, readFileSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { build, type BuildEnvironmentOptions, type Rolldown } from "vite";
import { filesIn, read, ROOT, write } from "./files.ts";
import { glyphStyles, writePictures } from "./icons.ts";
import { manifestFor } from "./manifest.ts";
import { buildPacks } from "./packs.ts";

const DIST = join(ROOT, "dist");
const SYSTEM = join(DIST, "system");

async function bundle(
  entry: string,
  outDir: string,
  fileName: string,
  options: BuildEnvironmentOptions,
  output: Rolldown.OutputOptions = { codeSplitting: false },
): Promise<void> {
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    // An installed package has only its dependencies, so the command line carries whatever else it imports.
    ssr: { noExternal: true, external: Object.keys(JSON.parse(read("package.json")).dependencies) },
    build: {
      target: "es2022",
      outDir,
      emptyOutDir: false,
      sourcemap: true,
      lib: { entry, formats: ["es"] },
      // Foundry names render hooks and saved sheet choices after classes.
      rolldownOptions: {
        output: { entryFileNames: fileName, keepNames: true, ...output },
      },
      ...options,
    },
  });
}

/**
 * Each ruleset is fetched only when it is needed. What they share is kept out of the entry, which a host may load under
 * an address of its own: a ruleset that imported it would then run the whole system a second time.
 */
const SYSTEM_OUTPUT: Rolldown.OutputOptions = {
  minify: true,
  chunkFileNames: ({ facadeModuleId }) =>
    `code/${facadeModuleId ? basename(dirname(facadeModuleId)) : "shared"}-[hash].mjs`,
  codeSplitting: { groups: [{ name: "shared", tags: ["$initial"] }] },
};

async function buildSystem(): Promise<void> {
  const manifest = manifestFor(process.env);
  write(join(SYSTEM, "system.json"), JSON.stringify(manifest, null, 2));
  await bundle("src/foundry/main.ts", SYSTEM, "blow-by-blow.mjs", { minify: true }, SYSTEM_OUTPUT);
  for (const path of ["templates", "lang", "LICENSE", "CREDITS.md"])
    cpSync(join(ROOT, path), join(SYSTEM, path), { recursive: true });
  const font = join(ROOT, "node_modules/@fontsource/cinzel");
  cpSync(join(font, "files/cinzel-latin-600-normal.woff2"), join(SYSTEM, "fonts/cinzel.woff2"));
  cpSync(join(font, "LICENSE"), join(SYSTEM, "fonts/LICENSE"));
  const styles = filesIn(join(ROOT, "styles")).map((file) => read("styles", file));
  write(join(SYSTEM, "styles/blow-by-blow.css"), [...styles, glyphStyles()].join("\n"));
  writePictures(SYSTEM, await buildPacks(manifest, SYSTEM));
  const files = Object.fromEntries(filesIn(SYSTEM).map((file) => [file, readFileSync(join(SYSTEM, file))]));
  write(join(DIST, "blow-by-blow.zip"), zipSync(files));
}

rmSync(DIST, { recursive: true, force: true });
await buildSystem();
cpSync(join(ROOT, "table/public"), join(DIST, "table"), { recursive: true });
await bundle("table/client/boot.ts", join(DIST, "table"), "table.js", { minify: false, sourcemap: false });
await bundle("src/cli/main.ts", DIST, "cli.mjs", {
  ssr: "src/cli/main.ts",
  lib: false,
  minify: false,
  sourcemap: false,
});
console.error("Built dist/system and dist/blow-by-blow.zip");

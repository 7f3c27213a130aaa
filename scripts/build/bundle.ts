import { basename, dirname, join } from "node:path";
import { build, type BuildEnvironmentOptions, type Rolldown } from "vite";
import { DIST, read, ROOT, type Files } from "./files.ts";

/** Bundles in memory, for a folder of dist/. */
async function bundle(
  entry: string,
  folder: string,
  fileName: string,
  options: BuildEnvironmentOptions,
  output: Rolldown.OutputOptions = { codeSplitting: false, keepNames: true },
): Promise<Files> {
  const results = await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    // A worker is found from the script that starts it, wherever a host serves the system from.
    base: "./",
    worker: { format: "es", rolldownOptions: { output: { ...MINIFIED, entryFileNames: "code/worker-[hash].mjs" } } },
    logLevel: "warn",
    // An installed package has only its dependencies, so the command line carries whatever else it imports.
    ssr: { noExternal: true, external: Object.keys(JSON.parse(read("package.json")).dependencies) },
    build: {
      target: "es2022",
      outDir: join(DIST, folder),
      write: false,
      sourcemap: true,
      lib: { entry, formats: ["es"] },
      rolldownOptions: { output: { entryFileNames: fileName, ...output } },
      ...options,
    },
  });
  const files = [results].flat().flatMap((result) => ("output" in result ? result.output : []));
  return Object.fromEntries(
    files.map((file) => [folder + file.fileName, file.type === "chunk" ? file.code : file.source]),
  );
}

/** Foundry names render hooks and saved sheet choices after classes. */
const keepNames = { class: true, function: false };

const MINIFIED: Rolldown.OutputOptions = {
  minify: { mangle: { keepNames }, compress: { keepNames }, codegen: { removeWhitespace: true } },
  comments: false,
};

/**
 * Each ruleset is fetched only when it is needed. What they share is kept out of the entry, which a host may load under
 * an address of its own: a ruleset that imported it would then run the whole system a second time.
 */
const SYSTEM_OUTPUT: Rolldown.OutputOptions = {
  ...MINIFIED,
  chunkFileNames: ({ facadeModuleId }) =>
    `code/${facadeModuleId ? basename(dirname(facadeModuleId)) : "shared"}-[hash].mjs`,
  codeSplitting: { groups: [{ name: "shared", tags: ["$initial"] }] },
};

export function bundleSystem(): Promise<Files> {
  return bundle("src/foundry/entry/main.ts", "system/", "blow-by-blow.mjs", { minify: true }, SYSTEM_OUTPUT);
}

export function bundleTable(): Promise<Files> {
  return bundle("table/client/boot.ts", "table/", "table.js", { minify: false, sourcemap: false });
}

export async function bundleCommandLine(): Promise<Files> {
  const forNode = (entry: string, fileName: string): Promise<Files> =>
    bundle(entry, "", fileName, { ssr: entry, lib: false, minify: false, sourcemap: false });
  return {
    ...(await forNode("src/cli/worker.ts", "cli-worker.mjs")),
    ...(await forNode("src/cli/main.ts", "cli.mjs")),
  };
}

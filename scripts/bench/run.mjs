// The benchmark is bundled as the product is, since a TypeScript loader would slow every closure that it measures.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { ROOT } from "../prepare.mjs";

const outDir = join(ROOT, "test-results");
await build({
  root: ROOT,
  configFile: false,
  logLevel: "warn",
  build: {
    ssr: "scripts/bench/main.mjs",
    outDir,
    emptyOutDir: false,
    rolldownOptions: { output: { entryFileNames: "bench.mjs", codeSplitting: false } },
  },
});
await import(pathToFileURL(join(outDir, "bench.mjs")).href);

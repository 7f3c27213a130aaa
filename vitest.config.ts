import { defineConfig } from "vitest/config";

/** The tests of the installed package need the npm registry and a minute, so they have a command of their own. */
const PACKAGE = "test/package/*.test.ts";

export default defineConfig(({ mode }) => ({
  test: {
    include: [mode === "package" ? PACKAGE : "test/**/*.test.ts"],
    exclude: mode === "package" ? [] : [PACKAGE],
    maxWorkers: "100%",
    testTimeout: 60_000,
  },
}));

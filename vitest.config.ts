import { defineConfig } from "vitest/config";

/** The tests of the installed package need the npm registry and a minute, so they have a command of their own. */
const PACKAGE = "test/package/*.test.ts";

/** So do the tests that take half a minute or more. */
const LONG = "test/**/*.long.test.ts";

const APART: Record<string, string> = { package: PACKAGE, long: LONG };

export default defineConfig(({ mode }) => ({
  test: {
    include: [APART[mode] ?? "test/**/*.test.ts"],
    exclude: mode in APART ? [] : Object.values(APART),
    maxWorkers: "100%",
    testTimeout: 120_000,
  },
}));

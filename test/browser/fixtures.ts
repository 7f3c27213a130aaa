import { test as base, expect, type BrowserContext } from "@playwright/test";
import { fileURLToPath } from "node:url";
import { openTable } from "../../table/server/server.ts";
import { GM, setUpWorld, userIdFor, type Setup } from "../../table/server/setup.ts";
import { Seat } from "./seat.ts";

export { expect, GM };

const built = (name: string) => fileURLToPath(new URL(`../../dist/${name}`, import.meta.url));

export const GENERATIONS = [13, 14] as const;

interface Options extends Partial<Setup> {
  generation?: 13 | 14;
  systemDir?: string;
  ruleset?: string;
  /** Edits the world before anyone joins. */
  prepare?(world): void;
  onChange?(world, operation): void;
}

interface Joining {
  beside?: Seat;
  before?(page): unknown;
  /** Leaves the screen as Foundry opens it, with the sidebar folded and no tracker. */
  untouched?: boolean;
  viewport?: { width: number; height: number };
}

export const test = base.extend({
  /** Opens a table under a route prefix, with lag. Anything that a browser logs as a warning or error fails the test. */
  open: async ({ browser }, use) => {
    const closers: (() => Promise<unknown>)[] = [];
    const contexts: BrowserContext[] = [];
    const problems: string[] = [];
    let problemsExpected = false;
    await use(
      async ({
        generation = 14,
        systemDir = built("system"),
        ruleset = "clash",
        players = ["Player 1"],
        cast = [],
        settings,
        opening,
        prepare,
        onChange,
      }: Options = {}) => {
        const table = await openTable({
          systemDir,
          generation,
          publicDir: built("table"),
          port: 0,
          prefix: "/vtt",
          jitter: 8,
          onChange,
          world(packs) {
            const all = {
              "blow-by-blow.ruleset": ruleset,
              "blow-by-blow.pace": "instant",
              "blow-by-blow.welcomed": true,
              ...settings,
            };
            const world = setUpWorld(packs, { players, cast, settings: all, opening });
            if (all["blow-by-blow.welcomed"])
              for (const user of world.users) user.flags = { "blow-by-blow": { greeted: true } };
            prepare?.(world);
            return world;
          },
        });
        closers.push(() => table.close());
        /** Each user gets a browser profile of their own, unless a second tab is asked for `beside` a first. */
        const join = async (name: string, { beside, before, untouched, viewport }: Joining = {}) => {
          const context = beside?.page.context() ?? (await browser.newContext(viewport ? { viewport } : {}));
          contexts.push(context);
          const page = await context.newPage();
          page.on("pageerror", (error) => problems.push(`${name}: ${error.stack ?? error.message}`));
          page.on("console", (message) => {
            if (["error", "warning"].includes(message.type()))
              problems.push(`${name}: ${message.text()} ${message.location().url}`);
          });
          // NPCs take their whims from Math.random.
          await page.addInitScript(() => {
            let state = 1;
            Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
          });
          await before?.(page);
          await page.goto(`${table.url}game?user=${userIdFor(name)}`);
          return new Seat(page, { untouched });
        };
        return {
          ...table,
          problems,
          /** For a test that provokes errors and checks them itself. */
          expectProblems: () => ((problemsExpected = true), problems),
          join,
          sit: async (...args: Parameters<typeof join>) => (await join(...args)).ready(),
        };
      },
    );
    const logged = problemsExpected ? [] : [...problems];
    if (test.info().status !== "passed") {
      const pages = [...new Set(contexts)].flatMap((context) => context.pages());
      for (const [index, page] of pages.entries())
        await page.screenshot({ path: test.info().outputPath(`seat-${index}.png`) });
    }
    for (const context of contexts) await context.close();
    for (const close of closers) await close();
    expect(logged, "console errors and warnings").toEqual([]);
  },
});

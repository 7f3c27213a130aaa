import { RULESETS as REGISTERED } from "../../src/rules/index.ts";
import { expect } from "./fixtures.ts";
import type { Seat } from "./seat.ts";

export const RULESETS = REGISTERED.map(({ rules }) => rules.id);

/** For one of a family of tests: `npm test` runs it only if it is `chosen`, and `test:all` runs the rest. */
export function inShortRun(chosen: boolean) {
  return { tag: chosen ? [] : ["@all"] };
}

/** For a test of shared code that is run under every ruleset: `npm test` runs the first, and `test:all` the rest. */
export function tagged(ruleset: string) {
  return inShortRun(ruleset === RULESETS[0]);
}

/** Presses the likely answer, wherever one is on offer, until `done`. It plays any ruleset. */
export async function playAlong(seats: Seat[], done: () => Promise<unknown>, { sealsOnly = false } = {}) {
  await expect
    .poll(
      async () => {
        if (await done()) return true;
        for (const { page } of seats) {
          await page.evaluate((stopAtTurn) => {
            if (stopAtTurn && game.combat.combatant) return;
            const likely = [...document.querySelectorAll("#bbb-prompt .bbb-primary:enabled")].at(-1);
            if (!JSON.parse(game.combat.system.papers || "{}").pending) likely?.click();
          }, sealsOnly);
        }
        return false;
      },
      { timeout: 120_000, intervals: [60] },
    )
    .toBe(true);
}

export async function isOver(seat: Seat) {
  const { fight, pending } = await seat.stored();
  return fight.stage === "over" && !pending;
}

/** Every fighter's stored data and statuses, by name. */
export async function everyone(seat: Seat) {
  const names = await seat.page.evaluate(() => game.combat.combatants.contents.map(({ name }) => name));
  return Object.fromEntries(await Promise.all(names.map(async (name) => [name, await seat.fighter(name)])));
}

export function tool(gm: Seat, name: string) {
  return gm.tracker.getByRole("button", { name, exact: true }).click();
}

/** For a fight in which positions must not count. Any whose fighters all have tokens would be on the map. */
export async function allTogether(gm: Seat) {
  await tool(gm, "Where everyone is");
  await gm.deed.press("All together", "Apply");
  await expect(gm.deed.root).toBeHidden();
}

/** Prepares a world whose spells and potions are only words, so that the GM rules on each. */
export function withoutUses({ actors }) {
  for (const { system } of actors.flatMap(({ items }) => items)) delete system.use;
}

/** Undoes the latest card, and waits until the fight has taken that in. */
export async function undo(gm: Seat) {
  const before = (await gm.stored()).fight.beat;
  await tool(gm, "Undo the last card");
  await expect
    .poll(async () => ((stored) => stored.fight.beat > before && !stored.pending)(await gm.stored()))
    .toBe(true);
}

import { expect } from "../fixtures.ts";
import { Forms, type Seat } from "../seat.ts";

/** Plays the same scene under any ruleset, by giving each fighter an order for their turn. */

/** Fills in a fighter's row. The answer is sent afterwards. */
export type Order = (row: Forms) => Promise<unknown>;

/** Presses a chip in a group of them. Margin has the same chips in two. */
function chip({ root }: Forms, group: string, name: string) {
  return new Forms(root.getByRole("group", { name: group, exact: true })).press(name);
}

async function actions(row: Forms, first: string, second: string) {
  await chip(row, "First action", first);
  await chip(row, "Second action", second);
}

/** What is pressed, in each ruleset, to stand still, strike, shoot and move. */
export const CLICKS: Record<string, Record<"wait" | "strike" | "shoot" | "move", Order>> = {
  clash: {
    wait: (row) => row.press("Guard"),
    strike: (row) => row.press("Attack"),
    shoot: (row) => row.press("Shoot or throw"),
    move: (row) => row.press("Move"),
  },
  maim: {
    wait: (row) => row.press("Pass"),
    strike: (row) => row.press("Attack"),
    shoot: (row) => row.press("Attack"),
    move: (row) => chip(row, "Action", "Move"),
  },
  margin: {
    wait: (row) => actions(row, "Dodge", "Pass"),
    async strike(row) {
      await actions(row, "Move", "Attack");
      await row.set({ "Kind of move": "Charge or close in" });
    },
    shoot: (row) => actions(row, "Attack", "Dodge"),
    async move(row) {
      await actions(row, "Move", "Dodge");
      await row.set({ "Kind of move": "Go somewhere" });
    },
  },
  bout: {
    wait: (row) => row.press("Pass"),
    strike: (row) => row.press("Attack"),
    shoot: (row) => chip(row, "Action", "Shoot or throw"),
    move: (row) => row.press("Move"),
  },
};

/** The button that Enter would press. */
export function likelyButton({ prompt }: Seat) {
  return prompt.root.locator(".bbb-primary").last();
}

/** The rows of a seat's prompt that want an answer, and whether each is for its fighter's own turn. */
function openRows({ prompt }: Seat) {
  return prompt.root.locator(".bbb-row:not(.bbb-settled)").evaluateAll((rows) =>
    rows.map((row) => ({
      key: row.dataset.row,
      name: row.ariaLabel,
      isTurn: row.querySelector(".bbb-chips:is([data-field=action], [data-field=action1])") !== null,
    })),
  );
}

/**
 * Plays to the end of the round, or until `done`. Whoever has no order, or has carried it out, stands still, and any other
 * question gets its likely answer. Gives the names of those who were asked anything, once for each time.
 */
export async function playRound(
  ruleset: string,
  [gm, ...others]: Seat[],
  orders: Record<string, Order>,
  done = async () => false,
) {
  const { round } = (await gm.stored()).fight;
  const left = new Map(Object.entries(orders));
  const answered = new Map<string, string>();
  const next = async () => {
    const { fight, pending } = await gm.stored();
    if (pending) return undefined;
    if (fight.round > round || (await done())) return null;
    for (const seat of [...others, gm]) {
      const rows = (await openRows(seat)).filter(({ key }) => !answered.has(key));
      if (rows.length === 0) continue;
      const now = (await gm.stored()).fight;
      return now.beat === fight.beat ? { seat, rows } : undefined;
    }
    return undefined;
  };
  for (;;) {
    let asked;
    await expect.poll(async () => (asked = await next()), { intervals: [25] }).toBeDefined();
    if (!asked) break;
    for (const { key, name, isTurn } of asked.rows) {
      answered.set(key, name);
      if (!isTurn) continue;
      await (left.get(name) ?? CLICKS[ruleset].wait)(await asked.seat.prompt.row(name));
      left.delete(name);
    }
    await likelyButton(asked.seat).click();
  }
  expect([...left.keys()], "those who never had a turn").toEqual([]);
  return [...answered.values()];
}

/** From now on, notes everyone who rolls to strike or shoot. The function that it gives says who has. */
export async function watchAttacks({ page }: Seat) {
  await page.evaluate(() => {
    window.attackers = new Set();
    Hooks.on("blow-by-blow.event", ({ type, ...event }) => {
      const parties = [event.party, event.first, event.second];
      const rolled = parties.filter((party) => ["attack", "shoot"].includes(party?.stance));
      for (const { fighter } of ["attack", "unopposed"].includes(type) ? [event.throw ?? event] : rolled)
        attackers.add(game.combat.combatants.get(fighter).name);
    });
  });
  return () => page.evaluate(() => [...attackers]);
}

import { expect, GM, test } from "../fixtures.ts";
import { RULESETS, tagged, tool, undo } from "../play.ts";
import type { Forms, Seat } from "../seat.ts";
import { wiretap } from "../wiretap.ts";
import { CLICKS, likelyButton, playRound, watchAttacks } from "./orders.ts";
import { expectAt, layOut, onScreen } from "./yard.ts";

const [MAIDEN, MASTER, ARCHER] = ["Shieldmaiden", "Master Swordsman", "Bandit Archer"];
const heroes = [MAIDEN, MASTER].map((from) => ({ from, player: "Player 1" }));
const cast = [...heroes, { from: "Bandit", tokens: 2 }, { from: ARCHER }];
const settings = { "blow-by-blow.arrange": false };

/**
 *   . . . | . . . .     S is the Shieldmaiden, and M the Master Swordsman.
 *   S . .   1 . . A     Bandit 1 holds the doorway, and the archer is 15 ft up.
 *   . . . | . . . .
 *   . . . | . . . .
 *   . . M | 2 . . .
 */
const START = {
  [MAIDEN]: [700, 600, 0],
  [MASTER]: [900, 900, 0],
  "Bandit 1": [1000, 600, 0],
  "Bandit 2": [1000, 900, 0],
  [ARCHER]: [1300, 600, 15],
};
const tokensAt = (spots) =>
  Object.fromEntries(Object.entries(spots).map(([name, [x, y, elevation]]) => [name, { x, y, elevation }]));
const walls = [{ c: [1000, 0, 1000, 600] }, { c: [1000, 700, 1000, 1400] }];
const prepare = layOut({ tokens: tokensAt(START), walls });

async function sitDown(open, options, joining = {}) {
  const table = await open({ cast, settings, prepare, ...options });
  const [gm, player] = [await table.sit(GM, joining.gm), await table.sit("Player 1", joining.player)];
  await gm.seed(1);
  return { table, gm, player, attackers: await watchAttacks(gm) };
}

async function expectAll(seat: Seat, spots) {
  for (const [name, spot] of Object.entries(spots)) await expectAt(seat, name, spot);
}

function expectTargets(row: Forms, labels: string[]) {
  return expect(row.field("Target").locator("option")).toHaveText(labels);
}

async function expectRefused(seat: Seat, row: Forms, Target: string, reason: string) {
  await row.set({ Target });
  await expect(row.root.getByRole("alert")).toContainText(reason);
  await expect(likelyButton(seat)).toBeDisabled();
}

async function pickSpot(seat: Seat, row: Forms, point: [number, number]) {
  await row.press("Pick on the map");
  await seat.page.mouse.click(...(await onScreen(seat, point)));
  await expect(row.button("Pick another")).toBeVisible();
}

async function undoAll(gm: Seat) {
  while ((await gm.stored()).history.card) await undo(gm);
}

for (const ruleset of RULESETS) {
  const { strike, shoot, move } = CLICKS[ruleset];

  test(`${ruleset}: a doorway and a balcony decide who can get at whom`, tagged(ruleset), async ({ open }) => {
    const { gm, player, attackers } = await sitDown(open, { ruleset });
    await gm.begin();
    await expectAll(player, START);

    await playRound(ruleset, [gm, player], {
      async [MAIDEN](row) {
        await strike(row);
        await expectTargets(row, [
          "Bandit 1 · 15 ft",
          "Bandit 2 · 15 ft · behind a wall",
          `${ARCHER} · 30 ft · at another height`,
        ]);
        await expectRefused(player, row, ARCHER, "too far above or below");
        await row.set({ Target: "Bandit 1" });
        await expect(row.root).toContainText("Moves 10 ft.");
      },
      async [MASTER](row) {
        await strike(row);
        await expect(row.field("Target")).toContainText("Bandit 2 · 5 ft · behind a wall");
        await expectRefused(player, row, "Bandit 2", "A wall is in the way.");
        await move(row);
        await pickSpot(player, row, [850, 750]);
      },
    });
    const advanced = { ...START, [MAIDEN]: [900, 600, 0], [MASTER]: [800, 700, 0] };
    await expectAll(player, advanced);
    expect(await attackers()).toEqual([MAIDEN]);

    await playRound(ruleset, [gm, player], {
      async [ARCHER](row) {
        await shoot(row);
        await expectTargets(row, [`${MAIDEN} · 20 ft`, `${MASTER} · 25 ft · out of sight`]);
        await expectRefused(gm, row, MASTER, "A wall hides them.");
        await row.set({ Target: MAIDEN });
      },
      async "Bandit 2"(row) {
        await strike(row);
        await expectTargets(row, [`${MASTER} · 10 ft · behind a wall`, `${MAIDEN} · 15 ft · no room`]);
        await move(row);
        await row.set({ "Where to": "Towards Bandit 1" });
      },
    });
    await expectAll(player, { ...advanced, "Bandit 2": [1000, 700, 0] });
    expect(await attackers()).toEqual([MAIDEN, ARCHER]);

    await undoAll(gm);
    await expectAll(player, START);
  });

  test(`${ruleset}: the same scene plays in named places`, { tag: "@all" }, async ({ open }) => {
    const { table, gm, player, attackers } = await sitDown(open, { ruleset });
    const expectIn = async (places) => {
      for (const [name, place] of Object.entries(places)) await expect(player.combatant(name)).toContainText(place);
    };
    await tool(gm, "Where everyone is");
    await gm.deed.press("Places", "Apply");
    const [NEAR, FAR] = ["Near side", "Far side"];
    const start = { [MAIDEN]: NEAR, [MASTER]: NEAR, "Bandit 1": FAR, "Bandit 2": FAR, [ARCHER]: FAR };
    await expectIn(start);

    await expect(gm.deed.root).toBeHidden();
    await tool(gm, "Where everyone is");
    await gm.deed.set({
      "Places, with commas between them": `${NEAR}, ${FAR}, Balcony`,
      [`Only shots cross between ${NEAR} and Balcony`]: true,
      [`Only shots cross between ${FAR} and Balcony`]: true,
      [ARCHER]: "Balcony",
    });
    await gm.deed.press("Apply");
    await expectIn({ [ARCHER]: "Balcony" });
    await gm.begin();
    await expect(player.tracker).toContainText("Round 1");

    await playRound(ruleset, [gm, player], {
      async [MAIDEN](row) {
        await strike(row);
        for (const label of [`Bandit 1 · ${FAR}`, `${ARCHER} · Balcony · shots only`])
          await expect(row.field("Target").getByText(label, { exact: true })).toBeAttached();
        await expectRefused(player, row, ARCHER, "Only a shot can cross to that place.");
        await row.set({ Target: "Bandit 1" });
      },
      async "Bandit 2"(row) {
        await move(row);
        await row.set({ "Where to": NEAR });
      },
      async [ARCHER](row) {
        await shoot(row);
        await row.set({ Target: MASTER });
      },
    });
    await expectIn({ ...start, [MAIDEN]: FAR, "Bandit 2": NEAR, [ARCHER]: "Balcony" });
    expect(new Set(await attackers())).toEqual(new Set([MAIDEN, ARCHER]));
    expect(table.world.scenes[0].tokens).toMatchObject(Object.values(tokensAt(START)));

    await undoAll(gm);
    await expectIn({ ...start, [ARCHER]: "Balcony" });
  });

  test(`${ruleset}: an attack from a few steps away takes no extra click`, { tag: "@all" }, async ({ open }) => {
    /** She only ever presses the likely button, and he stands still. */
    const clicksToAttack = async (way: string, ends: number) => {
      const tokens = tokensAt({ [MAIDEN]: START[MAIDEN], Bandit: START["Bandit 1"] });
      const table = await open({ ruleset, cast: [heroes[0], { from: "Bandit" }], prepare: layOut({ tokens }) });
      const gm = await table.sit(GM);
      const player = await table.sit("Player 1");
      await gm.seed(1);
      await tool(gm, "Where everyone is");
      await gm.deed.press(way, "Apply");
      const attackers = await watchAttacks(gm);
      await gm.begin();
      await expect(player.tracker).toContainText("Round 1");
      const hasAttacked = async () => (await attackers()).includes(MAIDEN);
      const asked = await playRound(ruleset, [gm, player], { [MAIDEN]: async () => {} }, hasAttacked);
      await expect.poll(() => table.world.scenes[0].tokens[0].x).toBe(ends);
      expect(await hasAttacked()).toBe(true);
      return asked.filter((name) => name === MAIDEN).length;
    };
    const together = await clicksToAttack("All together", 700);
    expect(together, "Bout has a bid first").toBe(ruleset === "bout" ? 2 : 1);
    expect(await clicksToAttack("On the map", 900)).toBe(together);
  });
}

// Bout seals only bids, and Maim nothing.
for (const ruleset of ["clash", "margin"]) {
  test(`${ruleset}: a sealed destination is in no traffic before the reveal`, { tag: "@all" }, async ({ open }) => {
    const taps = { gm: wiretap(), player: wiretap() };
    const options = { ruleset, generation: 13, cast: [heroes[0], { from: ARCHER }] };
    const { table, gm, player } = await sitDown(open, options, taps);
    await gm.begin();
    await expect(likelyButton(player)).toBeVisible();
    const traffic = () => Object.values(taps).flatMap(({ sent, heard }) => [...sent, ...heard]);
    // What the world sent as it loaded has numbers of every kind.
    for (const { sent, heard } of Object.values(taps)) sent.length = heard.length = 0;

    const row = await player.prompt.row(MAIDEN);
    await CLICKS[ruleset].move(row);
    await pickSpot(player, row, [865, 835]);
    await likelyButton(player).click();
    await expect(gm.combatant(MAIDEN)).toContainText("Sealed");
    const [{ hash }] = Object.values((await gm.stored()).seals);
    const secret = [...traffic(), JSON.stringify(table.world.combats)].join("\n");
    expect(secret).toContain(hash);
    await expectAt(gm, MAIDEN, START[MAIDEN]);

    await CLICKS[ruleset].wait(await gm.prompt.row(ARCHER));
    await likelyButton(gm).click();
    await expectAt(player, MAIDEN, [800, 800, 0]);
    // Her pick is within a pixel or two of the click, and her token goes to the corner of that space.
    for (const trace of [/\b86[3-7]\b/, /\b83[3-7]\b/, /\b800\b/]) {
      expect(secret).not.toMatch(trace);
      expect(traffic().join("\n"), "the tap does catch the opening").toMatch(trace);
    }
  });
}

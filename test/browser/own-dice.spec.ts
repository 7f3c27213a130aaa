import { AxeBuilder } from "@axe-core/playwright";
import { expect, GENERATIONS, GM, test } from "./fixtures.ts";
import { inShortRun, playAlong, RULESETS, tagged, undo } from "./play.ts";
import type { Seat } from "./seat.ts";

const PERMITTED = { "core.permissions": { MANUAL_ROLLS: [1, 2, 3, 4] } };
const BY_HAND = Object.fromEntries(["d4", "d6", "d8", "d10", "d12"].map((die) => [die, "manual"]));
const cast = [{ from: "Shieldmaiden", player: "Player 1" }, { from: "Knight" }];

async function configure({ page }: Seat, methods: object = BY_HAND) {
  await page.evaluate((chosen) => game.settings.set("core", "diceConfiguration", chosen), methods);
  await expect.poll(() => page.evaluate(() => game.user.flags["blow-by-blow"]?.manualDice)).toContain(6);
}

const facesField = (seat: Seat) => seat.prompt.root.locator("input[data-field=faces]");
const asksOf = async (seat: Seat) => ((await seat.stored()).paused ?? []).flatMap(({ asks }) => asks);

/** Every face that the cards say was rolled by hand, for this fighter or any other. */
function rolledByHand({ page }: Seat) {
  return page.evaluate(() =>
    game.messages.contents
      .flatMap(({ system }) => JSON.parse(system.story).steps.flatMap(({ events }) => events))
      .flatMap(({ type, fighter, faces }) =>
        type === "byHand" ? faces.map((face) => `${game.combat.combatants.get(fighter).name} ${face}`) : [],
      ),
  );
}

/** A fight in Clash, with the player asked for their first handful. */
async function firstHandful(open, more = {}) {
  const table = await open({ cast, settings: PERMITTED, ...more });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await configure(player);
  await gm.seed(1);
  await gm.begin();
  await playAlong([gm, player], async () => (await asksOf(gm)).length > 0, { sealsOnly: true });
  await expect(facesField(player)).toBeVisible();
  return { table, gm, player };
}

for (const [place, ruleset] of RULESETS.entries()) {
  test(`${ruleset}: a player rolls their own dice for a round, through a reload`, tagged(ruleset), async ({ open }) => {
    const table = await open({ ruleset, cast, settings: PERMITTED, generation: GENERATIONS[place % 2] });
    const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
    await configure(player);
    await gm.seed(1);
    await gm.begin();

    const [typed, purposes] = [[], new Set()];
    const isRoundOver = async () => {
      const { fight, pending } = await gm.stored();
      return fight.round > 1 && !pending;
    };
    for (;;) {
      await playAlong([gm, player], async () => (await isRoundOver()) || (await asksOf(gm)).length > 0);
      if (await isRoundOver()) break;
      const [{ id, sides, purpose }] = await asksOf(gm);
      const row = player.prompt.root.locator(`[data-row$="${id}"]`);
      const faces = sides.map((_, index) => 3 - (index % 2));
      await expect(row.locator(".bbb-sentence")).toHaveText(new RegExp(`Roll \\d+d${sides[0]}\\b.*\\w+\\.$`));
      await expect(facesField(player)).toBeFocused();
      await player.page.keyboard.type(faces.join(purposes.size % 2 ? "," : " "));
      if (purposes.size === 0) {
        const cards = await gm.cards.count();
        await Promise.all([player.reload(), gm.reload()]);
        await gm.seed(2);
        await expect(row.locator("input")).toHaveValue(faces.join(" "));
        await expect(gm.combatant("Shieldmaiden").locator("[data-action=answerFor]")).toHaveCount(1);
        await expect(gm.cards).toHaveCount(cards);
      }
      await row.locator("input").press("Enter");
      await expect(row).toBeHidden();
      typed.push(...faces.map((face) => `Shieldmaiden ${face}`));
      purposes.add(purpose);
    }

    expect(purposes.size).toBeGreaterThan(0);
    const inOrder = (lines: string[]) => lines.toSorted((a, b) => a.localeCompare(b));
    expect(inOrder(await rolledByHand(gm))).toEqual(inOrder(typed));
    await expect(player.cards.filter({ hasText: /by hand/ }).first()).toBeVisible();
  });
}

test(
  "faces are picked by clicks, a wrong one is explained, and the result can be undone",
  inShortRun(false),
  async ({ open }) => {
    const { gm, player } = await firstHandful(open);
    await expect(player.prompt.root).toContainText("Roll 3d6 to attack.");
    await facesField(player).fill("3 7");
    await expect(player.prompt.root.getByRole("alert")).toHaveText("“7” is not on a d6. Give a number from 1 to 6.");
    await expect(player.prompt.button("Use these dice")).toBeDisabled();
    const { violations } = await new AxeBuilder({ page: player.page }).include("#bbb-prompt").setLegacyMode().analyze();
    expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);

    await player.prompt.press("Back", "Use these dice");
    await player.notice("3 dice are still to be entered.");
    for (const shown of ["1", "1 2", "1 2 1"]) {
      await player.prompt.press(shown.at(-1));
      await expect(facesField(player)).toHaveValue(shown);
    }
    await player.prompt.press("Use these dice");
    await expect.poll(() => rolledByHand(gm)).toEqual([1, 2, 1].map((face) => `Shieldmaiden ${face}`));
    await expect.poll(async () => (await gm.stored()).pending).toBeNull();
    await undo(gm);
    expect((await player.fighter("Shieldmaiden")).clash.wounds).toBe(0);
  },
);

test(
  "the GM is given the dice of a player who has left, and can roll for them",
  inShortRun(false),
  async ({ open }) => {
    const { gm, player } = await firstHandful(open);
    await expect(gm.tracker).toContainText("Waiting for Shieldmaiden");
    await expect(gm.prompt.root).toBeHidden();
    await player.page.close();
    await expect(gm.prompt.root).toContainText("Player 1 was asked to roll by hand, and is not connected.");
    await gm.prompt.press("Roll for them");
    await expect(gm.tracker).toContainText("Round 2");
    expect(await rolledByHand(gm)).toEqual([]);
  },
);

test("only those who may read a private roll see that it is waited for", inShortRun(false), async ({ open }) => {
  const { table, gm, player } = await firstHandful(open, { players: ["Player 1", "Player 2"] });
  const other = await table.sit("Player 2");
  await expect(other.tracker).toContainText("Waiting for Shieldmaiden");
  await gm.combatant("Shieldmaiden").locator("[data-action=answerFor]").dispatchEvent("click");
  await gm.prompt.press("Call it off");
  await expect(player.prompt.root).toBeHidden();

  await player.page.evaluate(() => game.settings.set("core", "messageMode", "gm"));
  await (await player.sheet("Shieldmaiden")).getByRole("button", { name: /^Swords/ }).click();
  await expect(player.prompt.root).toContainText("for the check");
  await expect.poll(async () => (await asksOf(other)).length).toBe(1);
  const awaited = ({ page }) =>
    page.evaluate(async () => (await game.system.api.fight()).fighters.some((each) => each.awaited));
  expect([await awaited(gm), await awaited(other)]).toEqual([true, false]);
  await player.prompt.press("Roll for me");
  await expect(player.prompt.root).toBeHidden();
});

test("a player who may not make manual rolls is never asked", inShortRun(false), async ({ open }) => {
  const table = await open({ cast });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await configure(player);
  await gm.begin();
  await playAlong([gm, player], async () => (await gm.stored()).fight.round > 1 || (await asksOf(gm)).length > 0);
  expect([await asksOf(gm), await rolledByHand(gm)]).toEqual([[], []]);
});

test(
  "outside a fight, core's own window asks for a whole pool, but not for a blind one",
  inShortRun(false),
  async ({ open }) => {
    const table = await open({ ruleset: "margin", cast, settings: PERMITTED });
    const player = await table.sit("Player 1");
    await configure(player, { default: "manual" });
    const check = () =>
      player.page.evaluate(() => game.system.api.useItem(game.actors.getName("Shieldmaiden").items.getName("Swords")));
    const rolling = check();
    const resolver = player.page.getByRole("dialog", { name: "Roll 2d8" });
    await resolver.getByLabel("d8").first().fill("7");
    await resolver.getByLabel("d8").last().fill("2");
    await resolver.getByRole("button", { name: "Submit" }).click();
    await rolling;
    await expect(player.cards.last()).toContainText(/by hand.*7.*2/);

    await player.page.evaluate(() => game.settings.set("core", "messageMode", "blind"));
    await check();
    await expect.poll(() => player.page.evaluate(() => game.messages.size)).toBe(2);
  },
);

test("the self-check passes for a GM who rolls by hand", inShortRun(false), async ({ open }) => {
  const gm = await (await open({ ruleset: "maim" })).sit(GM);
  await configure(gm);
  await gm.tab("Settings");
  await gm.page.getByRole("button", { name: "Run the self-check" }).click();
  const window = gm.page.locator("#bbb-self-check");
  await window.getByRole("button", { name: "Run the self-check" }).click();
  await expect(window).toContainText("Everything works", { timeout: 90_000 });
});

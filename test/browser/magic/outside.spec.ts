import { expect, GM, test } from "../fixtures.ts";
import { playAlong, RULESETS, undo } from "../play.ts";
import { affect, effectsOf, give } from "./kit.ts";

const ALL = { tag: "@all" };
const HERO = "Shieldmaiden";
const cast = [{ from: HERO, player: "Player 1" }, { from: "Bandit" }];

const line = (sheet, name) => sheet.locator(".bbb-use", { hasText: name });
const namesOn = async (seat, name) => (await effectsOf(seat, name)).map((effect) => effect.name);
const target = (seat, name) => seat.page.getByRole("button", { name: `Target ${name}` }).dispatchEvent("click");

for (const ruleset of RULESETS) {
  test(`${ruleset}: a potion is drunk in one click, with no GM at the table`, ALL, async ({ open }) => {
    const table = await open({ ruleset, cast });
    const gm = await table.sit(GM);
    await give(gm, HERO, "Bull's brew", "Antidote");
    await gm.page.close();
    const player = await table.sit("Player 1");
    const sheet = await player.sheet(HERO);
    await line(sheet, "Bull's brew").click();
    await expect(player.cards.last()).toContainText("+2 to damage, for 10 minutes");
    await expect(sheet.locator(".bbb-in-force")).toContainText("+2 to damage, for 10 minutes");
    await line(sheet, "Antidote").click();
    await expect(player.cards.last()).toContainText(`${HERO} uses Antidote.`);
    await line(sheet, "Bull's brew").click();
    await player.notice(/left|used/);
    expect((await player.fighter(HERO)).items).toMatchObject({
      "Bull's brew": { quantity: 0 },
      Antidote: { quantity: 0 },
    });
    await expect(player.cards).toHaveCount(2);
    await expect(player.page.locator("#bbb-deed, .bbb-item")).toHaveCount(0);
  });

  test(`${ruleset}: in a fight the same click declares the potion, and the GM is not asked`, ALL, async ({ open }) => {
    const table = await open({
      ruleset,
      cast: [cast[0], { from: "Bandit", changes: { system: { autopilot: true } } }],
    });
    const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
    await give(gm, HERO, "Oakskin tonic");
    for (const name of [HERO, "Bandit"])
      await affect(gm, name, { name: "Stone", changes: { "system.modifiers.armor": 18 } });
    // In Clash, a blow that lands first spoils the action.
    await affect(gm, HERO, { name: "Haste", changes: { "system.modifiers.initiative": 18 } });
    await gm.seed(2);
    await gm.begin();
    const sheet = await player.sheet(HERO);
    await expect(player.prompt.root).toBeVisible();
    // A defence or a bid may be asked for first. The GM presses nothing.
    await playAlong([player], async () => {
      await line(sheet, "Oakskin tonic").dispatchEvent("click");
      return player.prompt.root
        .getByText("It brings +2 to armour")
        .waitFor({ timeout: 700 })
        .then(
          () => true,
          () => false,
        );
    });
    const isDrunk = async () => (await namesOn(gm, HERO)).includes("Oakskin tonic");
    await playAlong([player], isDrunk);
    await expect(player.cards.filter({ hasText: `${HERO} uses Oakskin tonic.` })).toHaveCount(1);
    expect((await player.fighter(HERO)).items["Oakskin tonic"].quantity).toBe(0);

    await expect(player.prompt.root).toBeVisible();
    while (await isDrunk()) await undo(gm);
    expect((await gm.fighter(HERO)).items["Oakskin tonic"].quantity).toBe(1);
  });
}

test(
  "a spell on someone else's fighter waits on its card for their owner, and lands once",
  { tag: "@all" },
  async ({ open }) => {
    const table = await open({
      players: ["Player 1", "Player 2"],
      cast: [...cast, { from: HERO, player: "Player 2", changes: { name: "Friend" } }],
    });
    const [gm, caster, friend] = [await table.sit(GM), await table.sit("Player 1"), await table.sit("Player 2")];
    await give(gm, HERO, "Blessing");
    const sheet = await caster.sheet(HERO);
    await expect(line(sheet, "Blessing")).toContainText("2 of 2 left");
    await line(sheet, "Blessing").click();
    await expect(caster.deed.root.locator("[aria-pressed=true]")).toHaveText([/Shieldmaiden/, /Friend/]);
    await caster.deed.press("Cast");
    await expect(line(sheet, "Blessing")).toContainText("1 of 2 left");
    await expect(caster.cards.last()).toContainText("casts Blessing on");
    await expect(caster.cards.locator("[data-offer]")).toHaveCount(0);
    expect([await namesOn(caster, HERO), await namesOn(caster, "Friend")]).toEqual([["Blessing"], []]);

    await friend.cards.getByRole("button", { name: "Apply to Friend" }).click();
    await expect.poll(() => namesOn(gm, "Friend")).toEqual(["Blessing"]);
    for (const seat of [friend, gm]) await expect(seat.cards.locator("[data-offer]")).toBeDisabled();

    await sheet.getByRole("button", { name: "Regain uses" }).click();
    await expect(line(sheet, "Blessing")).toContainText("2 of 2 left");
    await expect(sheet.getByRole("button", { name: "Regain uses" })).toHaveCount(0);
  },
);

test("a targeted token needs no form, unless the use would help a foe", ALL, async ({ open }) => {
  const table = await open({ cast });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await give(gm, HERO, "Poppy dust", "Antidote");
  await target(player, "Bandit");
  const use = (name) =>
    player.page.evaluate(
      (each) => game.system.api.useItem(game.actors.getName("Shieldmaiden").items.getName(each)),
      name,
    );
  await use("Antidote");
  await expect(player.deed.root).toContainText("On whom is Antidote used?");
  await player.close(player.deed.root);
  await player.page.evaluate(() => game.settings.set("core", "messageMode", "gm"));
  await use("Poppy dust");
  await expect(player.cards.last()).toContainText(`${HERO} uses Poppy dust on Bandit.`);
  await gm.cards.getByRole("button", { name: "Apply to Bandit" }).click();
  await expect(gm.cards.last()).toContainText(/Bandit (resists|fails to resist)/);
  expect(table.world.messages.map(({ whisper }) => whisper.length)).toEqual([2, 2]);
});

test("a use on someone who is fighting goes through the referee, and can be undone", ALL, async ({ open }) => {
  const table = await open({
    cast: [...cast, { from: HERO, changes: { name: "Priest" } }],
    prepare: (world) => world.combats[0].combatants.pop(),
  });
  const gm = await table.sit(GM);
  await give(gm, "Priest", "Blessing");
  await gm.begin();
  await expect(gm.prompt.root).toBeVisible();
  await target(gm, HERO);
  await gm.page.evaluate(() => game.system.api.useItem(game.actors.getName("Priest").items.getName("Blessing")));
  expect(await namesOn(gm, HERO)).toEqual([]);
  await gm.cards.getByRole("button", { name: `Apply to ${HERO}` }).click();
  await expect(gm.cards.locator("[data-offer]")).toBeDisabled();
  await expect(gm.cards.last()).toContainText(`Blessing takes effect on ${HERO}.`);
  expect(await namesOn(gm, HERO)).toEqual(["Blessing"]);
  await undo(gm);
  expect(await namesOn(gm, HERO)).toEqual([]);
  await expect(gm.cards.locator("[data-offer]")).toBeEnabled();
});

test("a weapon's click still attacks, and its use has a button of its own", ALL, async ({ open }) => {
  const table = await open({ cast });
  const player = await table.sit("Player 1");
  const name = await player.page.evaluate(async () => {
    const weapon = game.actors
      .getName("Shieldmaiden")
      .items.find((item) => item.type === "weapon" && item.system.equipped);
    await weapon.update({ "system.use": { when: "action", targets: "self", success: [{ kind: "modifier" }] } });
    return weapon.name;
  });
  const sheet = await player.sheet(HERO);
  await line(sheet, name).click();
  await expect(player.cards).toHaveCount(1);
  expect(await namesOn(player, HERO)).toEqual([]);
  await sheet.getByRole("button", { name: `Use the power of ${name}` }).click();
  await expect.poll(() => namesOn(player, HERO)).toEqual([name]);
});

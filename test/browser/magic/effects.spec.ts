import { expect, GENERATIONS, GM, test } from "../fixtures.ts";
import { playAlong, undo } from "../play.ts";
import { affect, effectsOf, give, passTime } from "./kit.ts";

const ALL = { tag: "@all" };
const HERO = "Shieldmaiden";
const cast = [
  { from: HERO, player: "Player 1" },
  { from: "Bandit", tokens: 2 },
];

const use = (seat, name, item) =>
  seat.page.evaluate(
    ([wanted, thing]) => game.system.api.useItem(canvas.scene.tokens.getName(wanted).actor.items.getName(thing)),
    [name, item],
  );
const modifiersOf = (seat, name) =>
  seat.page.evaluate((wanted) => canvas.scene.tokens.getName(wanted).actor.system.modifiers, name);

for (const generation of GENERATIONS) {
  test(`v${generation}: a module's effects change a roll, on the actor or on an item`, ALL, async ({ open }) => {
    const table = await open({ generation, cast });
    const gm = await table.sit(GM);
    /** How many dice a check rolls. In Clash, each point is one more. */
    const check = async () => {
      const before = await gm.cards.count();
      await use(gm, "Bandit 1", "Luck");
      await expect(gm.cards).toHaveCount(before + 1);
      return JSON.parse(table.world.messages.at(-1).system.story).steps[0].events.at(-1).party.dice.length;
    };
    await gm.page.evaluate(() =>
      game.actors
        .getName("Bandit")
        .createEmbeddedDocuments("Item", [{ name: "Luck", type: "skill" }])
        .then(() => {}),
    );
    const plain = await check();
    await affect(gm, "Bandit 1", { name: "Guidance", changes: { "system.modifiers.checks": 2 } });
    expect(await check()).toBe(plain + 2);
    const charm = { "system.modifiers.with.luck.checks": 1, "system.modifiers.in.maim.checks": 5 };
    await affect(gm, "Bandit 1", { name: "Charm", changes: charm }, { item: "Luck" });
    expect(await check()).toBe(plain + 3);
    await expect(gm.cards.last()).toContainText("Guidance +2");
    expect(await modifiersOf(gm, "Bandit 1")).toMatchObject({ checks: 2, attack: 0 });
    expect(await modifiersOf(gm, "Bandit 2")).toMatchObject({ checks: 0 });
  });

  test(`v${generation}: an effect on a stored figure neither compounds nor breaks the sheet`, ALL, async ({ open }) => {
    const table = await open({ generation, cast });
    const gm = await table.sit(GM);
    const changes = { "system.clash.wounds": 1, "system.speed": 10, "system.life": "ish", name: " the Bold" };
    await affect(gm, HERO, { name: "Meddling", changes });
    const prepared = await gm.page.evaluate(() => canvas.scene.tokens.getName("Shieldmaiden").actor.system.speed);
    expect(prepared).toBe(40);
    const sheet = await gm.sheet(HERO);
    await expect(sheet.locator(".bbb-in-force")).toContainText("The rules ignore its change to system.clash.wounds");
    await expect(sheet.locator("[name=name]")).toHaveValue(HERO);
    for (const speed of [31, 32]) {
      await sheet.locator("[name='system.speed']").press("ArrowUp");
      await sheet.locator("[name='system.speed']").blur();
      await expect.poll(() => table.world.actors[0].system.speed).toBe(speed);
    }
    await gm.page.evaluate(() => game.actors.contents[0].modifyTokenAttribute("bars.primary", -1, true, true));
    expect(table.world.actors[0].system).toMatchObject({ clash: { wounds: 1 } });
  });

  test(`v${generation}: timed effects end as the world's clock passes them`, ALL, async ({ open }) => {
    const table = await open({ generation, cast });
    const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
    await passTime(gm, 1000);
    for (const name of [HERO, "Bandit 1"]) {
      await give(gm, name, "Bull's brew");
      await use(gm, name, "Bull's brew");
      await expect(player.token(name).getByAltText("Bull's brew")).toBeVisible();
    }
    const [own] = await effectsOf(gm, "Bandit 1");
    const key = "system.modifiers.damage";
    expect(own).toMatchObject({
      flags: { "blow-by-blow": { ends: { kind: "time", until: 1600 } } },
      ...(generation === 13
        ? { changes: [{ key, mode: 2, value: "2" }], duration: { seconds: null, rounds: null } }
        : { system: { changes: [{ key, type: "add", value: 2 }] }, duration: { value: null } }),
    });
    expect(await effectsOf(gm, "Bandit 2")).toEqual([]);
    await affect(gm, HERO, { name: "Haste", seconds: 300, changes: { "system.modifiers.initiative": 1 } });
    const inForce = (await player.sheet(HERO)).locator(".bbb-in-force");
    await passTime(gm, 240);
    await expect(inForce).toContainText("+2 to damage, for 6 minutes");
    await expect(inForce).toContainText("+1 to initiative, for 1 minute");
    await passTime(gm, 360);
    await expect(inForce).toHaveCount(0);
    await expect.poll(() => effectsOf(player, "Bandit 1")).toEqual([]);
    const isOff = generation === 13 ? { disabled: true } : { duration: { expired: true } };
    await expect.poll(() => effectsOf(player, HERO)).toMatchObject([{ name: "Haste", ...isOff }]);
    expect(await modifiersOf(player, HERO)).toMatchObject({ damage: 0, initiative: 0 });
  });

  test(`v${generation}: the GM dismisses effects in a fight, and undo brings them back`, ALL, async ({ open }) => {
    const table = await open({ generation, cast });
    const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
    await give(gm, "Bandit 1", "Oakskin tonic");
    await use(gm, "Bandit 1", "Oakskin tonic");
    for (const name of [HERO, "Bandit 1"])
      await affect(gm, name, { name: "Hex", rounds: 2, changes: { "system.modifiers.attack": -1 } });
    const hers = await player.sheet(HERO);
    await expect(hers.getByRole("button", { name: "Dismiss Hex" })).toBeVisible();
    await gm.begin();
    await expect(hers.getByRole("button", { name: "Dismiss Hex" })).toHaveCount(0);
    await expect(hers.locator(".bbb-in-force")).toContainText("−1 to attack, for 2 rounds");

    const [tonic] = await effectsOf(gm, "Bandit 1");
    const sheet = await gm.sheet("Bandit 1");
    for (const name of ["Oakskin tonic", "Hex"]) {
      await sheet.getByRole("button", { name: `Dismiss ${name}` }).dispatchEvent("click");
      await expect(gm.cards.last()).toContainText(`${name} ends for Bandit 1.`);
    }
    expect(await effectsOf(gm, "Bandit 1")).toMatchObject([{ name: "Hex", disabled: true }]);
    await gm.close(sheet);
    await undo(gm);
    await undo(gm);
    const back = await effectsOf(gm, "Bandit 1");
    expect(back.find(({ name }) => name === "Hex")).toMatchObject({ disabled: false });
    expect(back.find(({ name }) => name !== "Hex")).toEqual(tonic);
  });
}

test("the referee counts a module's rounds, and deleting the encounter ends what is left", ALL, async ({ open }) => {
  const table = await open({ generation: 13, cast: [{ from: HERO }, { from: "Bandit" }] });
  const gm = await table.sit(GM);
  for (const name of [HERO, "Bandit"])
    await affect(gm, name, { name: "Stone", rounds: 50, changes: { "system.modifiers.armor": 20 } });
  await give(gm, HERO, "Blessing", "Bull's brew");
  await use(gm, HERO, "Bull's brew");
  await use(gm, HERO, "Blessing");
  await gm.deed.press("Cast");
  await expect(gm.cards).toHaveCount(2);
  await gm.seed(1);
  await gm.begin();
  const stone = async () => (await effectsOf(gm, "Bandit")).find(({ name }) => name === "Stone");
  await playAlong([gm], async () => (await stone()).flags["blow-by-blow"]?.ends.left === 49);
  await expect.poll(async () => (await gm.stored()).pending).toBeNull();
  await gm.page.evaluate(() => void game.combat.delete());
  await expect.poll(stone).toMatchObject({ disabled: true, duration: { rounds: 50 } });
  const left = async () => (await effectsOf(gm, HERO)).filter(({ disabled }) => !disabled).map(({ name }) => name);
  await expect.poll(left).toEqual(["Bull's brew"]);
});

test("the sheet lists what is in force and what is idle, and nothing if there is no magic", ALL, async ({ open }) => {
  const table = await open({ ruleset: "maim", cast });
  const gm = await table.sit(GM);
  const plain = await gm.sheet("Bandit 1");
  await expect(plain.locator(".bbb-in-force, [data-action=regain]")).toHaveCount(0);
  await gm.close(plain);
  const sheet = await gm.sheet(HERO);
  await give(gm, HERO, "Fleet", "Ember brand", "Thunderbolt", "Ward", "Second wind", "Oakskin tonic", "Fire flask");
  await affect(gm, HERO, { name: "<b>Keen</b>", rounds: 3, changes: { "system.modifiers.morale": 1 } });
  await affect(gm, HERO, { name: "Giant's strength", changes: { "system.maim.con": 4 } });
  await use(gm, HERO, "Oakskin tonic");
  await use(gm, HERO, "Second wind");
  const rows = sheet.locator(".bbb-in-force li");
  await expect(rows.filter({ hasText: "<b>Keen</b>" })).toContainText("In Maim, a modifier to morale does nothing.");
  await expect(rows.filter({ hasText: "Fleet" })).toContainText("to speed");
  await expect(rows.filter({ hasText: "Ember brand" })).toContainText("+1 to damage");
  await sheet.locator("[data-item-id]", { hasText: "Ember brand" }).locator(".bbb-equip").click();
  await expect(rows.filter({ hasText: "Ember brand" })).toHaveCount(0);
  await sheet.getByRole("button", { name: "Dismiss Oakskin tonic" }).click();
  await expect(rows.filter({ hasText: "Oakskin tonic" })).toHaveCount(0);
});

import * as v from "valibot";
import { ActorRecord, fighterFrom } from "../../../src/rules/core/from-actor.ts";
import { RULESETS as REGISTERED } from "../../../src/rules/index.ts";
import { userIdFor } from "../../../table/server/setup.ts";
import { expect, GM, test } from "../fixtures.ts";
import { inShortRun, RULESETS, tagged } from "../play.ts";
import { countClicks } from "./counting.ts";

const blank = (world) =>
  world.actors.push({
    _id: "blank00000000000",
    name: "Character",
    type: "character",
    items: [],
    ownership: { [userIdFor("Player 1")]: 3 },
  });

const sheetOf = async ({ page }, name) => {
  await page.evaluate(
    (wanted) =>
      game.actors
        .getName(wanted)
        .sheet.render({ force: true })
        .then(() => {}),
    name,
  );
  return page.locator(".bbb-actor").last();
};

const notYetGreeted = ({ users }) => users.forEach((user) => (user.flags = {}));

test("a player goes from a blank actor to a fighter who is ready in every ruleset, in at most 8 clicks and a name", async ({
  open,
}) => {
  const table = await open({ prepare: blank });
  const player = await table.sit("Player 1");
  const clicks = await countClicks(player);
  await (await player.entry("Character")).click();
  await player.page.getByRole("button", { name: "Choose a kit" }).click();
  const start = player.page.locator("#bbb-start");
  await start.getByRole("button", { name: "Shield-bearer" }).click();
  await start.getByRole("button", { name: "Picture 4" }).click();
  await start.getByLabel("Name").click();
  await start.getByLabel("Name").fill("  Ylva <b>the</b> Bold ");
  await start.getByRole("button", { name: "Start", exact: true }).click();
  await expect(player.page.locator(".bbb-budget")).toContainText(/Skill ranks \d of 6/);
  expect(await clicks()).toBeLessThanOrEqual(8);

  const stored = await player.page.evaluate(() => game.actors.contents[0].toObject());
  expect(stored).toMatchObject({
    name: "Ylva <b>the</b> Bold",
    img: expect.stringContaining("woman-elf-face"),
    system: { coin: 13 },
  });
  expect(stored.prototypeToken).toMatchObject({ name: stored.name, texture: { src: stored.img } });
  for (const { rules } of REGISTERED) {
    const fighter = fighterFrom(rules, v.parse(ActorRecord, stored), {
      id: "a",
      disposition: "friendly",
      sidelined: false,
    });
    const ready = ["weapon", "shield", "armor"].map((type) => fighter.items[type].some(({ equipped }) => equipped));
    expect([ready, rules.loadoutProblems(fighter), rules.able(fighter)], rules.id).toEqual([
      [true, true, true],
      [],
      true,
    ]);
  }
});

test("a player with no actor is welcomed once, and the GM's browser makes them one", async ({ open }) => {
  const table = await open({ players: ["Player 1", "Player 2"], prepare: notYetGreeted });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await player.page.getByRole("button", { name: "My character" }).dblclick();
  await player.page.locator("#bbb-start").getByLabel("Name").fill(" ");
  await player.page.keyboard.press("Enter");
  await player.notice("Give the character a name first.");
  await player.page.keyboard.type("Odo");
  await player.page.keyboard.press("Enter");
  await expect(player.page.locator(".bbb-actor")).toContainText("Longsword");
  await player.reload();
  expect(table.world.actors.map(({ name }) => name)).toEqual(["Odo"]);
  await expect(player.page.getByText("Welcome to the table")).toHaveCount(1);
  await expect(gm.page.getByText("Welcome to the table")).toHaveCount(0);
});

const SHIELD = "Heavy shield (wood)";
const RATINGS = { clash: ["rank", "4"], margin: ["die", "12"], bout: ["proficiency", "14"] };

for (const ruleset of RULESETS)
  test(
    `${ruleset}: + searches the compendiums, hands fill up, gear stacks and ranks change in their row`,
    tagged(ruleset),
    async ({ open }) => {
      const player = await (await open({ ruleset, cast: [{ from: "Sellsword", player: "Player 1" }] })).sit("Player 1");
      const sheet = await sheetOf(player, "Sellsword");
      const items = async () => (await player.fighter("Sellsword")).items;
      const add = async (title, search) => {
        await sheet.getByRole("button", { name: title }).click();
        await player.page.getByRole("searchbox", { name: "Search the compendiums" }).fill(search);
        await player.page.keyboard.press("Enter");
      };
      await add("Add a weapon", " KATANA");
      const katana = sheet.locator(".bbb-line", { hasText: "Katana" });
      await katana.getByRole("button", { name: "Equipped" }).click();
      await player.notice("There is no hand free for Katana.");
      expect((await items()).Katana.equipped).toBe(false);

      const { quantity } = (await items())["Rations for a week"];
      await add("Add gear", "rations");
      await expect.poll(async () => (await items())["Rations for a week"].quantity).toBe(2 * quantity);
      await add("Add gear", "Lucky stone");
      await expect(player.page.locator(".bbb-item").getByLabel("Name")).toHaveValue("Lucky stone");
      await player.close(player.page.locator(".bbb-item"));

      if (!RATINGS[ruleset]) return;
      const [field, value] = RATINGS[ruleset];
      const control = sheet.getByLabel(/^Swords: /);
      await (ruleset === "bout" ? control.fill(value).then(() => control.press("Tab")) : control.selectOption(value));
      await expect.poll(async () => (await items()).Swords[ruleset][field]).toBe(Number(value));
    },
  );

for (const ruleset of ["maim", "margin"])
  test(`${ruleset}: a player sets an old maiming from the Notes tab`, inShortRun(false), async ({ open }) => {
    const player = await (await open({ ruleset, cast: [{ from: "Sellsword", player: "Player 1" }] })).sit("Player 1");
    const sheet = await sheetOf(player, "Sellsword");
    await sheet.getByRole("button", { name: "Notes" }).click();
    await sheet.getByRole("button", { name: "Old maiming" }).click();
    await (await player.deed.set({ Limb: "Left arm" })).press("Apply");
    await expect.poll(async () => (await player.fighter("Sellsword")).items[SHIELD].equipped).toBe(false);
  });

import { AxeBuilder } from "@axe-core/playwright";
import { expect, GM, test } from "./fixtures.ts";

const PASTE = `3 Fen Wolves: AC 6 [13], HD 2, Att 2 × claw (1d4), 1 × bite (1d6 + <i>rot</i>), ML 8
Bad Egg: AC 6 [15], HD 2
Mud Imp: 3 HP, 8 STR, 12 DEX, 9 WIL, dagger (d6)
Reed Stalker: HD 3 Armor as chain Attacks slam 1d10`;

test("a GM pastes monsters, adjusts them, and creates them even after a failure", async ({ open }) => {
  const table = await open();
  const { page } = await table.sit(GM, { untouched: true });
  await page.getByRole("tab", { name: "Actors" }).click();
  await page.getByRole("button", { name: "Import monsters" }).click();
  const window = page.locator("#bbb-importer");
  const row = (name) => window.getByRole("listitem", { name });
  await window.getByLabel("Stat lines").fill(PASTE);
  await expect(window.getByRole("status")).toContainText("Bad Egg, on line 2");
  await expect(row("Fen Wolf")).toContainText(/Four-legged · 3 attacks a round[^]*<i>rot<\/i>/);
  await expect(row("Mud Imp").locator(".bbb-danger")).toContainText(/Slight: wins|Lesser: wins/);

  await row("Mud Imp").getByRole("button", { name: "Adjust" }).click();
  await row("Mud Imp").getByLabel("Hit Dice").fill("99");
  await row("Mud Imp").getByLabel("Ascending AC").fill("18");
  await row("Mud Imp").getByLabel("Size").selectOption("Huge");
  await row("Mud Imp").getByLabel("Fearless").check();
  await row("Mud Imp").getByLabel("Name").fill("Mud King");
  await window.getByLabel("Import Reed Stalker").uncheck();
  await expect(row("Mud King").getByLabel("Hit Dice")).toHaveValue("40");
  await expect(row("Mud King").locator(".bbb-danger")).toContainText(/Serious: wins|Deadly: wins/);
  const { violations } = await new AxeBuilder({ page })
    .include("#bbb-importer .window-content")
    .setLegacyMode()
    .analyze();
  expect(violations.filter(({ impact }) => impact === "serious" || impact === "critical")).toEqual([]);

  await page.evaluate(() => Hooks.on("preCreateActor", ({ name }) => name !== "Mud King" || !!globalThis.relented));
  await window.getByRole("button", { name: "Create 2 actors" }).click();
  await expect(window.getByRole("alert")).toContainText("1 actor was not created");
  await page.evaluate(() => (globalThis.relented = true));
  await window.getByLabel("Stat lines").fill(PASTE.replace(/Bad Egg.*\n/, ""));
  await window.getByRole("button", { name: "Create 1 actor" }).click();
  await expect(window).toBeHidden();

  await expect(page.locator("#actors .directory li")).toContainText(["Imported monsters", "Fen Wolf", "Mud King"]);
  await expect(page.getByRole("button", { name: "Import monsters" })).toHaveCount(1);
  const [wolf, king, ...others] = await page.evaluate(() => game.actors.contents.map((actor) => actor.toObject()));
  expect([others, await page.evaluate(() => game.folders.contents.map(({ id }) => id))]).toEqual([[], [wolf.folder]]);
  expect(wolf.system.notes).toContain("&lt;i&gt;rot&lt;/i&gt;");
  expect(wolf.items.map(({ name }) => name)).toEqual(["Claw", "Bite", "Hide", "Brawling", "Athletics"]);
  expect(king).toMatchObject({
    folder: wolf.folder,
    prototypeToken: { name: "Mud King", width: 3 },
    system: { creature: { size: "huge", fearless: true } },
  });

  const player = await table.sit("Player 1", { untouched: true });
  await expect(player.page.locator("#actors .directory-footer")).toHaveText("The party");
});

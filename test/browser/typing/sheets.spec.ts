import { expect, GM, test } from "../fixtures.ts";
import { slowLine } from "./slow-line.ts";

const PC = "Shieldmaiden";
const cast = [{ from: PC, player: "Player 1" }];
const ALL = { tag: "@all" };

async function itemSheet(seat, list: string) {
  await (await seat.sheet(PC)).locator(`[data-list=${list}]`).getByRole("button", { name: "Open" }).first().click();
  return seat.page.locator(".bbb-item");
}

function update(seat, changes) {
  return seat.page.evaluate((given) => game.actors.contents[0].update(given).then(() => {}), changes);
}

const firstOf = (table, type: string) => (name: string) =>
  table.world.actors[0].items.find((item) => item.type === type && item.name === name);

test("a number typed after Tab replaces the old one, even if the sheet is drawn again first", ALL, async ({ open }) => {
  const gm = await (await open({ ruleset: "maim", cast })).sit(GM);
  const sheet = await gm.sheet(PC);
  const { keyboard } = gm.page;
  const [con, hitDice] = ["con", "hitDice"].map((name) => sheet.locator(`[name='system.maim.${name}']`));
  await con.fill("14");
  await keyboard.press("Tab");
  await expect(con).toHaveAttribute("value", "14");
  await update(gm, { "system.maim.hitDice": 5 });
  await expect(hitDice).toHaveValue("5");
  await keyboard.type("1");
  await keyboard.press("Tab");
  await expect.poll(async () => (await gm.fighter(PC)).maim).toMatchObject({ con: 14, hitDice: 1 });
});

test("an edit saves its own field alone, and can be taken back before the server answers", ALL, async ({ open }) => {
  const table = await open({ ruleset: "maim", cast });
  const line = slowLine();
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1", { before: line.before })];
  const con = (await player.sheet(PC)).locator("[name='system.maim.con']");
  const original = await con.inputValue();
  const stored = () => table.world.actors[0].system.maim;
  line.hold();
  await update(gm, { "system.maim.bloodLoss": 2 });
  for (const typed of ["19", original]) {
    await con.fill(typed);
    await con.blur();
  }
  await expect.poll(stored).toMatchObject({ con: 19 });
  line.release();
  await expect.poll(stored).toMatchObject({ con: Number(original), bloodLoss: 2 });
});

test("a click that ends an edit still lands, though the save comes back in the middle of it", ALL, async ({ open }) => {
  const gm = await (await open({ ruleset: "maim", cast })).sit(GM);
  const sheet = await gm.sheet(PC);
  await sheet.locator("[name='system.maim.con']").fill("14");
  await sheet.getByRole("button", { name: "Add gear" }).click({ delay: 500 });
  await expect(gm.page.locator("#bbb-picker")).toBeVisible();
});

test("text that is too long is refused by name, stays to be shortened, and blocks nothing", async ({ open }) => {
  const table = await open({ ruleset: "bout", cast });
  const gm = await table.sit(GM);
  const sheet = await itemSheet(gm, "weapon");
  const [qualities, name] = [sheet.getByLabel("Qualities"), sheet.getByLabel("Name")];
  const before = await qualities.inputValue();
  await qualities.fill("x".repeat(600));
  await name.fill("Biter");
  await name.blur();
  await gm.notice("“Qualities” was not saved: it holds at most 500 characters, and this has 600.");
  const weapon = firstOf(table, "weapon");
  await expect.poll(() => weapon("Biter")).toBeDefined();
  expect(weapon("Biter").system.bout.qualities ?? "").toBe(before);
  await expect(name).toHaveAttribute("value", "Biter");
  await expect(qualities).toHaveValue("x".repeat(600));
  await expect(qualities).toHaveAttribute("aria-invalid", "true");

  // Core submits the whole form when a picture is chosen.
  await name.fill("Beater");
  await sheet.dispatchEvent("submit");
  await expect.poll(() => weapon("Beater")).toBeDefined();

  await qualities.fill("x".repeat(500));
  await qualities.blur();
  await expect.poll(() => weapon("Beater").system.bout.qualities).toHaveLength(500);
  await expect(qualities).not.toHaveAttribute("aria-invalid");
});

test("a number that does not fit, or a blank, is said by the name of its field", ALL, async ({ open }) => {
  const gm = await (await open({ ruleset: "maim", cast })).sit(GM);
  const sheet = await gm.sheet(PC);
  for (const [label, typed, shown, message] of [
    ["Hit Dice", "99", "20", "“Hit Dice” takes a whole number from 0 to 20, so it is 20."],
    ["Hit Dice", "2.6", "3", "so it is 3."],
    ["Hit Dice", "", "3", "“Hit Dice” needs a number, so it stays as it was."],
    ["Next roll", "-50", "-20", "“Next roll” takes a whole number from -20 to 20, so it is -20."],
    ["Name", " ", PC, "“Name” can’t be blank, so it stays as it was."],
  ]) {
    const field = sheet.getByLabel(label, { exact: true });
    await field.fill(typed);
    await field.blur();
    await gm.notice(message);
    await expect(field).toHaveValue(shown);
  }
  await expect.poll(async () => (await gm.fighter(PC)).maim.hitDice).toBe(3);
});

test("chips that are clicked faster than the server answers all count", ALL, async ({ open }) => {
  const line = slowLine();
  const gm = await (await open({ ruleset: "bout", cast })).sit(GM, { before: line.before });
  const off = (await itemSheet(gm, "armor")).locator(".bbb-chip[aria-pressed=false]");
  await expect(off.nth(1)).toBeVisible();
  const count = await off.count();
  line.hold();
  await off.nth(0).click();
  await off.nth(1).click();
  line.release();
  await expect(off).toHaveCount(count - 2);
});

test("a half-written description outlasts an edit to another field", ALL, async ({ open }) => {
  const table = await open({ cast });
  const gm = await table.sit(GM);
  const sheet = await itemSheet(gm, "weapon");
  await sheet.getByRole("button", { name: "Edit" }).click();
  await gm.page.keyboard.type("Notched. ");
  await sheet.getByLabel("Name").fill("Biter");
  await sheet.getByLabel("Name").blur();
  await expect(sheet.getByLabel("Name")).toHaveAttribute("value", "Biter");
  await sheet.getByRole("button", { name: "Save" }).click();
  await expect.poll(() => firstOf(table, "weapon")("Biter").system.description).toContain("Notched.");
});

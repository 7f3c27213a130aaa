import { expect, GENERATIONS, GM, test } from "../fixtures.ts";
import { slowLine } from "../typing/slow-line.ts";
import { editItem, editorOf, makeBlessing, makeFlamingSword, makePoisonedBite, newItem } from "./making.ts";

const PC = "Shieldmaiden";
const cast = [{ from: PC, player: "Player 1" }, { from: "Wolf" }];
const all = { tag: "@all" };

const stored = (seat, name) => async () => (await seat.fighter(PC)).items[name];

/** Makes an item in the sidebar, and opens its sheet. */
async function loose(seat, data) {
  await seat.page.evaluate(async (item) => (await Item.create(item)).sheet.render({ force: true }).then(Boolean), data);
  return editorOf(seat);
}

const system =
  ({ page }) =>
  () =>
    page.evaluate(() => game.items.contents[0].system.toObject());

for (const generation of GENERATIONS) {
  const tag = generation === 13 ? all : {};
  test(
    `v${generation}: a GM makes a flaming sword, a blessing and a poisoned bite by clicks`,
    tag,
    async ({ open }) => {
      const gm = await (await open({ generation, cast })).sit(GM);
      await makeFlamingSword(gm, PC, "Longsword");
      await makeBlessing(gm, PC);
      await makePoisonedBite(gm, "Wolf", "Claws and teeth");
      const sheet = await gm.sheet(PC);
      await sheet.locator(".bbb-line", { hasText: "Battle blessing" }).locator("[data-action=postItem]").click();
      await expect(gm.cards.last()).toContainText(
        "When it is cast, it falls on up to 6 targets within 60 feet. It brings +1 to attack for 3 rounds and +1 to defence for 3 rounds.",
      );
    },
  );
}

test("an item from before magic opens with two buttons, unchanged, and fetches no editor", all, async ({ open }) => {
  const prepare = ({ actors }) => {
    for (const { system: old } of actors[0].items) for (const key of ["modifiers", "use", "used"]) delete old[key];
  };
  const writes = [];
  const scripts = [];
  const before = (page) =>
    page.on("response", (response) => /\/systems\/.*\.m?js$/.test(response.url()) && scripts.push(response.text()));
  const gm = await (
    await open({ cast, prepare, onChange: (_world, change) => writes.push(change) })
  ).sit(GM, { before });
  const editor = await editItem(gm, await gm.sheet(PC), "Longsword");
  await expect(editor.root.locator(".bbb-magic")).toHaveText(/^\s*Add a modifier\s+Add a use\s*$/);
  expect(await stored(gm, "Longsword")()).toMatchObject({ modifiers: [], used: 0, use: { when: "never", range: 60 } });
  const fetched = async () => (await Promise.all(scripts)).join().includes("tooManyModifiers");
  const wrote = () => JSON.stringify(writes).includes("modifiers");
  expect([await fetched(), wrote()]).toEqual([false, false]);
  await editor.press("Add a modifier");
  await expect.poll(async () => [await fetched(), wrote()]).toEqual([true, true]);
});

test("a modifier is limited to a skill and to rulesets, this world's first", all, async ({ open }) => {
  const gm = await (await open({ cast, ruleset: "margin" })).sit(GM);
  const editor = await newItem(gm, await gm.sheet(PC), "trait");
  await editor.addModifier({ Amount: -2, To: "damage", With: "Swords" });
  const rulesets = editor.root.locator(".bbb-meanings dt");
  await expect(rulesets).toHaveText(["Margin", "Clash", "Maim", "Bout"]);
  await editor.set({ In: "these rulesets" });
  await editor.modifier(0).press("Bout");
  await expect(rulesets).toHaveText(["Margin", "Bout"]);
  const modifiers = [{ amount: -2, target: "damage", skill: "swords", rulesets: ["margin", "bout"] }];
  await expect.poll(stored(gm, "Trait")).toMatchObject({ modifiers });
  await editor.press("Remove this modifier");
  await expect(editor.button("Add a modifier")).toBeFocused();
  await expect.poll(stored(gm, "Trait")).toMatchObject({ modifiers: [] });
});

test("limits are refused in words, by the editor and by the item itself", all, async ({ open }) => {
  const table = await open();
  const gm = await table.sit(GM);
  const use = { when: "action", targets: "several", success: Array.from({ length: 8 }, () => ({ kind: "prone" })) };
  const modifiers = Array.from({ length: 12 }, () => ({}));
  const editor = await loose(gm, { type: "gear", name: "Crammed", system: { modifiers, use } });
  await editor.press("Add a modifier");
  await gm.notice("An item holds at most 12 modifiers.");
  await expect(editor.root).toContainText("A list holds at most 8 outcomes.");
  await expect(editor.field("And")).toHaveCount(7);
  await editor.set({ "Most targets": 51 });
  await gm.page.keyboard.press("Tab");
  await gm.notice("“Most targets” takes a whole number from 1 to 50, so it is 50.");
  await editor.set({ Within: "" });
  await gm.page.keyboard.press("Tab");
  await gm.notice("“Within” needs a number");
  await expect(editor.field("Within")).toHaveValue("60");
  await expect.poll(system(gm)).toMatchObject({ use: { most: 50, range: 60 } });

  table.expectProblems();
  await gm.page.evaluate(async () => {
    const [item] = game.items.contents;
    const {
      modifiers: had,
      use: { success },
    } = item.system.toObject();
    await item.update({ "system.modifiers": [...had, {}] }).catch(() => {});
    await item.update({ "system.use.success": [...success, { kind: "kill" }] }).catch(() => {});
  });
  const after = await system(gm)();
  expect([after.modifiers.length, after.use.success.length]).toEqual([12, 8]);
  expect(after.modifiers[0]).toEqual({ target: "attack", amount: 1, skill: "", rulesets: [] });
});

test("the keyboard alone makes a use on a slow line, and a redraw loses no typing", all, async ({ open }) => {
  const gm = await (await open()).sit(GM, { before: slowLine(200).before, untouched: true });
  const { keyboard } = gm.page;
  const editor = await loose(gm, { type: "spell", name: "Hex" });
  await editor.button("Add a use").press("Enter");
  await expect(editor.field("When")).toBeFocused();
  await keyboard.press("Tab");
  await keyboard.press("ArrowDown");
  await expect(editor.field("Most targets")).toBeVisible();
  await keyboard.press("Tab");
  await keyboard.type("12");
  await keyboard.press("Tab");
  await keyboard.type("1");
  // The earlier answers arrive, and someone else renames the item, in the middle of a number.
  await gm.page.evaluate(() => game.items.contents[0].update({ name: "Jinx" }).then(Boolean));
  await expect(editor.root.locator("[name=name]")).toHaveValue("Jinx");
  await keyboard.type("20");
  await keyboard.press("Tab");
  await keyboard.press("ArrowDown");
  await keyboard.press("Tab");
  await keyboard.press("ArrowDown");
  await expect
    .poll(system(gm))
    .toMatchObject({ use: { targets: "several", most: 12, range: 120, success: [{ kind: "heal", level: 3 }] } });
  await expect(editor.field("How much")).toBeFocused();

  await editor.press("Remove the use");
  await expect.poll(system(gm)).toMatchObject({ use: { when: "never" } });
  await editor.press("Add a use");
  await expect(editor.field("Within")).toHaveValue("120");
});

test("someone who can't edit an item reads its sentence, with names as text", all, async ({ open }) => {
  const table = await open();
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  const use = { when: "wound", resist: "check", resistWith: "body", perRest: 2, success: [{ kind: "harm" }] };
  const modifiers = [{ skill: "<b>odd</b>", rulesets: ["bout"] }];
  await loose(gm, { type: "weapon", name: "Fang", ownership: { default: 2 }, system: { modifiers, use } });
  await expect.poll(() => player.page.evaluate(() => game.items.size)).toBe(1);
  await player.page.evaluate(() => game.items.contents[0].sheet.render({ force: true }).then(Boolean));
  const magic = (await editorOf(player)).root.locator(".bbb-magic");
  await expect(magic.locator("> p")).toHaveText([
    "It gives +1 to attack with <b>odd</b> (only in Bout).",
    "When it wounds, it falls on whoever is struck. It brings light harm, unless it is resisted with a check of toughness. It works 2 times between rests.",
  ]);
  await expect(magic.locator("input, select, button")).toHaveCount(0);
  await expect(magic.locator("dt")).toHaveCount(4);
});

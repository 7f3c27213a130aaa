import { expect, GM, test } from "../fixtures.ts";

const PC = "Master Swordsman";
const cast = [{ from: PC }];

// Thai for "climb" and "gun", which differ only in a vowel sign; and names with no letter at all.
const PAIRS = [
  ["ปีน", "ปืน"],
  ["🗡️", "🏹"],
];

test(
  "skills whose names are nearly alike roll their own dice, new or already stored",
  { tag: "@all" },
  async ({ open }) => {
    const skill = (name, rank, key) => ({
      _id: `skill${rank}`.padEnd(16, "0"),
      type: "skill",
      name,
      system: { key, clash: { defined: true, rank } },
    });
    const table = await open({
      cast,
      prepare: (world) => world.actors[0].items.push(skill("สี", 4, "ส"), skill("สู", 1, "ส")),
    });
    const gm = await table.sit(GM);
    await gm.page.evaluate(async (pairs) => {
      for (const [index, name] of pairs.flat().entries()) {
        const made = await Item.create({ type: "skill", name: "Skill" }, { parent: game.actors.contents[0] });
        await made.update({ name, system: { clash: { rank: index % 2 ? 1 : 4 } } });
      }
    }, PAIRS);
    const sheet = await gm.sheet(PC);
    for (const [master, novice] of [...PAIRS, ["สี", "สู"]]) {
      await expect(sheet.locator(".bbb-line", { hasText: master })).toContainText("Master");
      await expect(sheet.locator(".bbb-line", { hasText: novice })).toContainText("Unskilled");
      await sheet.getByRole("button", { name: novice }).click();
      await expect(gm.cards.last()).toContainText(novice);
    }
    await sheet.locator(".bbb-line", { hasText: "สู" }).getByRole("button", { name: "Open" }).click();
    await expect(gm.page.locator(".bbb-item")).toContainText("weapons and rules know this one as “สู”");
  },
);

test("a renamed skill keeps its key, and a renamed copy gets its own", { tag: "@all" }, async ({ open }) => {
  const gm = await (await open({ cast })).sit(GM);
  const keys = await gm.page.evaluate(async () => {
    const [parent] = game.actors.contents;
    const swords = parent.items.getName("Swords");
    const copy = (name, context) => Item.create({ ...swords.toObject(), name }, context);
    await swords.update({ name: "Blades" });
    const [twin, marked] = [await copy("Blades", { parent }), await copy("Blades (Copy)", { parent })];
    const [shelved, shelvedCopy] = [await copy("Swords"), await copy("Swords (Copy)")];
    await twin.update({ name: "Axes" });
    await swords.update({ name: "Blade" });
    await marked.update({ name: "Whips" });
    await shelvedCopy.update({ name: "Flails" });
    const named = await Item.create({ type: "skill", name: "ปืน" });
    return [swords, twin, marked, shelved, shelvedCopy, named].map(({ system }) => system.key);
  });
  expect(keys).toEqual(["swords", "axes", "whips", "swords", "flails", "ปืน"]);
});

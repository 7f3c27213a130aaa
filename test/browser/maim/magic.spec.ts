import { expect, GM, test } from "../fixtures.ts";

const [CASTER, FOE] = ["Sorcerer", "Bandit"];

test("a spell clicked on the sheet is cast from the prompt, with no verdict", { tag: "@all" }, async ({ open }) => {
  const gm = await (
    await open({ ruleset: "maim", cast: [{ from: "Ranger" }, { from: CASTER }, { from: FOE }] })
  ).sit(GM);
  await gm.dice(1, 2, 6);
  await gm.begin();
  await expect(gm.prompt.root).toContainText("Cast Thunderbolt.");
  const sheet = await gm.sheet(CASTER);
  await sheet.getByRole("button", { name: "Flame dart" }).first().click();
  await expect(gm.prompt.root).toContainText("Cast Flame dart.");
  await gm.dice(2, 5, 3);
  await gm.prompt.press("Do it");
  await expect(gm.cards.filter({ hasText: "casts Flame dart on Ranger" })).toContainText("5 damage comes at Ranger");
});

import { expect, GM, test } from "../fixtures.ts";

test("someone whose maimed leg has healed starts the next fight on their feet", { tag: "@all" }, async ({ open }) => {
  const table = await open({ ruleset: "maim", cast: [{ from: "Ranger", player: "Player 1" }, { from: "Bandit" }] });
  const gm = await table.sit(GM);
  const statuses = () => expect.poll(async () => (await gm.fighter("Ranger")).statuses);
  const setWounds = (wounds: number) =>
    gm.page.evaluate(async (count) => {
      await game.actors.getName("Ranger").update({ "system.maim.parts.leftLeg.wounds": count });
    }, wounds);
  await setWounds(6);
  await statuses().toContain("maimed");
  await setWounds(0);
  await statuses().toEqual([]);
  await gm.dice(1, 6);
  await gm.begin();
  await expect(gm.combatant("Ranger")).toContainText("Has an action");
  await expect(gm.combatant("Ranger")).not.toContainText("Prone");
});

import { expect, GM, test } from "../fixtures.ts";
import { isOver, playAlong } from "../play.ts";
import { spendPresses } from "./presses.ts";

const option = (name: string) => `blow-by-blow.option-maim-${name}`;

test("with two actions a turn, a fighter trips a foe and then clamps a friend", { tag: "@all" }, async ({ open }) => {
  const bleeding = { system: { maim: { parts: { leftLeg: { wounds: 4 } } } } };
  const cast = [{ from: "Bandit" }, { from: "Thug", changes: bleeding }, { from: "Reaver" }];
  const settings = { [option("economy")]: "twoActions", [option("tripAndGrapple")]: true };
  const gm = await (await open({ ruleset: "maim", cast, settings })).sit(GM);
  await gm.dice(6, 2, 1);
  await gm.begin();
  await gm.dice(1, 1, 1);
  await spendPresses(await gm.prompt.press("Attack"), "Trip");
  await gm.prompt.press("Roll the attack");
  await expect.poll(async () => (await gm.fighter("Reaver")).statuses).toContain("prone");
  await gm.prompt.press("Clamp", "Do it");
  await expect.poll(async () => (await gm.fighter("Thug")).maim.parts.leftLeg.stanch).toBe("ally");
});

test("when moving takes the action, a fight still plays to its end", { tag: "@all" }, async ({ open }) => {
  const settings = { [option("economy")]: "movementAction" };
  const gm = await (await open({ ruleset: "maim", cast: [{ from: "Reaver" }, { from: "Raider" }], settings })).sit(GM);
  await gm.seed(1);
  await gm.begin();
  await playAlong([gm], () => isOver(gm));
  await expect(gm.cards.last()).toContainText("The field is won");
});

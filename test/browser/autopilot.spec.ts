import { expect, GM, test } from "./fixtures.ts";
import { isOver, playAlong, RULESETS } from "./play.ts";

const PC = "Master Swordsman";
const cast = [
  { from: PC, player: "Player 1" },
  { from: "Bandit", tokens: 2 },
];

for (const ruleset of RULESETS) {
  test(
    `${ruleset}: NPCs on autopilot fight to the end, and the GM is asked only to rule`,
    { tag: "@all" },
    async ({ open }) => {
      const table = await open({
        ruleset,
        cast: [
          { from: "Ranger", player: "Player 1" },
          { from: "Bandit", tokens: 2, changes: { system: { autopilot: true } } },
        ],
      });
      const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
      await gm.seed(2);
      await gm.begin();
      await expect(player.prompt.root).toBeVisible();
      await expect(gm.prompt.root).toBeHidden();
      await playAlong([player], async () => (await gm.prompt.root.isVisible()) || (await gm.stored()).fight.round > 2);
      await expect(player.cards.filter({ hasText: "Bandit" }).first()).toBeVisible();
      await playAlong([gm, player], () => isOver(gm));
    },
  );
}

test("the GM takes over a sealed NPC, whose temperament fills in the prompt", { tag: "@all" }, async ({ open }) => {
  const table = await open({ cast: [cast[0], { from: "Bandit", changes: { system: { clash: { wounds: 2 } } } }] });
  const [gm] = [await table.sit(GM), await table.sit("Player 1")];
  const sheet = await gm.sheet("Bandit");
  await sheet.getByLabel("Temperament").selectOption({ label: "Cautious" });
  await expect.poll(() => gm.fighter("Bandit")).toMatchObject({ temperament: "cautious" });
  await sheet.getByLabel("Plays itself").check();
  await expect(gm.combatant("Bandit")).toContainText("Cautious");
  await gm.close(sheet);
  await gm.begin();
  await expect(gm.combatant("Bandit")).toContainText("Sealed");
  await expect(gm.prompt.root).toBeHidden();
  await gm.combatant("Bandit").getByRole("button", { name: "Plays itself" }).click();
  await expect(gm.prompt.button("Flee")).toHaveAttribute("aria-pressed", "true");
  await expect(gm.combatant("Bandit")).toContainText("Awaited");
});

import { expect, GENERATIONS, GM, test } from "../fixtures.ts";
import { allTogether, withoutUses } from "../play.ts";

const [SHIELD, CASTER] = ["Shieldmaiden", "Hedge Witch"];
const archer = (number: number) => `Bandit Archer ${number}`;

for (const generation of GENERATIONS) {
  test(`two heroes fight four unlinked archers to the end on v${generation}`, { tag: "@all" }, async ({ open }) => {
    const cast = [
      { from: SHIELD, player: "Player 1" },
      { from: CASTER, player: "Player 2" },
      { from: "Bandit Archer", tokens: 4 },
    ];
    const table = await open({ generation, players: ["Player 1", "Player 2"], cast, prepare: withoutUses });
    const [gm, one, two] = [await table.sit(GM), await table.sit("Player 1"), await table.sit("Player 2")];
    await allTogether(gm);
    await gm.ruleOn(archer(4), "Group");
    await gm.deed.set({ Leader: true });
    await gm.deed.press("Apply");
    await expect(one.combatant(archer(4))).toContainText("Leader");
    await gm.begin();

    // Round 1: the spell goes off first, three arrows meet the shield, and the shield's owner still strikes.
    await (await gm.prompt.row(archer(1))).set({ Target: SHIELD });
    await gm.prompt.press("Same for all", "Seal all 4");
    await one.page.getByRole("button", { name: `Target ${archer(2)}` }).click();
    await expect(one.prompt.field("Target").locator(":checked")).toHaveText(archer(2));
    await one.prompt.press("Seal the card");
    const sheet = await two.sheet(CASTER);
    await sheet.getByRole("button", { name: "Flame dart" }).click();
    await two.prompt.set({ Target: archer(1) });
    await gm.dice(2, 5, 4, 3, 6, 1);
    await two.prompt.press("Seal the card");

    await gm.prompt.set({ Effect: "A damage roll" });
    await gm.dice(6);
    await gm.prompt.press("So be it");
    for (const cards of [3, 4, 5]) {
      await gm.dice([3, 1], [5, 1, 1], cards === 5 ? [6, 1, 1, 2, 2, 3, 1, 1] : []);
      await one.prompt.press("Block");
      await expect(two.cards.nth(cards - 1)).toContainText("takes it on the shield");
    }
    await expect(one.prompt.root).toContainText("Round 2");
    await gm.diceSpent();
    const archers = () => Promise.all([1, 2, 3, 4].map((number) => two.fighter(archer(number))));
    expect(await archers()).toMatchObject([
      { life: "dead", statuses: ["dead"] },
      { life: "alive", clash: { wounds: 1 }, statuses: ["wounded"] },
      { clash: { wounds: 0 }, statuses: [] },
      { clash: { wounds: 0 }, statuses: [] },
    ]);
    expect(await two.fighter("Bandit Archer")).toMatchObject({ life: "alive", clash: { wounds: 0 }, statuses: [] });

    // Round 2: an engaged archer is told why he can't shoot, an arrow spoils a spell, and the leader falls.
    const engaged = await gm.prompt.row(archer(2));
    await engaged.press("Shoot or throw");
    await expect(engaged.root).toContainText("Nobody engaged in melee can shoot or throw.");
    await expect(gm.prompt.button("Seal all")).toBeDisabled();
    await engaged.press("Guard");
    await (await gm.prompt.row(archer(3))).set({ Target: CASTER });
    await (await gm.prompt.row(archer(4))).press("Guard");
    await gm.prompt.press("Seal all 3");
    await one.prompt.set({ Target: archer(4) });
    await one.prompt.press("Seal the card");
    await sheet.getByRole("button", { name: "Mend flesh" }).click();
    await gm.dice(1, 6, 2, 3, 4);
    await two.prompt.press("Seal the card");
    await gm.dice([2, 1], 3, [6, 1, 1], [1, 1], 4, 2, [6, 6]);
    await two.prompt.press("Evade");
    await gm.prompt.press("Surrender");
    await expect(gm.prompt.root).toContainText(`Still bleeding or dying: ${archer(4)}.`);
    await gm.prompt.press("End the fight");

    await expect(two.cards.filter({ hasText: `${CASTER} loses their action.` })).toHaveCount(1);
    await expect(two.cards.filter({ hasText: "at half strength and leaderless" })).toHaveCount(1);
    await expect(two.cards.last()).toContainText("The field is won: Party.");
    await gm.diceSpent();
    expect(await two.fighter(CASTER)).toMatchObject({ items: { "Mend flesh": { quantity: 2 } } });
    await expect.poll(archers).toMatchObject([["dead"], ["wounded"], [], ["dying"]].map((statuses) => ({ statuses })));
    await gm.tracker.getByRole("button", { name: "Close the encounter" }).click();
    await expect(one.tracker).toContainText("No encounter");
  });
}

import { expect, GENERATIONS, GM, test } from "../fixtures.ts";
import { inShortRun } from "../play.ts";

const [PC, NPC] = ["Master Swordsman", "Hammer Knight"];

for (const generation of GENERATIONS) {
  test(
    `the worked fight replays die for die, by clicks, on v${generation}`,
    inShortRun(generation === 14),
    async ({ open }) => {
      const table = await open({ generation, cast: [{ from: PC, player: "Player 1" }, { from: NPC }] });
      const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
      await gm.begin();

      await gm.dice([4, 2, 1], [5, 3, 2, 1]);
      await player.prompt.press("Stunt", "Bind");
      // 4d6 against 3d6.
      await expect(player.prompt.root.locator(".bbb-odds").first()).toContainText(/40% win.*33% tie.*27% lose/s);
      await player.prompt.press("Seal the card");
      await expect(gm.combatant(PC)).toContainText("Sealed");
      await gm.prompt.press("Attack", "Seal the card");
      await expect(player.cards.first()).toContainText("nobody rolls initiative");
      await expect(player.cards.nth(1)).toContainText("Hammer Knight's Maul sticks fast.");
      await expect(player.cards.nth(1).locator(".bbb-total")).toHaveText(["4", "5"]);
      await expect.poll(() => gm.fighter(NPC)).toMatchObject({ statuses: ["stuck"] });

      await gm.dice(3, 1, [5, 4, 2, 1], [5, 3, 1]);
      await expect(player.prompt.root).toContainText("Round 2");
      const sheet = await player.sheet(PC);
      await sheet.getByRole("button", { name: "Greatsword" }).click();
      await player.prompt.press("Seal the card");
      await gm.prompt.press("Free weapon", "Seal the card");
      await expect(gm.prompt.root).toContainText("Was a real cost paid");
      await expect(player.tracker.locator(".bbb-count")).toHaveText(["3", "1"]);
      await gm.prompt.set({ "The cost": "The backswing kills a bystander." });
      await gm.prompt.press("Yes: they fight back");
      await expect(player.cards.nth(3)).toContainText("The backswing kills a bystander.");
      await expect(player.cards.nth(4)).toContainText("A tie: nothing comes of it.");
      await expect(player.cards.nth(4).locator(".bbb-total")).toHaveText(["5", "5"]);

      await gm.dice([3, 2, 1], [6, 4, 2, 1], [4, 5]);
      await expect(player.prompt.root).toContainText("Round 3");
      await player.prompt.press("Stunt", "Sunder", "Seal the card");
      await gm.prompt.press("Attack", "Seal the card", "Check morale", "Flee", "End the fight");

      await expect(player.cards.nth(6)).toContainText(/Maul is destroyed.*Morale fails.*Hammer Knight flees/s);
      await expect(player.cards.nth(7)).toContainText("The field is won: Party.");
      await expect(player.cards).toHaveCount(8);
      await gm.diceSpent();
      await expect(player.tracker).toContainText("The fight is over");
      await expect(player.prompt.root).toBeHidden();
      expect(await gm.fighter(NPC)).toMatchObject({
        clash: { wounds: 0 },
        items: { Maul: { clash: { destroyed: true } } },
        statuses: [],
      });
      expect(await gm.fighter(PC)).toMatchObject({ clash: { wounds: 0, condition: "up" } });
    },
  );
}

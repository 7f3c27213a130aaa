import { expect, GM, test } from "../fixtures.ts";
import { bid, HOTHEAD, MASTER } from "./moves.ts";

test("a turn can go on rising, helping, drawing, fleeing or surrendering", { tag: "@all" }, async ({ open }) => {
  const wounds = [{ zone: "leftArm", level: 4, type: "cutting", treated: false }];
  const cast = [
    { from: MASTER, player: "Player 1", changes: { system: { bout: { wounds } } } },
    { from: HOTHEAD, tokens: 2 },
  ];
  const table = await open({ ruleset: "bout", cast });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await gm.begin();
  await bid(player, 9);
  await (await gm.prompt.row("Hothead 1")).set({ Bid: 2 });
  await (await gm.prompt.row("Hothead 2")).set({ Bid: 1 });
  await gm.prompt.press("Seal all 2");
  await expect(player.prompt.root).toContainText("it is your turn");
  await (await gm.ruleOn("Hothead 1", "Harm or heal")).set({ Effect: "A condition", Condition: "Prone" });
  await gm.deed.root.locator(".bbb-primary").click();
  const told = (text: string) => expect(player.cards.filter({ hasText: text })).toHaveCount(1);
  await told("Hothead 1 is knocked prone.");

  await player.prompt.press("Treat", "Do it");
  await told("Katana Master tends to Katana Master.");
  await expect.poll(() => player.fighter(MASTER)).toMatchObject({ bout: { wounds: [{ treated: true }] } });

  // A steady NPC's prompt opens on getting up.
  const prone = await gm.prompt.row("Hothead 1");
  await expect(prone.button("Get up")).toHaveAttribute("aria-pressed", "true");
  await prone.press("Get up", "Do it");
  await told("Hothead 1 gets up.");
  await (await gm.prompt.row("Hothead 2")).press("Flee", "Do it");
  await expect(player.combatant("Hothead 2")).toContainText("Fled");

  await player.prompt.press("Draw", "Do it");
  await told("Katana Master takes up a weapon: Practice Sword.");
  await expect.poll(() => player.fighter(MASTER)).toMatchObject({ items: { Katana: { equipped: false } } });
  await (await gm.prompt.row("Hothead 1")).press("Surrender", "Do it");
  await gm.prompt.press("End the fight");
  await told("The field is won: Party.");
});

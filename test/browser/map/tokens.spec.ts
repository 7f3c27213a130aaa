import { expect, GENERATIONS, GM, test } from "../fixtures.ts";
import { undo } from "../play.ts";
import { drag, expectAt, layOut, spotOf } from "./yard.ts";

const cast = [{ from: "Shieldmaiden", player: "Player 1" }, { from: "Bandit" }];
const settings = { "blow-by-blow.arrange": false };

for (const generation of GENERATIONS) {
  test(`v${generation}: a shut door stops a drag, the fight follows one through it, and undo passes it shut`, async ({
    open,
  }) => {
    const prepare = layOut({
      tokens: { Shieldmaiden: { x: 700, y: 300 }, Bandit: { x: 1200, y: 100 } },
      walls: [{ c: [900, 200, 900, 500], door: 1 }],
    });
    const table = await open({ generation, cast, prepare, settings });
    const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
    await expect(gm.page.locator("#board .wall")).toHaveCount(1);
    await expect(player.page.locator("#board .wall")).toHaveCount(0);
    await gm.begin();
    await expectAt(gm, "Shieldmaiden", [700, 300, 0]);
    await player.close(player.prompt.root);

    await drag(player, "Shieldmaiden", [1050, 350]);
    await expectAt(gm, "Shieldmaiden", [800, 300, 0]);
    await player.page.getByRole("button", { name: "Open the door" }).click();
    await expect(player.page.getByRole("button", { name: "Shut the door" })).toBeVisible();
    await drag(player, "Shieldmaiden", [1750 - 500, 350]);
    await expectAt(gm, "Shieldmaiden", [1200, 300, 0]);

    await player.page.getByRole("button", { name: "Shut the door" }).click();
    await expect(gm.page.locator("#board .wall.shut")).toHaveCount(1);
    await undo(gm);
    await expect.poll(async () => (await spotOf(player, "Shieldmaiden"))[0]).toBeLessThan(900);
  });
}

import { expect, GENERATIONS, GM, test } from "../fixtures.ts";
import { undo } from "../play.ts";
import { drag, expectAt, layOut, playUntil, spotInFight, spotOf } from "./yard.ts";

const cast = [{ from: "Shieldmaiden", player: "Player 1" }, { from: "Bandit" }];
const settings = { "blow-by-blow.arrange": false, "blow-by-blow.pace": "manual" };

for (const generation of GENERATIONS) {
  test(
    `v${generation}: a shut door stops a drag, the fight follows one through it, and undo passes it shut`,
    { tag: "@all" },
    async ({ open }) => {
      const prepare = layOut({
        tokens: { Shieldmaiden: { x: 700, y: 300 }, Bandit: { x: 1200, y: 100 } },
        walls: [{ c: [900, 200, 900, 500], door: 1 }],
      });
      // She is slow, so that the second drag is too far and has a card to undo.
      const slow = [{ ...cast[0], changes: { system: { speed: 10 } } }, cast[1]];
      const table = await open({ generation, cast: slow, prepare, settings });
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
      await drag(player, "Shieldmaiden", [1250, 350]);
      await expectAt(gm, "Shieldmaiden", [1200, 300, 0]);

      await player.page.getByRole("button", { name: "Shut the door" }).click();
      await expect(gm.page.locator("#board .wall.shut")).toHaveCount(1);
      await undo(gm);
      await expectAt(player, "Shieldmaiden", [800, 300, 0]);
    },
  );
}

async function begin(open, layout, options = {}) {
  const table = await open({ cast, settings, prepare: layOut(layout), ...options });
  const gm = await table.sit(GM);
  await gm.seed(1);
  await gm.begin();
  return { table, gm, player: gm };
}

/** What the Shieldmaiden's prompt says of the Bandit. */
async function expectFoe(gm, text: string) {
  const row = await gm.prompt.row("Shieldmaiden");
  await expect(row.field("Target").locator("option")).toHaveText([text]);
}

const change = ({ page }, name, changes) =>
  page.evaluate(([wanted, to]) => canvas.scene.tokens.getName(wanted).update(to).then(Boolean), [name, changes]);

const apart = { Shieldmaiden: { x: 700, y: 1000 }, Bandit: { x: 1000, y: 1000 } };

for (const generation of GENERATIONS) {
  const tag = generation === 13 ? ["@all"] : [];
  test(
    `v${generation}: the prompt follows size, height, walls and the grid as they change`,
    { tag },
    async ({ open }) => {
      const { gm } = await begin(open, { tokens: apart }, { generation });
      const scene = (method, ...args) =>
        gm.page.evaluate(([name, given]) => canvas.scene[name](...given).then(Boolean), [method, args]);
      const wall = (changes) =>
        gm.page.evaluate((to) => canvas.scene.walls.contents[0].update(to).then(Boolean), changes);
      await expectFoe(gm, "Bandit · 15 ft");
      await change(gm, "Shieldmaiden", { width: 2, height: 2 });
      await expectFoe(gm, "Bandit · 10 ft");
      await change(gm, "Bandit", { elevation: 30 });
      await expectFoe(gm, "Bandit · 25 ft · at another height");
      await change(gm, "Bandit", { elevation: 0, x: 1100, y: 700 });
      await change(gm, "Shieldmaiden", { width: 1, height: 1 });
      await expectFoe(gm, "Bandit · 20 ft");
      await gm.page.evaluate(() => Setting.create({ key: "core.gridDiagonals", value: "4" }).then(Boolean));
      await expectFoe(gm, "Bandit · 25 ft");
      await scene("update", { grid: { distance: 1.5, units: "m" } });
      await expectFoe(gm, "Bandit · 7.5 m");

      const [clear, shut] = ["Bandit · 7.5 m", "Bandit · 7.5 m · behind a wall"];
      await scene("createEmbeddedDocuments", "Wall", [{ c: [900, 0, 900, 1400], door: 1 }]);
      await expectFoe(gm, shut);
      await wall({ ds: 1 });
      await expectFoe(gm, clear);
      await wall({ ds: 2, dir: 2 });
      await expectFoe(gm, shut);
      await wall({ dir: 1 });
      await expectFoe(gm, clear);
      await wall({ dir: 0 });
      await expectFoe(gm, shut);
      await wall(generation === 14 ? { levels: ["upstairs00000000"] } : { move: 0 });
      await expectFoe(gm, clear);
    },
  );
}

/** Tokens that sit on each kind of grid, three spaces apart along a row or a column, and where one then closes to. */
const GRIDS = {
  "hexes in rows": [2, { x: 750, y: 1039 }, { x: 1050, y: 1039 }, [950, 1039, 0]],
  "hexes in columns": [4, { x: 1039, y: 750 }, { x: 1039, y: 1050 }, [1039, 950, 0]],
  "no grid": [0, { x: 713, y: 1021 }, { x: 1013, y: 1021 }, [913, 1021, 0]],
};

for (const [name, [type, Shieldmaiden, Bandit, closed]] of Object.entries(GRIDS)) {
  test(`with ${name}, an attack closes to the next space`, { tag: type === 2 ? [] : ["@all"] }, async ({ open }) => {
    const seats = await begin(open, { grid: { type }, tokens: { Shieldmaiden, Bandit } });
    const { gm } = seats;
    await expectFoe(gm, "Bandit · 15 ft");
    await (await gm.prompt.row("Bandit")).press("Guard");
    const hasMoved = async () =>
      String(await spotOf(gm, "Shieldmaiden")) !== String([...Object.values(Shieldmaiden), 0]);
    await playUntil(seats, hasMoved);
    expect(await spotOf(gm, "Shieldmaiden")).toEqual(closed.map((each) => expect.closeTo(each, type ? 1 : -0.5)));
  });
}

test("a GM who is viewing another scene still moves tokens, and minds walls", { tag: "@all" }, async ({ open }) => {
  const walls = [{ c: [1300, 0, 1300, 1400] }];
  const table = await open({
    cast: [...cast, { from: "Wolf" }],
    settings: { "blow-by-blow.arrange": false },
    prepare: layOut({ tokens: { ...apart, Wolf: { x: 1300, y: 1000 } }, walls }),
  });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await gm.seed(1);
  await gm.begin();
  await gm.page.evaluate(async () => (await Scene.create({ name: "Cellar" })).view());
  await expect(player.prompt.field("Target").locator("option")).toHaveText([/15 ft$/, /behind a wall$/]);
  const gap = async () => (await spotOf(player, "Bandit"))[0] - (await spotOf(player, "Shieldmaiden"))[0];
  await player.prompt.press("Seal the card");
  await gm.prompt.press("Seal all");
  await expect.poll(gap).toBe(100);
  expect(await gm.page.evaluate(() => canvas.scene.name)).toBe("Cellar");
  expect((await spotOf(player, "Wolf"))[0]).toBeGreaterThanOrEqual(1300);
});

test("with tokens on two scenes, the map is the one that has most", async ({ open }) => {
  const prepare = ({ scenes, combats }) => {
    const cellar = { ...scenes[0], _id: "cellar0000000000", active: false, tokens: scenes[0].tokens.splice(1) };
    scenes.push(cellar);
    for (const combatant of combats[0].combatants.slice(1)) combatant.sceneId = cellar._id;
  };
  const table = await open({ cast: [...cast, { from: "Wolf" }], settings, prepare });
  const gm = await table.sit(GM);
  await gm.tracker.getByRole("button", { name: /^Where everyone is/ }).click();
  await gm.deed.press("On the map");
  await expect(gm.deed.root).toContainText("in reach of everyone: Shieldmaiden.");
});

/** Has something befall the Shieldmaiden's token after a step that moves it has been stored, and before it is moved. */
function inMidStep(what: "delete" | "teleport") {
  const { prototype } = CONFIG.Combat.documentClass;
  const { update } = prototype;
  prototype.update = async function (...args) {
    const result = await update.apply(this, args);
    if (window.befallen) return result;
    const { id, token } = this.combatants.getName("Shieldmaiden");
    if (JSON.parse(this.system.fight).ground.spots[id][0] === token._source.x) return result;
    await (what === "delete" ? token.delete() : token.update({ x: 100, y: 100 }));
    window.befallen = true;
    return result;
  };
}

for (const what of ["delete", "teleport"] as const) {
  test(
    `a token that is ${what.replace(/e$/, "")}ed in mid-step is passed over, and the fight goes on`,
    { tag: "@all" },
    async ({ open }) => {
      const seats = await begin(open, { tokens: apart });
      const { gm } = seats;
      await gm.page.evaluate(inMidStep, what);
      await (await gm.prompt.row("Bandit")).press("Guard");
      await playUntil(seats, () => gm.page.evaluate(() => window.befallen));
      if (what === "teleport") await expectAt(gm, "Shieldmaiden", [100, 100, 0]);
      else await expect.poll(() => spotInFight(gm, "Bandit")).toEqual([1000, 1000, 0]);
      await expect.poll(() => gm.cards.count()).toBeGreaterThan(1);
      await expect(gm.prompt.root.or(gm.tracker.locator("[data-action=nextStep]")).first()).toBeVisible();
      expect((await gm.stored()).stuck).toBeFalsy();
    },
  );
}

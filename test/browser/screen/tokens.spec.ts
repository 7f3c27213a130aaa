import { expect, GENERATIONS, GM, test } from "../fixtures.ts";
import { allInView } from "./in-view.ts";

const settings = { "blow-by-blow.welcomed": false };
const sample = (gm) => gm.page.getByRole("button", { name: "Set up a sample fight" }).click();
const dropOnMap = async (gm, name, pack?) =>
  (await gm.entry(name, pack)).dragTo(gm.page.locator("#board"), { targetPosition: { x: 1150, y: 850 } });

test(
  "a hero from the compendium, and one made by hand, can see the map and show their bars",
  { tag: "@all" },
  async ({ open }) => {
    const table = await open({
      players: ["Player 1", "Player 2"],
      cast: [{ from: "Ranger", player: "Player 1" }, { from: "Wolf" }],
    });
    const [gm, one, two] = [await table.sit(GM), await table.sit("Player 1"), await table.sit("Player 2")];
    await expect(one.token("Wolf")).toBeVisible();
    await expect(two.page.locator("#board.unlit")).toBeVisible();
    await gm.page.evaluate(async () => {
      await Actor.create({ name: "Aldis", type: "character", ownership: { Player2000000000: 3 } });
      await Actor.create({ name: "Thug", type: "npc" });
    });
    await dropOnMap(gm, "Aldis");
    await expect(two.token("Wolf")).toBeVisible();
    await expect(two.token("Aldis").locator("progress").first()).toBeVisible();
    await dropOnMap(gm, "Thug");
    await expect(gm.token("Thug").locator("progress").first()).toBeVisible();
    await expect(two.token("Thug").locator("progress")).toHaveCount(0);
  },
);

test("the sample fight makes a scene if there is none, and uses the same tokens again", async ({ open }) => {
  const table = await open({ settings });
  const gm = await table.sit(GM);
  const places = () => table.world.scenes.flatMap(({ tokens }) => tokens.map(({ _id, x, y }) => `${_id} ${x} ${y}`));
  await sample(gm);
  await expect(gm.tracker.locator(".combatant")).toHaveCount(5);
  await expect.poll(() => allInView(gm.page.locator("#board .token"))).toBe(true);
  const [first, encounter] = [places(), table.world.combats[0]._id];
  expect(first).toHaveLength(5);
  expect(table.world.combats[0].combatants.map(({ tokenId }) => tokenId)).toEqual(first.map((it) => it.slice(0, 16)));
  expect(table.world.actors.map(({ _stats }) => _stats.compendiumSource)).toEqual(
    Array(5).fill(expect.stringMatching(/^Compendium\.blow-by-blow\.cast\.Actor\./)),
  );
  await sample(gm);
  await gm.page.getByRole("button", { name: "Yes" }).click();
  await expect.poll(() => table.world.combats.map(({ _id }) => _id === encounter)).toEqual([false]);
  expect(places()).toEqual(first);
});

test(
  "the sample fight stands on free squares of the scene in view, and finds translated fighters",
  { tag: "@all" },
  async ({ open }) => {
    const prepare = ({ scenes: [{ tokens }] }) =>
      tokens.forEach((token, index) =>
        Object.assign(token, { x: 800 + (index % 4) * 100, y: 600 + (index >> 2) * 100 }),
      );
    const table = await open({ settings, prepare, cast: [{ from: "Wolf", tokens: 12 }] });
    const gm = await table.sit(GM);
    await gm.page.evaluate(async () => {
      for (const actor of await game.packs.get("blow-by-blow.cast").getDocuments())
        actor.updateSource({ name: `Le ${actor.name}` });
    });
    await sample(gm);
    await expect(gm.combatant("Le Shieldmaiden")).toBeVisible();
    expect(table.world.scenes).toHaveLength(1);
    expect(new Set(table.world.scenes[0].tokens.map(({ x, y }) => `${x} ${y}`)).size).toBe(17);
  },
);

test("an actor added to the tracker brings its token from the map", async ({ open }) => {
  const prepare = (world) => (world.combats = []);
  const table = await open({ prepare, cast: [{ from: "Ranger" }, { from: "Wolf", tokens: 2 }] });
  const gm = await table.sit(GM);
  for (const [index, name] of ["Ranger", "Wolf", "Wolf"].entries()) {
    await (await gm.entry(name)).dragTo(gm.tracker);
    await expect(gm.tracker.locator(".combatant")).toHaveCount(index + 1);
  }
  const [{ combats, scenes, actors }] = [table.world];
  expect(combats[0].combatants.map(({ tokenId }) => tokenId)).toEqual(scenes[0].tokens.map(({ _id }) => _id));
  expect(actors).toHaveLength(2);
});

test("a token placed for a fighter who has none becomes theirs, wounds and all", async ({ open }) => {
  const prepare = ({ combats, scenes }) => {
    scenes[0].tokens = scenes[0].tokens.slice(0, 1);
    for (const combatant of combats[0].combatants) Object.assign(combatant, { tokenId: null, sceneId: null });
  };
  const table = await open({ prepare, cast: [{ from: "Ranger" }, { from: "Wolf" }] });
  const gm = await table.sit(GM);
  const tokenIds = () => table.world.combats[0].combatants.map(({ tokenId }) => tokenId);
  await gm.begin();
  await expect(gm.combatant("Wolf 1")).toBeVisible();
  await gm.page.evaluate(() =>
    game.actors
      .getName("Wolf 1")
      .update({ "system.clash.wounds": 1 })
      .then(() => {}),
  );
  await dropOnMap(gm, "Wolf");
  await expect.poll(tokenIds).toEqual([null, expect.any(String)]);
  expect(await gm.page.evaluate(() => canvas.scene.tokens.contents[1].actor.uuid)).toMatch(/^Actor\./);
  await expect(gm.combatant("Wolf 1")).toContainText("1 wound");
  expect((await gm.fighter("Wolf")).clash.wounds).toBe(0);

  // Core's toggle would add the Ranger a second time.
  await gm.token("Ranger").getByRole("button", { name: "Join the fight" }).dispatchEvent("click");
  await expect.poll(tokenIds).toEqual(table.world.scenes[0].tokens.map(({ _id }) => _id));
});

for (const generation of GENERATIONS) {
  test(
    `icons show on tokens, and core's special statuses can still be set, on v${generation}`,
    { tag: "@all" },
    async ({ open }) => {
      const gm = await (await open({ generation, cast: [{ from: "Ranger" }] })).sit(GM);
      await gm.hud("Ranger", { "Bar 1": "-1", Elevation: "10" });
      await expect(gm.token("Ranger").getByAltText("Wounded")).toBeVisible();
      await expect(gm.token("Ranger")).toContainText("10 ft");
      await gm.page.evaluate(async () => {
        for (const id of Object.values(CONFIG.specialStatusEffects))
          if (id !== "dead") await game.actors.getName("Ranger").toggleStatusEffect(id);
      });
      expect((await gm.fighter("Ranger")).statuses).toEqual([
        "blind",
        "burrow",
        "fly",
        "hover",
        "invisible",
        "wounded",
      ]);
    },
  );
}

test("one batch can't take an encounter past its limit", async ({ open }) => {
  const table = await open({ cast: [{ from: "Bandit" }] });
  const gm = await table.sit(GM);
  await gm.page.evaluate(async () => {
    const combatants = Array.from({ length: 205 }, () => ({ actorId: game.actors.contents[0].id }));
    await game.combat.createEmbeddedDocuments("Combatant", combatants);
    await Combat.create({ combatants });
  });
  await gm.notice("at most 200 fighters");
  expect(table.world.combats.map(({ combatants }) => combatants.length)).toEqual([1]);
});

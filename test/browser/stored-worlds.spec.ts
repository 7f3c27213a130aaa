import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { build } from "vite";
import { ROOT } from "../../scripts/build/files.ts";
import { fragileLine } from "./faults/fragile-line.ts";
import { expect, GM, test } from "./fixtures.ts";
import { inShortRun, isOver, playAlong } from "./play.ts";

/** Worlds saved in mid-fight, one for each ruleset and each release that stores something new. They are never edited. */
const WORLDS = join(ROOT, "test/fixtures/worlds");
const saved = (file: string) => JSON.parse(readFileSync(join(WORLDS, file), "utf8"));
const restore = (file: string) => (world) => Object.assign(world, saved(file));
const spotsIn = ({ scenes }) => scenes.flatMap(({ tokens }) => tokens.map(({ name, x, y }) => [name, x, y]));

for (const file of readdirSync(WORLDS)) {
  test(
    `the saved world ${file} opens whole, and its fight can be undone and finished`,
    inShortRun(file.endsWith("-clash.json")),
    async ({ open }) => {
      const world = saved(file);
      const table = await open({ prepare: restore(file) });
      const gm = await table.sit(GM);
      const loaded = await gm.page.evaluate(() => game.actors.contents.map((actor) => actor.toObject()));
      expect(loaded).toMatchObject(
        world.actors.map(({ name, system, items }) => ({
          name,
          system,
          items: items.map((item) => ({ system: item.system })),
        })),
      );
      await expect(gm.page.locator("#chat .bbb-story")).toHaveCount(
        world.messages.filter(({ type }) => type === "card").length,
      );
      await expect(gm.cards.filter({ hasText: /^\s*$/ })).toHaveCount(0);
      await expect(gm.page.locator("#chat .bbb-note")).toHaveCount(
        world.messages.filter(({ type }) => type === "note").length,
      );
      await gm.tracker.getByRole("button", { name: "Undo the last card" }).click();
      await expect(gm.page.locator(".bbb-undone")).not.toHaveCount(0);
      await gm.seed(1);
      await gm.page.evaluate(() => game.combat.nextTurn().then(() => {}));
      await playAlong([gm], () => isOver(gm));
      if (file.startsWith("format-1-extended-")) return expect((await gm.stored()).fight.ground.way).toBe("map");
      // It was begun before there were maps, and its tokens are only pictures.
      expect((await gm.stored()).fight.ground.way).toBe("together");
      expect(spotsIn(world)).not.toEqual([]);
      expect(spotsIn(table.world)).toEqual(spotsIn(world));
    },
  );
}

/** The system as it would be with one more format, whose step would show if it ran twice. */
async function nextVersion() {
  const systemDir = test.info().outputPath("system");
  cpSync(join(ROOT, "dist/system"), systemDir, { recursive: true });
  const formats = `export const FIRST_FORMAT = 1;
    export const MIGRATIONS = [{
      to: 2,
      actor(data) { if (data.clash?.morale) data.clash.morale += 1; },
      item(data) { data.quantity = (data.quantity ?? 1) + 1; },
      fight(data) { data.entered.push(4); },
    }];`;
  await build({
    configFile: false,
    logLevel: "warn",
    plugins: [{ name: "next-format", load: (id) => (id.endsWith("store/formats.ts") ? formats : null) }],
    build: {
      outDir: systemDir,
      emptyOutDir: false,
      minify: false,
      lib: { entry: join(ROOT, "src/foundry/entry/main.ts"), formats: ["es"], fileName: () => "blow-by-blow.mjs" },
    },
  });
  return systemDir;
}

test(
  "a migration that is interrupted twice still reaches everything exactly once",
  { tag: "@all" },
  async ({ open }) => {
    const prepare = (world) => {
      restore("format-1-clash.json")(world);
      world.items.push({ _id: "rope000000000000", name: "Rope", type: "gear", system: { version: 1, quantity: 5 } });
      const { delta } = world.scenes[0].tokens.find(({ name }) => name === "Bandit 1");
      delta.system = { ...delta.system, clash: { morale: 3 } };
      delta.items = [{ _id: "loot000000000000", name: "Loot", type: "gear", system: { version: 1, quantity: 8 } }];
    };
    const table = await open({ systemDir: await nextVersion(), prepare });

    const player = await table.sit("Player 1");
    await player.page.evaluate(() =>
      game.actors
        .getName("Master Swordsman")
        .update({ "system.clash.wounds": 2 })
        .then(() => {}),
    );
    await player.notice("must be brought up to date first");

    const line = fragileLine();
    const firstCut = line.cutAfter(2);
    const gm = await table.join(GM, { before: line.before });
    await firstCut;
    await Promise.all([line.cutAfter(8), gm.page.reload()]);
    await gm.page.reload();
    await expect.poll(() => table.world.settings.find(({ key }) => key.endsWith(".format")).value).toBe("2");

    await gm.reload();
    expect(await gm.fighter("Bandit 1")).toMatchObject({
      clash: { morale: 4 },
      items: { Loot: { quantity: 9 }, "Short sword": { quantity: 2 } },
    });
    expect(await gm.fighter("Bandit 2")).toMatchObject({ clash: { morale: 8 } });
    const stored = [...table.world.actors, ...table.world.items, ...table.world.actors.flatMap(({ items }) => items)];
    expect(new Set(stored.map(({ system }) => system.version))).toEqual(new Set([2]));
    expect(table.world.items[0].system.quantity).toBe(6);
    await expect(gm.tracker).toContainText(/Next dice: 4\s*\n/, { useInnerText: true });
  },
);

test(
  "a step that the first release left unfinished is upgraded before it is written",
  { tag: "@all" },
  async ({ open }) => {
    const prepare = (world) => {
      restore("format-1-clash.json")(world);
      const { _id } = world.actors.find(({ name }) => name === "Master Swordsman");
      const edits = [{ uuid: `Actor.${_id}`, item: null, path: ["clash", "morale"], now: 10 }];
      const step = { id: "unfinished", edits, passages: [], link: null, struck: [] };
      const { system } = world.combats[0];
      const pending = deflateSync(JSON.stringify(step)).toString("base64");
      system.papers = JSON.stringify({ ...JSON.parse(system.papers), pending });
    };
    const gm = await (await open({ systemDir: await nextVersion(), prepare })).sit(GM);
    await expect.poll(async () => (await gm.stored()).pending).toBeNull();
    expect(await gm.fighter("Master Swordsman")).toMatchObject({ version: 2, clash: { morale: 11 } });
  },
);

test("a world from a newer version is left untouched", async ({ open }) => {
  const prepare = (world) => {
    restore("format-1-clash.json")(world);
    world.settings.find(({ key }) => key.endsWith(".format")).value = "99";
    for (const { system } of world.actors) Object.assign(system, { version: 99, invention: true });
    const { system } = world.combats[0];
    system.papers = JSON.stringify({ ...JSON.parse(system.papers), version: 99 });
  };
  const table = await open({ prepare });
  const snapshot = () =>
    JSON.stringify({ ...table.world, settings: table.world.settings.filter(({ key }) => !key.endsWith(".referee")) });
  const before = snapshot();
  const gm = await table.sit(GM);
  await expect(gm.tracker).toContainText("by a newer version. It has been left as it is.");
  await (await gm.sheet("Master Swordsman")).getByRole("button", { name: "2 wounds" }).click();
  await gm.notice("saved by a newer version of Blow by Blow");
  await gm.page.evaluate(() => game.combat.startCombat().then(() => {}));
  expect(snapshot()).toBe(before);
});

import { expect, GENERATIONS, GM, test } from "../fixtures.ts";
import { writeSystem } from "./tiny-system.ts";

/** Ordinary use of the tiny system. Each probe gives what it saw, which for the sound system is `sound`. */
const PROBES = {
  boot: { sound: "Hero", run: ({ gm }) => gm.evaluate(() => game.actors.contents[0]?.name) },
  data: { sound: 10, run: ({ gm }) => gm.evaluate(() => game.actors.contents[0].system.hp) },
  pack: {
    sound: 1,
    run: ({ gm }) => gm.evaluate(async () => (await game.packs.get("tiny.heroes").getDocuments()).length),
  },
  id: { sound: 16, run: ({ gm }) => gm.evaluate(() => tiny.id().length) },
  salt: { sound: true, run: ({ gm }) => gm.evaluate(() => tiny.salt().length > 0) },
  mode: { sound: true, run: ({ gm }) => gm.evaluate(() => tiny.mode().startsWith("public")) },
  order: { sound: 1, run: ({ gm }) => gm.evaluate(() => game.combat.turns.length) },
  sheet: {
    sound: { hp: 7, might: 1, otherTabShown: false, hookFired: true },
    run: ({ gm }) =>
      gm.evaluate(async () => {
        const actor = game.actors.contents[0];
        const { element } = await actor.sheet
          .render({ force: true })
          .catch(({ message }) => Promise.reject(new Error(message)));
        const otherTabShown = element.querySelector(".tab").checkVisibility();
        const input = element.querySelector("input");
        input.value = "7";
        input.dispatchEvent(new Event("change", { bubbles: true }));
        await tiny.roundTrip();
        const { hp, might } = actor.system.toObject();
        return { hp, might, otherTabShown, hookFired: tiny.rendered === true };
      }),
  },
  update: {
    sound: { hp: 4, scars: [1, 5] },
    run: ({ gm }) =>
      gm.evaluate(async () => {
        const actor = game.actors.contents[0];
        await actor.update({ "system.hp": 4 });
        await tiny.scar(actor);
        return { hp: actor.system.hp, scars: actor.system.scars };
      }),
  },
  bid: {
    sound: "accepted",
    run: async ({ player }) => (await player()).evaluate(() => tiny.bid(game.combat).then(() => "accepted")),
  },
  once: {
    sound: 1,
    async run({ gm, player }) {
      const other = await player();
      await gm.evaluate(() => game.actors.contents[0].update({ name: "Renamed" }));
      for (const page of [other, other, gm]) await page.evaluate(() => tiny.roundTrip());
      return gm.evaluate(() => game.messages.filter(({ content }) => content === "Renamed").length);
    },
  },
  socket: {
    sound: ["hello"],
    async run({ gm, player }) {
      await (await player()).evaluate(() => (tiny.call(), tiny.roundTrip()));
      return gm.evaluate(() => tiny.roundTrip().then(() => tiny.heard));
    },
  },
  secret: {
    sound: "kept",
    async run({ gm, player }) {
      await gm.evaluate(() => tiny.hide("xyzzy"));
      return (await player()).evaluate(() =>
        game.messages.some(({ content }) => content === "xyzzy") ? "leaked" : "kept",
      );
    },
  },
  token: {
    sound: "token hurt",
    run: ({ gm }) =>
      gm.evaluate(async () => {
        const before = game.actors.contents[0].system.hp;
        await tiny.hurt(canvas.scene.tokens.contents[0]);
        return game.actors.contents[0].system.hp === before ? "token hurt" : "base actor hurt";
      }),
  },
  move: {
    sound: 400,
    run: ({ gm }) =>
      gm.evaluate(async () => {
        const [scene] = game.scenes.contents;
        await scene.view();
        await scene.createEmbeddedDocuments("Wall", [{ c: [200, 0, 200, 300] }]);
        await tiny.carry(scene.tokens.contents[0]);
        return tiny.where(scene.tokens.contents[0]);
      }),
  },
  drawing: {
    sound: 1,
    run: ({ gm }) =>
      gm.evaluate(async () => {
        await game.scenes.contents[0].view();
        tiny.mark();
        await (await Scene.create({ name: "Another" })).view();
        tiny.mark();
        return document.querySelectorAll("#board .graphics circle").length;
      }),
  },
  button: {
    sound: "pressed",
    async run({ gm }) {
      await gm.evaluate(() => tiny.card());
      await gm.getByRole("button", { name: "Press" }).click();
      return gm.evaluate(() => (tiny.pressed ? "pressed" : "dead button"));
    },
  },
};

const js = (from: string, to: string) => ["tiny.mjs", from, to] as const;

/** A way to break in real Foundry, the edit that makes it, the probe that meets it, and how the table must show it. */
const TRAPS = [
  ["a subtype missing from the manifest", ["system.json", '"hero":{}', '"heros":{}'], "boot", /not a valid type/],
  ["a path in the wrong case", js("tiny/sheet.hbs", "tiny/Sheet.hbs"), "sheet", /Could not load/],
  ["a path with a leading slash", js('"systems/tiny', '"/systems/tiny'), "sheet", /Could not load/],
  ["registration after an await", js("async () => {\n", "async () => { await 0;\n"), "boot", /not extensible/],
  [
    "game used at import time",
    js("const { api,", "game.user; const { api,"),
    "boot",
    /not available until the init hook/,
  ],
  ["a class field over schema data", js("static defineSchema", "hp; static defineSchema"), "data", /saw undefined/],
  [
    "a private member in the first preparation",
    js("prepareBaseData() { super", "#n = 1; prepareBaseData() { this.#n; super"),
    "boot",
    /private member/,
  ],
  ["a bare utility global", js("foundry.utils.randomID", "randomID"), "id", /randomID is not defined/],
  ["a v14 global on v13", js("foundry.utils.randomID()", "_loc('x')"), "id", /_loc is not defined/, 13],
  ["prepareBaseData without super", js("super.prepareBaseData();", ""), "boot", /without calling super/],
  ["preparation that reads the combat", js("this.might += 1;", "game.combat;"), "boot", /while the world is loading/],
  ["a part with two roots", ["sheet.hbs", "</div>", "</div><div></div>"], "sheet", /single HTML element/],
  [
    "a partial that was never loaded",
    ["sheet.hbs", "</div>", '{{> "systems/tiny/row.hbs"}}</div>'],
    "sheet",
    /partial .* could not be found/,
  ],
  ["a helper that core lacks", ["sheet.hbs", "</div>", "{{add 1 2}}</div>"], "sheet", /unknown helper add/],
  ["a core translation key", ["sheet.hbs", "TINY.hp", "COMBAT.ToggleDead"], "sheet", /No translation/],
  ["no submitOnChange", js("submitOnChange: true", ""), "sheet", /"hp":10/],
  ["a repeated input name", ["sheet.hbs", 'system.might"', 'system.hp"'], "sheet", /must be a number/],
  [
    "an input bound to a derived value",
    ["sheet.hbs", "source.system.might", "document.system.might"],
    "sheet",
    /"might":2/,
  ],
  ["an update to an array index", js('"system.scars": [1, 5]', '"system.scars.1": 5'), "update", /"scars":\[5\]/],
  [
    "defaults filled in by migrateData",
    js("return super.migrateData", "source.hp ??= 10; return super.migrateData"),
    "update",
    /"hp":10/,
  ],
  [
    "migrateData that returns nothing",
    js("return super.migrateData", "super.migrateData"),
    "boot",
    /must return its data/,
  ],
  [
    "a player writing to the Combat",
    js("combat.combatants.contents[0].update({ initiative: 3 })", "combat.update({ flags: { bid: 3 } })"),
    "bid",
    /lacks permission/,
  ],
  [
    "a comparator that uses this",
    js("return a.id <", "return this.round && a.id <"),
    "order",
    /reading 'round'/,
    14,
    2,
  ],
  ["a hook that writes from every browser", js(" && game.user.isActiveGM", ""), "once", /saw 2/],
  ["no socket in the manifest", ["system.json", ',"socket":true', ""], "socket", /saw \[\]/],
  [
    "a secret in a whisper",
    js('localStorage.setItem("secret", secret)', "ChatMessage.create({ content: secret, whisper: [game.user.id] })"),
    "secret",
    /leaked/,
  ],
  [
    "crypto that needs https",
    js("crypto.getRandomValues(new Uint8Array(4)).join()", "crypto.randomUUID()"),
    "salt",
    /not a function/,
  ],
  [
    "an actor looked up by id",
    js("token.actor.update", "game.actors.get(token.actor.id).update"),
    "token",
    /base actor hurt/,
  ],
  ["v13's roll mode on v14", js('"messageMode"', '"rollMode"'), "mode", /not a registered game setting/],
  ["v13's way past walls on v14", js("14 ? free :", "15 ? free :"), "move", /saw 100/],
  ["v14's way past walls on v13", js("14 ? free :", "13 ? free :"), "move", /saw 100/, 13],
  ["a position read while the token moves", js("token._source.x", "token.x"), "move", /saw (?!400)/],
  ["a drawing kept from another scene", js(" || tiny.pen.destroyed", ""), "drawing", /has been destroyed/],
  ["an inline handler in a card", js('class="press"', 'onclick="tiny.pressed = true"'), "button", /dead button/],
  ["a display rule on every tab", ["tiny.css", ".tab.active", ".tab"], "sheet", /"otherTabShown":true/],
  ["a pack source with no key", ["sources/hero.json", '"_key"', '"key"'], "pack", /saw 0/],
  ["a pack source with a bad id", ["sources/hero.json", "hero000000000000", "hero"], "pack", /invalid id/],
  ["a pack from a newer Foundry", ["sources/hero.json", "13.347", "14.359"], "pack", /can't migrate/, 13],
  [
    "a class renamed by a minifier",
    js("class TinySheet extends", "const TinySheet = class t extends"),
    "sheet",
    /"hookFired":false/,
  ],
] as const;

async function bench(open, edits, generation, tokens = 1) {
  const systemDir = await writeSystem(test.info().outputPath("tiny"), edits);
  const [id, owner] = ["actor00000000000", { Player1000000000: 3 }];
  const ids = Array.from({ length: tokens }, (_, index) => `token0000000000${index}`);
  const table = await open({
    systemDir,
    generation,
    prepare: (world) =>
      Object.assign(world, {
        actors: [{ _id: id, name: "Hero", type: "hero", ownership: owner }],
        scenes: [
          {
            _id: "scene00000000000",
            name: "Scene",
            active: true,
            width: 1000,
            height: 1000,
            tokens: ids.map((_id) => ({ _id, name: "Hero", actorId: id })),
          },
        ],
        combats: [{ _id: "combat0000000000", combatants: ids.map((_id) => ({ _id, actorId: id })) }],
      }),
  });
  const sit = async (name: string) => {
    const { page } = await table.join(name);
    await expect
      .poll(async () => table.problems.length > 0 || (await page.locator("body.ready").isVisible()))
      .toBe(true);
    // Messages keep their order, so a write that has come back shows that all before it have been dealt with.
    await page.evaluate(
      () =>
        void (tiny.roundTrip = () =>
          ChatMessage.create({ content: "ping" })
            .then(() => ChatMessage.create({ content: "pong" }))
            .then(() => {})),
    );
    return page;
  };
  return { table, sit };
}

for (const generation of GENERATIONS) {
  test(`the sound system passes every probe on v${generation}`, async ({ open }) => {
    const { sit } = await bench(open, [], generation);
    const [gm, player] = [await sit(GM), await sit("Player 1")];
    for (const [name, { sound, run }] of Object.entries(PROBES))
      expect(await run({ gm, player: async () => player }), name).toEqual(sound);
  });
}

for (const [name, edit, probe, symptom, generation = 14, tokens] of TRAPS) {
  test(`the table catches ${name}`, async ({ open }) => {
    let [problems, outcome] = [[], ""];
    try {
      const { table, sit } = await bench(open, [edit], generation, tokens);
      problems = table.expectProblems();
      const seen = await PROBES[probe].run({ gm: await sit(GM), player: () => sit("Player 1") });
      outcome = `saw ${JSON.stringify(seen)}`;
    } catch (error) {
      outcome = error.message;
    }
    await expect.poll(() => [outcome, ...problems].join("\n")).toMatch(symptom);
  });
}

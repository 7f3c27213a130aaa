import { expect, GM, test } from "../fixtures.ts";
import { playAlong, tool, undo } from "../play.ts";

const ALL = { tag: "@all" };
const HERO = { from: "Shieldmaiden", player: "Player 1" };
const LINKED = { from: "Sorcerer", changes: { prototypeToken: { actorLink: true } } };
const DISGUISE = "icons/svg/mystery-man.svg";

const disguise = ({ scenes }) => Object.assign(scenes[0].tokens[1], { name: "Old pedlar", texture: { src: DISGUISE } });
const dropLastToken = ({ scenes, combats }) => [scenes[0].tokens, combats[0].combatants].forEach((list) => list.pop());
const namesOf = (documents) => documents.map(({ name }) => name);
const pictures = (seat) => seat.cards.locator("img").evaluateAll((all) => all.map((img) => img.getAttribute("src")));

async function sheetOnMap(seat, name: string) {
  await seat.page.getByRole("button", { name: `Sheet of ${name}` }).dispatchEvent("click");
  return seat.page.locator(".bbb-actor").last();
}

test("outside a fight, a linked NPC goes by its token, and is hidden with it", ALL, async ({ open }) => {
  const table = await open({ cast: [HERO, LINKED, { from: "Wolf" }], prepare: disguise });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  const sheet = await sheetOnMap(gm, "Old pedlar");
  const show = async () => {
    await sheet.getByRole("button", { name: "Morale" }).click();
    await gm.deed.press("Roll");
    await gm.page.evaluate(() => game.system.api.postItem(game.actors.getName("Sorcerer").items.contents[0]));
  };
  const contest = (await player.sheet("Shieldmaiden")).getByRole("button", { name: "Contest" });
  await show();
  await expect(player.page.locator("#chat .message-sender")).toHaveText(["Old pedlar", "Old pedlar"]);
  await expect(player.cards.first().locator("img")).toHaveAttribute("src", DISGUISE);
  await contest.click();
  await expect(player.deed.field("Against").locator("option")).toHaveText(["Old pedlar", "Wolf"]);

  await gm.page.evaluate(() => void canvas.scene.tokens.getName("Old pedlar").update({ hidden: true }));
  await expect(player.deed.field("Against").locator("option")).toHaveText(["Wolf"]);
  await expect(player.tracker).not.toContainText("Old pedlar");
  await show();
  await expect.poll(() => player.page.evaluate(() => game.messages.size)).toBe(4);
  await expect(gm.page.locator("#chat .message")).toHaveCount(4);
  await expect(player.page.locator("#chat .message")).toHaveCount(2);
});

test("a fight's card shows the token's art, or what the GM has set on the combatant", ALL, async ({ open }) => {
  const prepare = ({ combats }) => (combats[0].combatants[1].img = DISGUISE);
  const table = await open({ cast: [HERO, { from: "Sorcerer" }], prepare });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await gm.seed(1);
  await gm.begin();
  await playAlong([gm, player], async () => (await pictures(player)).length > 1);
  expect(await pictures(player)).toContain(DISGUISE);
  expect(await pictures(player)).not.toContain(table.world.actors[1].img);
});

test(
  "tokens that share a name are numbered, the hidden last, on the map and in lists",
  { tag: "@all" },
  async ({ open }) => {
    const prepare = ({ scenes: [{ tokens }] }) => {
      for (const token of tokens.slice(1)) token.name = "Bandit";
      tokens[1].hidden = true;
    };
    const table = await open({ cast: [HERO, { from: "Bandit", tokens: 3 }], prepare });
    const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
    const onMap = () => expect.poll(() => namesOf(table.world.scenes[0].tokens.slice(1)));
    await onMap().toEqual(["Bandit 3", "Bandit", "Bandit 2"]);
    await gm.page.evaluate(async () => {
      await canvas.scene.createEmbeddedDocuments("Token", [canvas.scene.tokens.getName("Bandit 2").toObject()]);
    });
    await onMap().toEqual(["Bandit 3", "Bandit", "Bandit 2", "Bandit 4"]);
    await gm.begin();
    await expect(player.prompt.field("Target").locator("option")).toHaveText(["Bandit · 5 ft", "Bandit 2 · 10 ft"]);
    await expect(player.tracker.locator(".combatant .name")).toHaveText(["Bandit", "Bandit 2", "Shieldmaiden"]);
  },
);

test(
  "a stock foe who dies with no map leaves its template unhurt, and is tidied away",
  { tag: "@all" },
  async ({ open }) => {
    const table = await open({ cast: [{ from: "Shieldmaiden" }, { from: "Bandit" }], prepare: dropLastToken });
    const gm = await table.sit(GM);
    const template = JSON.stringify(table.world.actors[1]);
    await (await gm.entry("Bandit")).dragTo(gm.tracker);
    await expect(gm.combatant("Bandit 1")).toBeVisible();
    await (await gm.entry("Bandit 1")).dragTo(gm.tracker);
    await expect(gm.combatant("Bandit 2")).toBeVisible();
    // As a macro or a module would add one.
    await gm.page.evaluate(async () => {
      await game.combat.createEmbeddedDocuments("Combatant", [{ actorId: game.actors.getName("Bandit").id }]);
      await Actor.create({ ...game.actors.getName("Bandit 2").toObject(), name: "Duplicate" });
    });
    await gm.begin();
    for (const name of ["Bandit 1", "Bandit 3"]) {
      await gm.combatant(name).getByRole("button", { name: "defeat" }).click();
      await expect(gm.combatant(name)).toContainText("Dead");
    }
    await gm.page.evaluate(() => void game.combat.delete());
    await expect(gm.deed.root).toContainText("Bandit 1, Bandit 2, and Bandit 3");
    await gm.deed.press("Delete them");
    await expect.poll(() => namesOf(table.world.actors)).toEqual(["Shieldmaiden", "Bandit", "Duplicate"]);
    expect(JSON.stringify(table.world.actors[1])).toBe(template);
  },
);

test("a stand-in keeps its template's disguise, and once kept is not asked about again", ALL, async ({ open }) => {
  const prototypeToken = { name: "Old pedlar" };
  const table = await open({ cast: [HERO, { from: "Sorcerer", changes: { prototypeToken } }], prepare: dropLastToken });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await (await gm.entry("Sorcerer")).dragTo(gm.tracker);
  await expect(player.tracker.locator(".combatant .name")).toHaveText(["Shieldmaiden", "Old pedlar"]);
  await gm.page.evaluate(() => void game.combat.delete());
  await gm.deed.press("Keep them");
  await expect(gm.deed.root).toBeHidden();
  await gm.page.evaluate(async () => {
    await (await Combat.create({})).delete();
  });
  await expect.poll(() => table.world.combats).toEqual([]);
  await expect(gm.deed.root).toBeHidden();
  expect(namesOf(table.world.actors)).toEqual(["Shieldmaiden", "Sorcerer", "Sorcerer 1"]);
});

test("Apply to… lists each token once, and no template", ALL, async ({ open }) => {
  const table = await open({ cast: [HERO, { from: "Bandit" }, LINKED, { from: "Wolf" }], prepare: dropLastToken });
  const gm = await table.sit(GM);
  const sheet = await gm.sheet("Shieldmaiden");
  await sheet.locator("[data-list=weapon] .bbb-line").first().getByRole("button").first().click();
  await gm.cards.getByRole("button", { name: "Apply to…" }).click();
  await expect(gm.deed.field("Target").locator("option")).toHaveText(["Bandit", "Sorcerer"]);
});

test("a ruling from a template's own sheet does not change it", ALL, async ({ open }) => {
  const changes = { system: { clash: { wounds: 1 } } };
  const table = await open({ cast: [{ from: "Bandit", changes }] });
  const gm = await table.sit(GM);
  await (await gm.entry("Bandit")).click();
  await gm.page.locator(".bbb-actor").getByRole("button", { name: "Heal" }).click();
  await gm.notice("Bandit is the template for its tokens");
  expect([table.world.actors[0].system.clash.wounds, table.world.messages]).toEqual([1, []]);
});

test("a macro made from a stock foe's sheet acts for its selected token", ALL, async ({ open }) => {
  const gm = await (await open({ cast: [{ from: "Shieldmaiden" }, { from: "Bandit", tokens: 2 }] })).sit(GM);
  await (await gm.entry("Bandit")).click();
  const sheet = gm.page.locator(".bbb-actor");
  await sheet.locator("[data-list=skill] .bbb-line").dragTo(gm.page.getByRole("button", { name: "Hotbar slot 1" }));
  await gm.close(sheet);
  await gm.page.getByLabel("Token of Bandit 2").dispatchEvent("click");
  await gm.page.locator("#hotbar").getByRole("button", { name: "Swords" }).click();
  await expect(gm.cards.last()).toContainText("Bandit 2");
});

test("a hero left in an unfinished encounter is ruled on in the one being played", ALL, async ({ open }) => {
  const NOW = "second0000000000";
  const table = await open({
    cast: [{ from: "Shieldmaiden" }, { from: "Bandit" }, { from: "Wolf" }],
    prepare({ combats }) {
      const [hero, bandit, wolf] = combats[0].combatants;
      combats[0].combatants = [hero, bandit];
      const combatants = [{ ...hero, _id: "again00000000000" }, wolf];
      combats.push({ ...combats[0], _id: NOW, active: false, combatants });
    },
  });
  const gm = await table.sit(GM);
  await gm.begin();
  await expect(gm.prompt.root).toBeVisible();
  await gm.page.evaluate((id) => game.combats.get(id).activate(), NOW);
  await tool(gm, "Encounter 2");
  await expect(gm.combatant("Wolf")).toBeVisible();
  await gm.begin();
  await expect(gm.tracker).toContainText("Writing cards");
  await gm.page.evaluate(() => void game.actors.getName("Shieldmaiden").toggleStatusEffect("prone"));
  const marked = () => table.world.combats.map(({ system }) => JSON.parse(system.papers).marked);
  await expect.poll(marked).toMatchObject([[], [{ statuses: ["prone"] }]]);
});

test("of two tokens that share an actor, the targeted one is attacked", ALL, async ({ open }) => {
  const table = await open({ cast: [HERO, { ...LINKED, tokens: 2 }] });
  const [gm, player] = [await table.sit(GM), await table.sit("Player 1")];
  await gm.begin();
  for (const name of ["Sorcerer 2", "Sorcerer 1"]) {
    await player.page.getByRole("button", { name: `Target ${name}` }).dispatchEvent("click");
    await expect(player.prompt.field("Target").locator("option:checked")).toHaveText(new RegExp(`^${name} · `));
  }
});

test("a wound can be undone after its token has gone to another scene", ALL, async ({ open }) => {
  const table = await open({ cast: [{ from: "Shieldmaiden" }, { from: "Bandit" }] });
  const gm = await table.sit(GM);
  const wounds = () => expect.poll(async () => (await gm.fighter("Bandit")).clash.wounds);
  await gm.begin();
  await expect(gm.prompt.root).toBeVisible();
  await gm.hud("Bandit", { "Bar 1": "-1" });
  await wounds().toBe(1);
  await expect.poll(async () => (await gm.stored()).pending).toBe(null);
  await gm.page.evaluate(async () => {
    const combatant = game.combat.combatants.getName("Bandit");
    const [old, scene] = [combatant.token, await Scene.create({ name: "Cellar" })];
    const [token] = await scene.createEmbeddedDocuments("Token", [old.toObject()]);
    await combatant.update({ sceneId: scene.id, tokenId: token.id });
    await old.delete();
  });
  await wounds().toBe(1);
  await undo(gm);
  await wounds().toBe(0);
});

test("the undo question names a field as the sheet does", ALL, async ({ open }) => {
  const gm = await (await open({ ruleset: "margin", cast: [{ from: "Shieldmaiden" }, { from: "Bandit" }] })).sit(GM);
  await gm.begin();
  await expect(gm.prompt.root).toBeVisible();
  await gm.hud("Bandit", { "Bar 1": "-1" });
  await expect(gm.cards).toHaveCount(1);
  await gm.page.evaluate(async () => {
    await game.combat.combatants.getName("Bandit").actor.update({ "system.margin.woundsLost": 4 });
  });
  await tool(gm, "Undo the last card");
  await expect(gm.deed.root).toContainText("Bandit: Wounds lost would go from 4 back to 0.");
});

import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** A small system that is sound as it stands. Each trap replaces one piece of its text. */
export const SOUND = {
  "system.json": JSON.stringify({
    id: "tiny",
    title: "Tiny",
    esmodules: ["tiny.mjs"],
    styles: ["tiny.css"],
    languages: [{ lang: "en", path: "en.json" }],
    documentTypes: { Actor: { hero: {} } },
    packs: [{ name: "heroes", type: "Actor", path: "heroes" }],
    socket: true,
  }),
  "en.json": JSON.stringify({ TINY: { hp: "Hit points" }, TYPES: { Actor: { hero: "Hero" } } }),
  "tiny.css": `.tiny .tab.active { display: flex; }`,
  "sheet.hbs": `<div><label>{{localize "TINY.hp"}}<input type="number" name="system.hp" value="{{source.system.hp}}"></label>
    <input type="number" name="system.might" value="{{source.system.might}}">
    <p class="tab" data-group="main" data-tab="other">Another tab</p></div>`,
  "sources/hero.json": JSON.stringify({
    _id: "hero000000000000",
    _key: "!actors!hero000000000000",
    name: "Packed",
    type: "hero",
    _stats: { coreVersion: "13.347" },
  }),
  "tiny.mjs": `
const { NumberField, ArrayField } = foundry.data.fields;
const { api, sheets, apps } = foundry.applications;

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    const number = (initial) => new NumberField({ required: true, nullable: false, initial });
    return { hp: number(10), might: number(1), scars: new ArrayField(number(0), { initial: [1, 2] }) };
  }
  static migrateData(source) { return super.migrateData(source); }
  prepareDerivedData() { this.might += 1; }
}

class TinyActor extends Actor {
  prepareBaseData() { super.prepareBaseData(); }
}

class TinyCombat extends Combat {
  _sortCombatants(a, b) { return a.id < b.id ? -1 : 1; }
}

class TinySheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = { classes: ["tiny"], form: { submitOnChange: true } };
  static PARTS = { body: { template: "systems/tiny/sheet.hbs" } };
}

Hooks.once("init", async () => {
  CONFIG.Actor.dataModels.hero = Hero;
  CONFIG.Actor.documentClass = TinyActor;
  CONFIG.Combat.documentClass = TinyCombat;
  apps.DocumentSheetConfig.registerSheet(Actor, "tiny", TinySheet, { types: ["hero"] });
  game.socket.on("system.tiny", (payload) => tiny.heard.push(payload));
});

Hooks.on("renderTinySheet", () => (tiny.rendered = true));
Hooks.on("updateActor", (actor, changes) => {
  if (changes.name && game.user.isActiveGM) ChatMessage.create({ content: "Renamed" });
});
Hooks.on("renderChatMessageHTML", (message, html) => html.querySelector(".press")?.addEventListener("click", () => (tiny.pressed = true)));

globalThis.tiny = {
  heard: [],
  id: () => foundry.utils.randomID(),
  scar: (actor) => actor.update({ "system.scars": [1, 5] }),
  bid: (combat) => combat.combatants.contents[0].update({ initiative: 3 }),
  call: () => game.socket.emit("system.tiny", "hello"),
  hide: (secret) => localStorage.setItem("secret", secret),
  salt: () => crypto.getRandomValues(new Uint8Array(4)).join(),
  hurt: (token) => token.actor.update({ "system.hp": 3 }),
  carry: (token) => {
    const free = { constrainOptions: { ignoreWalls: true } };
    return token.update({ x: 400 }, game.release.generation >= 14 ? free : { movement: { [token.id]: free } });
  },
  where: (token) => token._source.x,
  mark: () => {
    if (!tiny.pen || tiny.pen.destroyed) tiny.pen = canvas.interface.addChild(new PIXI.Graphics());
    tiny.pen.clear().drawCircle(0, 0, 10);
  },
  mode: () => game.settings.get("core", game.release.generation >= 14 ? "messageMode" : "rollMode"),
  card: () => ChatMessage.create({ content: '<button class="press">Press</button>' }),
};`,
};

export async function writeSystem(
  directory: string,
  edits: [file: keyof typeof SOUND, from: string, to: string][] = [],
) {
  const files = { ...SOUND };
  for (const [file, from, to] of edits) {
    if (!files[file].includes(from)) throw new Error(`${file} has no "${from}" to break`);
    files[file] = files[file].replaceAll(from, to);
  }
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(directory, file)), { recursive: true });
    writeFileSync(join(directory, file), text);
  }
  await compilePack(join(directory, "sources"), join(directory, "heroes"));
  return directory;
}

import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { ROOT } from "../../scripts/build/files.ts";
import { readBestiary } from "../../src/cli/bestiary.ts";
import { loadView, MANIFESTS } from "../../src/foundry/rulesets/index.ts";
import { ItemRecord } from "../../src/rules/core/from-actor.ts";
import { seeded } from "../../src/rules/core/seeded.ts";
import { readPacks } from "../../table/server/packs.ts";
import { anySpot, tokenUuid } from "./board.ts";
import { VirtualClock } from "./clock.ts";
import { Server } from "./server.ts";
import { Tab } from "./tab.ts";

const SYSTEM = join(ROOT, "dist/system");
export const BESTIARY = await readBestiary(SYSTEM);
const PACKS = await readPacks(SYSTEM, JSON.parse(readFileSync(join(SYSTEM, "system.json"), "utf8")), 14);
/** The compendiums' spells, potions, knacks and magic arms. */
export const MAGIC_ITEMS = PACKS.flatMap(({ type, documents }) => (type === "Item" ? documents : []))
  .map((item) => v.parse(ItemRecord, item))
  .filter(({ system }) => system.use.when !== "never" || system.modifiers.length > 0);
export const RULESETS = await Promise.all(
  MANIFESTS.map(async (manifest) => ({ manifest, view: await loadView(manifest) })),
);

/** As Foundry's data models do, this gives a value to every field that a compendium entry leaves out. */
function filled(initial, given) {
  if (typeof initial !== "object" || initial === null || Array.isArray(initial)) return given ?? initial;
  const fields = Object.entries(initial).map(([key, value]) => [key, filled(value, given?.[key])]);
  return { ...given, ...Object.fromEntries(fields) };
}

function inHand(item) {
  return { ...item, system: { ...item.system, equipped: true } };
}

/** A browser's storage for sealed answers. */
class Device {
  secrets = new Map();
  isFull = false;

  constructor(onKeep) {
    this.onKeep = onKeep;
  }

  keep(hash, secret) {
    if (this.isFull) throw new Error("The quota has been exceeded");
    this.secrets.set(hash, secret);
    this.onKeep(hash, secret);
  }

  recall(hash) {
    return this.secrets.get(hash) ?? null;
  }

  forget(hash) {
    this.secrets.delete(hash);
  }
}

/** A server with one encounter, and the tabs that are connected to it. Whatever is left to chance comes from `seed`. */
export class Room {
  clock = new VirtualClock();
  tabsOpened = 0;
  /** How long a card's dice take to land. */
  diceMs = 0;
  /** May crash or stall the tab, or give an error for the write to fail with. */
  beforeWrite = () => null;
  /** When each copy of a packet arrives: with none it is lost, and with two it is repeated. */
  delays = () => [0];
  onPacket = () => {};
  onSecret = () => {};
  onOpen = () => {};
  errors = [];
  onError = (error) => this.errors.push(error);
  #devices = new Map();
  #recruits = 0;

  constructor(ruleset, seed = 0, settings = {}) {
    const { manifest, view } = RULESETS.find((each) => each.manifest.id === ruleset);
    Object.assign(this, { manifest, view, rules: view.rules, random: seeded(seed) });
    const options = v.parse(view.rules.schemas.options, {});
    this.server = new Server({ ruleset, generation: 14, pace: 0, options, actors: {}, combatants: {}, ...settings });
  }

  get tabs() {
    return [...this.server.tabs];
  }

  pick(list) {
    return list[this.random(Math.max(1, list.length))];
  }

  /** A few magic items for half of all fighters. */
  anyMagic() {
    return Array.from({ length: this.random(2) * (1 + this.random(4)) }, () => this.pick(MAGIC_ITEMS));
  }

  /** Puts a copy of a compendium actor in the encounter, and gives its fighter's id. With an `owner` it is a hero. */
  recruit(name, { owner = null, autopilot = false, magic = [] } = {}) {
    const { id: ruleset, initial } = this.rules;
    const actor = BESTIARY.find((each) => each.name === name);
    const id = `f${this.#recruits++}`;
    const items = [...actor.items, ...magic.map(inHand)].map((item) => {
      const figures = item.system[ruleset] && filled(initial.items[item.type], item.system[ruleset]);
      return [item._id, { ...item, system: { ...item.system, [ruleset]: figures } }];
    });
    const system = { ...actor.system, autopilot, [ruleset]: filled(initial.stats, actor.system[ruleset]) };
    const type = owner ? "character" : "npc";
    this.server.set(["actors", `actor-${id}`], {
      name,
      type,
      owner,
      system,
      items: Object.fromEntries(items),
      effects: {},
    });
    if (this.server.world.board && this.random(20) > 0)
      this.server.set(["tokens", tokenUuid(id)], { spot: anySpot(this), size: this.random(8) === 0 ? 2 : 1 });
    this.server.set(["combatants", id], { uuid: `actor-${id}`, disposition: owner ? "friendly" : "hostile" });
    return id;
  }

  open(user, device = "desk") {
    const key = `${user} ${device}`;
    if (!this.#devices.has(key)) this.#devices.set(key, new Device((...kept) => this.onSecret(...kept)));
    const tab = new Tab(this, user, this.#devices.get(key));
    this.onOpen(tab);
    return tab;
  }

  /** Foundry's server may hand a packet to any tab but the one that sent it. */
  carry(packet, from, to) {
    this.onPacket(packet, from.user);
    for (const tab of this.tabs.filter((each) => each !== from && each.user === to))
      for (const ms of this.delays(packet)) {
        if (ms === 0) tab.receive(packet, from.user);
        else this.clock.after(ms, () => tab.receive(packet, from.user));
      }
  }

  /** Lets time pass until nothing has been written for ten seconds. Resolves to false if that never happens. */
  async settle() {
    for (let tries = 0; tries < 500; tries++) {
      const { version } = this.server.world;
      await this.clock.pass(10_000);
      if (this.server.world.version === version) return true;
    }
    return false;
  }
}

import * as v from "valibot";
import { ModifierEntry, Outcome, Use } from "../../../src/rules/core/magic/terms.ts";
import { item } from "../harness.ts";

/** Gives a power to an item, which is made if the fighter lacks it. A spell made so has no figures. */
export function enchant(fighter, type, id, { modifiers = {}, skill = "", ...use }) {
  if (!fighter.items[type].some((each) => each.id === id))
    (type === "spell" ? (fighter.extras ??= []) : fighter.items[type]).push(item(id));
  const entries = Object.entries(modifiers).map(([target, amount]) =>
    v.parse(ModifierEntry, { target, amount, skill }),
  );
  (fighter.powers ??= []).push({ id, type, name: id, img: "", modifiers: entries, use: v.parse(Use, use) });
  return fighter;
}

export const harm = (level, pierces = false) => ({ kind: "harm", level, pierces });
export const boon = (target, amount = 1, more = {}) => ({ kind: "modifier", target, amount, ...more });

export const flaming = (fighter) =>
  enchant(fighter, "weapon", "sword", { modifiers: { attack: 1, damage: 1 }, when: "hit", success: [harm(1, true)] });
export const cleaving = (fighter) =>
  enchant(fighter, "trait", "cleave", { when: "fell", targets: "self", success: [{ kind: "extraAction" }] });
export const venomous = (fighter) =>
  enchant(fighter, "weapon", "claws", {
    when: "wound",
    resist: "check",
    resistWith: "body",
    success: [{ kind: "harmEachRound", level: 1, count: 2 }],
  });
export const withPotion = (fighter) =>
  enchant(fighter, "gear", "potion", {
    when: "action",
    targets: "self",
    success: [{ kind: "stanch" }, { kind: "heal", level: 2 }],
  });
/** The cast's bolt has a difficulty of 4, which one d6 of Willpower reaches half of the time. */
export const withBolt = (fighter, use = {}) =>
  enchant(fighter, "spell", "bolt", { when: "action", success: [harm(3)], ...use });

export const use = (id, target = null) => ({ action: "use", item: id, target });
export const castOn = (...targets) => ({ action: "cast", spell: "bolt", target: null, aim: { targets } });
export const extra = (action) => ({ type: "extra", action, modifier: 0 });
export const outcomes = (...list) => list.map((each) => v.parse(Outcome, each));
export const impact = (fighter, ...list) => ({
  type: "impact",
  fighter,
  others: [],
  impact: {
    name: "fate",
    img: "",
    resist: "nothing",
    resistWith: "will",
    harder: 0,
    success: outcomes(...list),
    failure: [],
  },
});

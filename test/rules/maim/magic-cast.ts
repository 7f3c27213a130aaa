import * as v from "valibot";
import { Impact, ModifierList, Use } from "../../../src/rules/core/magic/terms.ts";
import { item } from "../harness.ts";
import { deed } from "./cast.ts";

/** Gives a fighter a power, on the item of that id if they have one, or else on a new one. */
export function gifted(fighter, type, id, { modifiers = [], use = {}, ...more }) {
  const parsed = v.parse(Use, use);
  if (!fighter.items[type].some((each) => each.id === id))
    fighter.items[type].push(item(id, null, { ...(parsed.perRest ? { used: 0 } : {}), ...more }));
  const power = { id, type, name: id, img: "", modifiers: v.parse(ModifierList, modifiers), use: parsed };
  return { ...fighter, powers: [...(fighter.powers ?? []), power] };
}

export const knowing = (fighter, id, use) => gifted(fighter, "spell", id, { use: { when: "action", ...use } });
/** `amounts` gives a modifier for each target. */
export const having = (fighter, amounts) =>
  gifted(fighter, "trait", "knack", {
    modifiers: Object.entries(amounts).map(([target, amount]) => ({ target, amount })),
  });

export const harm = (level, pierces = false) => ({ kind: "harm", level, pierces });
export const boon = (target, amount = 1, more = {}) => ({ kind: "modifier", target, amount, ...more });

export const flaming = (fighter) =>
  gifted(fighter, "weapon", "sword", {
    modifiers: [{ target: "attack" }, { target: "damage" }],
    use: { when: "hit", success: [harm(1, true)] },
  });
export const cleaving = (fighter) =>
  gifted(fighter, "trait", "cleave", { use: { when: "fell", targets: "self", success: [{ kind: "extraAction" }] } });
export const withPotion = (fighter) =>
  gifted(fighter, "gear", "potion", {
    consumable: true,
    use: { when: "action", targets: "self", success: [{ kind: "stanch" }, { kind: "heal", level: 3 }] },
  });
export const DART = { resist: "check", harder: 1, success: [harm(3)] };

export const cast = (spell, ...targets) =>
  deed("cast", { item: spell, target: null, note: "", aim: { targets } }, true);
export const drink = deed("item", { item: "potion", target: null, note: "" }, true);
/** The GM's ruling that brings these outcomes on a fighter. */
export const impact = (fighter, ...success) => ({
  type: "impact",
  fighter,
  others: [],
  impact: v.parse(Impact, { name: "omen", success }),
});

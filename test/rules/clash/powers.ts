import * as v from "valibot";
import { Impact, ModifierList, OutcomeList, Use } from "../../../src/rules/core/magic/terms.ts";
import { item } from "../harness.ts";
import { card } from "./cast.ts";

/** Gives a fighter powers. One whose id is not among their items gets an item of its own. */
export function having(fighter, ...powers) {
  for (const { id, type, modifiers, use, stock } of powers) {
    const parsed = v.parse(Use, use ?? {});
    (fighter.powers ??= []).push({
      id,
      type,
      name: id,
      img: "",
      modifiers: v.parse(ModifierList, modifiers),
      use: parsed,
    });
    if (fighter.items[type].some((each) => each.id === id)) continue;
    const limits = { ...(stock ? { consumable: true, quantity: stock } : {}), ...(parsed.perRest ? { used: 0 } : {}) };
    fighter.items[type].push(item(id, null, limits));
  }
  return fighter;
}

export const harm = (level, pierces = false) => ({ kind: "harm", level, pierces });
export const boon = (target, amount = 1, more = {}) => ({ kind: "modifier", target, amount, ...more });
export const knack = (amounts, id = "knack") => ({
  id,
  type: "trait",
  modifiers: Object.entries(amounts).map(([target, amount]) => ({ target, amount })),
});
export const spell = (id, use) => ({ id, type: "spell", use: { when: "action", ...use } });

export const FLAMING = {
  id: "sword",
  type: "weapon",
  modifiers: [{ target: "attack" }, { target: "damage" }],
  use: { when: "hit", success: [harm(2)] },
};
export const VENOM = {
  id: "claws",
  type: "weapon",
  use: { when: "wound", resist: "check", resistWith: "body", success: [{ kind: "harmEachRound", level: 1, count: 2 }] },
};
export const CLEAVE = {
  id: "cleave",
  type: "trait",
  use: { when: "fell", targets: "self", success: [{ kind: "extraAction" }] },
};
export const POTION = {
  id: "potion",
  type: "gear",
  use: { when: "action", range: 5, success: [{ kind: "heal", level: 3 }] },
};
export const BOLT = spell("bolt", { success: [harm(3)] });
export const BLESSING = spell("blessing", { targets: "several", perRest: 1, success: [boon("attack")] });
export const BLAST = spell("blast", { targets: "area", resist: "check", success: [harm(3)], failure: [harm(1)] });
export const SLEEP = spell("sleep", { targets: "several", success: [{ kind: "asleep", count: 2 }] });
export const CURSE = spell("curse", { resist: "contest", resistWith: "will", success: [boon("attack", -2)] });

export const casting = (id, ...targets) => card("cast", { item: id, target: null, aim: { targets } });
export const using = (id, ...targets) => card("item", { item: id, target: null, aim: { targets } });
export const fallout = (on, ...outcomes) => ({ name: "Coals", on, outcomes: v.parse(OutcomeList, outcomes) });
export const impact = (fighter, ...success) => ({
  type: "impact",
  fighter,
  others: [],
  impact: v.parse(Impact, { name: "Fate", success }),
});

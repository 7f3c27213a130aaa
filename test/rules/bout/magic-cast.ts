import * as v from "valibot";
import { ModifierEntry, Outcome, Use } from "../../../src/rules/core/magic/terms.ts";
import { item } from "../harness.ts";
import { move } from "./cast.ts";

export const outcome = (kind, more = {}) => v.parse(Outcome, { kind, ...more });
export const plus = (target, amount = 1, skill = "") => v.parse(ModifierEntry, { target, amount, skill });

/** An item's power. One for a weapon names a weapon that the fighter has, and any other brings its item with it. */
export const power = (id, type, use = {}, modifiers = []) => ({
  id,
  type,
  name: id,
  img: "",
  modifiers,
  use: v.parse(Use, use),
});
const spell = (id, use) => power(id, "spell", { when: "action", ...use });

export const FLAMING = power(
  "katana",
  "weapon",
  { when: "hit", success: [outcome("harm", { level: 1, pierces: true })] },
  [plus("attack"), plus("damage")],
);
export const VENOM = power("venom", "trait", {
  when: "wound",
  resist: "check",
  resistWith: "body",
  success: [outcome("harmEachRound", { level: 1, count: 2 })],
});
export const CLEAVE = power("cleave", "trait", { when: "fell", targets: "self", success: [outcome("extraAction")] });
export const POTION = power("potion", "gear", {
  when: "action",
  targets: "self",
  success: [outcome("heal", { level: 2 })],
});
export const BLESSING = spell("blessing", {
  targets: "several",
  success: [outcome("modifier", { target: "attack", count: 3 })],
});
export const BLAST = spell("blast", {
  targets: "area",
  perRest: 1,
  resist: "check",
  success: [outcome("harm", { level: 3 })],
  failure: [outcome("harm", { level: 1 })],
});
export const SLEEP = spell("sleep", {
  resist: "contest",
  resistWith: "will",
  success: [outcome("asleep", { count: 2 })],
});
const SHATTER = spell("shatter", { success: [outcome("breakWeapon"), outcome("offGuard"), outcome("prone")] });
const HASTE = spell("haste", { success: [outcome("extraAction"), outcome("stanch")] });
const SLIP = power("slip", "trait", { when: "hit", targets: "self", success: [outcome("getAway")] });

export const ARSENAL = [FLAMING, VENOM, CLEAVE, POTION, BLESSING, BLAST, SLEEP, SHATTER, HASTE, SLIP];

export function withMagic(fighter, ...powers) {
  const extras = powers
    .filter(({ type }) => type !== "weapon")
    .map(({ id, type }) => item(id, null, { consumable: type === "gear" }));
  return { ...fighter, powers, extras };
}

export function under(fighter, name, modifiers, ends = { kind: "never" }) {
  return {
    ...fighter,
    effects: { ...fighter.effects, [name]: { name, img: "", modifiers, harm: 0, asleep: false, ends } },
  };
}

export const using = (id, ...targets) => move("use", { item: id, aim: { targets } });

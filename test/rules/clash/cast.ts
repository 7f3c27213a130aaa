import { clash } from "../../../src/rules/clash/index.ts";
import { PERSON } from "../../../src/rules/core/creatures/creature.ts";
import { fighter, item, Match } from "../harness.ts";

const arm = (skill, kind, twoHanded = false) => ({ skill, kind, twoHanded, destroyed: false });
const WEAPONS = {
  sword: arm("swords", "melee"),
  greatsword: arm("swords", "melee", true),
  maul: arm("hammers", "melee", true),
  dagger: arm("knives", "thrown"),
  bow: arm("archery", "missile", true),
  claws: arm("claws", "natural"),
  sting: { ...arm("claws", "natural"), damage: 1, pierces: true },
  spines: { ...arm("spines", "missile"), innate: true },
};

function make(
  id,
  pc,
  { weapons = ["sword"], stowed = [], skills = {}, ac = 0, shield = false, morale = 12, ...stats },
) {
  return fighter(
    id,
    pc,
    { wounds: 0, condition: "up", secondsLeft: 0, morale, ...stats },
    {
      weapon: [...weapons, ...stowed].map((name) => item(name, WEAPONS[name], { equipped: weapons.includes(name) })),
      skill: Object.entries(skills).map(([key, rank]) =>
        item(key, { rank, weaponSkill: ["swords", "hammers"].includes(key) }),
      ),
      armor: ac ? [item("armor", { ac })] : [],
      shield: shield ? [item("shield")] : [],
      spell: [item("spell", null, { consumable: true })],
      gear: [item("potion", null, { consumable: true, quantity: 2 })],
    },
  );
}

/** Unskilled by default, so that one scripted face is one roll. */
export const pc = (id, traits = {}) => make(id, true, traits);
export const npc = (id, traits = {}) => make(id, false, traits);

export const being = (person, creature) => ({ ...person, creature: { ...PERSON, ...creature } });

export const muster = (fighters, options?) => new Match(clash, fighters, options);
export const fight = (fighters, options?) => muster(fighters, options).begin();

export const card = (action, more = {}) => ({ type: "card", card: { action, note: "", modifier: 0, ...more } });
export const melee = (target, weapon = "sword") => card("melee", { target, weapon });
export const punch = (target) => melee(target, null);
export const shoot = (target, weapon = "bow") => card("shoot", { target, weapon });
export const stunt = (name, target, weapon = "sword") =>
  card("stunt", { target, weapon, stunt: name, note: name === "custom" ? "Sand" : "" });
export const cast = card("cast", { item: "spell", target: null });
export const guard = card("guard");
export const defend = (defence) => ({ type: "defend", defence, modifier: 0 });
export const happens = (on) => ({ type: "verdict", test: { kind: "none" }, effect: "nothing", on, text: "" });
export const effect = (fighter, name, by = null) => ({ type: "effect", fighter, effect: name, by, modifier: 0 });
export const footing = (fighter, more) => ({
  type: "footing",
  fighter,
  engaged: [],
  prone: false,
  unaware: false,
  release: false,
  ...more,
});

export const wounds = (match, ...ids) => ids.map((id) => match.get(id).stats.wounds);
export const footingOf = (match, id) => match.scene.fight.state.footings[id];
export const orderOf = (match) => match.last("revealed").plays.map((play) => play.fighter);

/** Why the fighter may not seal this card. */
export function objection(match, id, answer) {
  return (
    clash.checkAnswer(
      match.scene,
      match.prompts.find((prompt) => prompt.fighter === id),
      answer,
    )?.reason ?? null
  );
}

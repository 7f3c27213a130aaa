import { PERSON } from "../../../src/rules/core/creatures/creature.ts";
import { margin } from "../../../src/rules/margin/index.ts";
import { fighter, item, Match } from "../harness.ts";

const arm = (skill, count, sides, more = {}) => ({
  skill,
  kind: "melee",
  damage: { count, sides },
  twoHanded: false,
  parrying: false,
  ...more,
});
const WEAPONS = {
  sword: arm("swords", 1, 8),
  battleaxe: arm("axes", 1, 8),
  rapier: arm("swords", 1, 6),
  greatsword: arm("swords", 2, 6, { twoHanded: true }),
  dagger: arm("knives", 1, 4, { parrying: true }),
  bow: arm("archery", 1, 6, { kind: "missile" }),
  claws: arm("claws", 1, 4, { kind: "natural" }),
  bite: arm("claws", 1, 8, { kind: "natural" }),
  tail: arm("claws", 1, 3, { kind: "natural" }),
  touch: arm("claws", 1, 6, { kind: "natural", pierces: true }),
};
const ARMOR = {
  leather: { bonus: 2, penalty: 0, weight: "light" },
  chainShirt: { bonus: 4, penalty: 2, weight: "light" },
  hide: { bonus: 3, penalty: 3, weight: "medium" },
  plate: { bonus: 8, penalty: 6, weight: "heavy" },
};
const SHIELDS = { heavy: { die: 10, penalty: 2 } };
const AVERAGE = { strength: 6, agility: 6, vitality: 6, alertness: 6, willpower: 6, intelligence: 6 };

function make(id, pc, traits) {
  const { weapons = ["sword"], stowed = [], skills = {}, armor, wear = 0, shield, attributes, ...stats } = traits;
  const fresh = { attackWith: "strength", stunLost: 0, woundsLost: 0, bleeds: 0, unconscious: false, stable: false };
  const spell = (difficulty) => ({ attribute: "willpower", skill: "magic", difficulty });
  return fighter(
    id,
    pc,
    { attributes: { ...AVERAGE, ...attributes }, ...fresh, injuries: [], suggestedInjuries: [], ...stats },
    {
      weapon: [...weapons, ...stowed].map((name) => item(name, WEAPONS[name], { equipped: weapons.includes(name) })),
      skill: Object.entries(skills).map(([key, die]) => item(key, { die })),
      armor: armor ? [item("armor", { ...ARMOR[armor], wear })] : [],
      shield: shield ? [item("shield", SHIELDS[shield])] : [],
      spell: [item("bolt", spell(4)), item("scroll", spell(0), { consumable: true })],
      gear: [item("potion", null, { consumable: true })],
    },
  );
}

/** Average and unskilled by default: one face to an attack or a defence, and 12 points of Stun and of Wounds. */
export const pc = (id, traits = {}) => make(id, true, traits);
export const npc = (id, traits = {}) => make(id, false, traits);

/** An NPC with claws, whose armour is natural if it has any. */
export function beast(id, kind, traits = {}) {
  const made = npc(id, { weapons: ["claws"], ...traits });
  for (const armor of made.items.armor) armor.natural = true;
  return { ...made, creature: { ...PERSON, ...kind } };
}

export const muster = (fighters, options?) => new Match(margin, fighters, options);
export const fight = (fighters, options?) => muster(fighters, options).begin();

export const attack = (target, weapon = "sword", offHand = null) => ({ action: "attack", target, weapon, offHand });
export const dodge = { action: "dodge" };
export const wait = { action: "wait" };
export const parry = (item = "sword") => ({ action: "parry", item });
export const move = (to) => ({ action: "move", to });
export const grab = (item) => ({ action: "grab", item });
export const stow = (item) => ({ action: "stow", item });
export const cast = (spell = "bolt", target = null) => ({ action: "cast", spell, target });
export const treat = (target) => ({ action: "treat", target });
export const other = (text, item = null) => ({ action: "other", text, item });

export const declare = (first = wait, second = wait, more = {}) => ({
  type: "declare",
  declaration: { actions: [first, second], precise: false, modifier: 0, defenceModifier: 0, ...more },
});
export const idle = declare();

const INITIATIVES = [
  [6, 6],
  [2, 2],
  [2, 1],
  [1, 1],
];

/** Plays a round in which fighters act in the order written. `faces` are the dice after initiative, all to be used. */
export function round(match, answers, ...faces) {
  const order = Object.keys(answers);
  const sealed = match.prompts.filter((prompt) => prompt.sealed);
  for (const prompt of sealed) match.dice(INITIATIVES[order.indexOf(prompt.fighter)]);
  return match
    .dice(...faces)
    .reveal(answers)
    .done();
}

export const amount = (plus, count = 0, sides = 6) => ({ count, sides, plus });
export const damage = (points, track = "wounds") => ({ kind: "damage", amount: amount(points), track, armor: false });
export const condition = (name) => ({ kind: "condition", condition: name });
export const injury = (location, effect, text = "") => ({ location, effect, text });
export const effect = (fighter, what) => ({ type: "effect", fighter, effect: what });
export const verdict = (on, what = { kind: "nothing" }, test = { kind: "none" }) => ({
  type: "verdict",
  test,
  effect: what,
  on,
  text: "",
});
export const confirm = (match) => match.answer({ type: "injury", injury: match.question.suggestion });
export const footing = (fighter, more) => ({
  type: "footing",
  fighter,
  apart: [],
  prone: false,
  unaware: false,
  helpless: false,
  modifier: 0,
  ...more,
});
export const traits = (attribute, skill = null) => ({ attribute, plus: skill && { kind: "skill", key: skill } });

export const statsOf = (match, id) => match.get(id).stats;
export const orderOf = (match) => match.last("revealed").plays.map((play) => play.fighter);
export const totals = (match, type) => match.events(type).map((event) => event.throw?.total ?? null);
export const stances = (match) => match.events("defended").map((event) => event.defence.stance);
export const refusalOf = (match, ruling) => match.attempt({ type: "ruling", ruling });

/** Why the fighter may not seal this declaration. */
export function objection(match, id, answer) {
  const prompt = match.prompts.find((each) => each.fighter === id);
  return margin.checkAnswer(match.scene, prompt, answer)?.reason ?? null;
}

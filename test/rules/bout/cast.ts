import * as v from "valibot";
import { bout } from "../../../src/rules/bout/index.ts";
import { poolLeft, reserveLeft } from "../../../src/rules/bout/pools.ts";
import { holdsInitiative } from "../../../src/rules/bout/initiative.ts";
import { PERSON } from "../../../src/rules/core/creatures/creature.ts";
import { fighter, item, Match } from "../harness.ts";
import { inPlaces, mapOf } from "../maps.ts";

const katana = {
  class: "twoHandedSwords",
  hands: 2,
  reach: 4,
  swing: { tn: 6, bonus: 3, type: "cutting" },
  thrust: { tn: 7, bonus: 0, type: "piercing" },
  shot: { tn: null, bonus: 0, type: "piercing" },
  defenceTn: 7,
  handArmor: 3,
  heft: 5,
  qualities: "Curved I",
};
const bite = { ...katana, class: "swords", hands: 0, defenceTn: null, handArmor: 0, heft: 0, qualities: "" };
const WEAPONS = {
  katana,
  bite,
  claws: { ...bite, thrust: { ...bite.thrust, tn: null } },
  chill: { ...bite, ignoresArmor: true },
  bow: {
    ...katana,
    class: "swords",
    reach: 2,
    swing: { tn: 9, bonus: -1, type: "blunt" },
    thrust: { ...katana.thrust, tn: null },
    shot: { tn: 6, bonus: 2, type: "piercing" },
  },
  sword: { ...katana, class: "swords", hands: 1 },
  dagger: { ...katana, class: "knives", hands: 1, reach: 1, handArmor: 1, defenceTn: 9 },
  club: { ...katana, class: "swords", hands: 1, thrust: { ...katana.thrust, tn: null }, defenceTn: null },
};

const trick = (kind, more) => ({ kind, cost: 2, tn: 4, takesInitiative: true, wounds: true, effect: "", ...more });
const MANOEUVRES = {
  halfSword: trick("attack"),
  shove: trick("attack", { wounds: false, takesInitiative: false, effect: "Shoved back" }),
  counterCut: trick("defence"),
  retreat: trick("defence", { takesInitiative: false, effect: "Gives ground" }),
};

export const armor = (covers, more = {}) => ({ covers, cutting: 4, piercing: 2, blunt: 1, ...more });

function make(
  id,
  pc,
  {
    weapons = ["katana"],
    stowed = [],
    skills = { twoHandedSwords: 10, swords: 10, knives: 10 },
    worn = [],
    shield = false,
    orders = {},
    ...stats
  },
) {
  return fighter(
    id,
    pc,
    {
      strength: 5,
      agility: 5,
      constitution: 5,
      perception: 5,
      intelligence: 5,
      acuity: 5,
      willpower: 5,
      charisma: 5,
      height: 5,
      carry: 0,
      wounds: [],
      bloodLoss: 0,
      secondsBled: 0,
      orders: { answer: "best", dice: "match", useReserve: true, ...orders },
      ...stats,
    },
    {
      weapon: [...weapons, ...stowed].map((name) => item(name, WEAPONS[name], { equipped: weapons.includes(name) })),
      skill: Object.entries(skills).map(([key, proficiency]) => item(key, { proficiency })),
      armor: worn.map((piece, place) => item(`armor${place}`, piece)),
      shield: shield ? [item("shield", { defenceTn: 5 })] : [],
      trait: Object.entries(MANOEUVRES).map(([name, stats]) => item(name, stats)),
    },
  );
}

/** By default: Dexterity 5, an Action Pool of 15 and an Initiative Pool of 10. */
export const pc = (id, traits = {}) => make(id, true, traits);
export const npc = (id, traits = {}) => make(id, false, traits);
/** An enemy who is asked every question, as a player is. */
export const foe = (id, traits = {}) => npc(id, { ...traits, orders: { answer: "ask" } });

export const creature = (who, traits) => ({ ...who, creature: { ...PERSON, ...traits } });

export const muster = (fighters, options?) => new Match(bout, fighters, options);
export const bids = (byFighter) =>
  Object.fromEntries(Object.entries(byFighter).map(([id, bid]) => [id, { type: "bid", bid }]));

/** Begins a fight in which all bid nothing, so that equals act in the order given. */
function open(match) {
  match.begin();
  return match.reveal(bids(Object.fromEntries(match.prompts.map((prompt) => [prompt.fighter, 0]))));
}
export const fight = (fighters, options?) => open(muster(fighters, options));
export const onMap = (fighters, at, terrain?) => open(new Match(bout, fighters, {}, mapOf(at, terrain)));
export const placed = (fighters, byPlace, ...shotsOnly) =>
  open(muster(fighters).common(inPlaces(byPlace, ...shotsOnly)));
export const duel = (mine = {}, theirs = {}, options?) => fight([pc("a", mine), foe("x", theirs)], options);

const draft = (dice, more) => ({
  stroke: "swing",
  zone: "chest",
  manoeuvre: null,
  dice,
  reserve: 0,
  modifier: 0,
  ...more,
});
export const move = (action, more = {}) => ({ type: "turn", move: { action, ...more } });
export const pass = move("pass");
export const attack = (target, dice, more = {}) => move("attack", { target, ...draft(dice, more) });
export const counter = (dice, more = {}) => ({ type: "counter", ...draft(dice, more) });
export const defend = (guard, dice, more = {}) => ({ type: "defend", guard, dice, reserve: 0, modifier: 0, ...more });
export const parry = (dice, more = {}, held = "katana") => defend({ kind: "parry", with: held }, dice, more);
export const evade = (dice, paid = false) => defend({ kind: "evade", paid }, dice);
export const nothing = { type: "nothing" };
export const seize = (bid, reserve = 0) => ({ type: "seize", bid, reserve });
export const outbid = (bid, reserve = 0) => ({ type: "outbid", bid, reserve });

export const cut = (level, zone = "chest") => ({ zone, level, type: "cutting", treated: false });
export const effect = (fighter, kind, more = {}) => ({ type: "effect", fighter, effect: { kind, ...more } });
export const wound = (fighter, level, zone = "chest") => effect(fighter, "wound", { zone, level, type: "cutting" });
export const condition = (fighter, name, on = true) => effect(fighter, "condition", { condition: name, on });
export const setDice = (fighter, pool, reserve) => ({ type: "dice", fighter, pool, reserve });

/** The faces of `count` dice of which `successes` succeed at any target number. */
export const scoring = (successes, count) => Array.from({ length: count }, (_, place) => (place < successes ? 10 : 1));
/** The location die of a blow that lands where it was aimed. */
export const TRUE = 5;

/** An attack with one die that comes to nothing. */
export const miss = (match, target) => match.answer(attack(target, 1)).dice(1).answer(nothing).done();

export const left = (match, id) => [poolLeft(match.scene, id), reserveLeft(match.scene, id)];
export const holds = (match, id, over) => holdsInitiative(match.scene, id, over);
export const asked = (match) => [match.question?.kind, match.question?.fighter];
export const levels = (match, id) => match.get(id).stats.wounds.map(({ level }) => level);

/** Why the open question may not be answered so. */
export const objection = (match, answer) =>
  bout.checkAnswer(match.scene, match.question, v.parse(bout.schemas.answer, answer))?.reason ?? null;
export const overruled = (match, ruling) =>
  match.attempt({ type: "ruling", ruling: v.parse(bout.schemas.ruling, ruling) });

import { PERSON } from "../../../src/rules/core/creatures/creature.ts";
import { NO_PRESSES } from "../../../src/rules/maim/answers.ts";
import { maim } from "../../../src/rules/maim/index.ts";
import { newStats, PARTS } from "../../../src/rules/maim/sheet.ts";
import { fighter, item, Match } from "../harness.ts";
import { mapOf, pointOf } from "../maps.ts";

/** Faces of the location die. */
export const [LEFT_ARM, RIGHT_ARM, LEFT_LEG, RIGHT_LEG, TORSO, HEAD] = [1, 2, 3, 4, 5, 6];

const arm = (die, length, more = {}) => ({
  kind: "melee",
  die,
  bonus: 0,
  length,
  twoHanded: false,
  hand: "rightArm",
  ignoresAc: 0,
  findsGaps: false,
  guard: false,
  reach: false,
  hews: false,
  reloads: false,
  unloaded: false,
  broken: false,
  ...more,
});
export const WEAPONS = {
  dagger: arm(4, 1, { kind: "thrown", findsGaps: true }),
  sword: arm(6, 2, { guard: true }),
  spear: arm(6, 4, { kind: "thrown", reach: true }),
  hammer: arm(6, 2, { ignoresAc: 1 }),
  axe: arm(6, 2, { hews: true }),
  bigSword: arm(12, 3, { twoHanded: true }),
  bigMace: arm(8, 3, { twoHanded: true, ignoresAc: 2 }),
  poleArm: arm(10, 5, { twoHanded: true, reach: true }),
  longsword: arm(8, 3, { twoHanded: true, guard: true }),
  sling: arm(4, 0, { kind: "missile" }),
  bow: arm(6, 0, { kind: "missile", twoHanded: true }),
  crossbow: arm(8, 0, { kind: "missile", twoHanded: true, reloads: true }),
  claws: arm(6, 0, { kind: "natural" }),
  jaws: arm(8, 0, { kind: "natural" }),
};

export const piece = (material, parts = [...PARTS]) =>
  item(material, { material, parts, sundered: Object.fromEntries(PARTS.map((part) => [part, 0])) });

function make(id, pc, traits) {
  const { weapons = ["sword"], stowed = [], armor = [], shield, perks = [], wounds = {}, orders, ...rest } = traits;
  const { creature, ...more } = rest;
  const stats = { ...newStats(), hitDice: 0, con: 30, ...more };
  Object.assign(stats.orders, orders);
  for (const [part, count] of Object.entries(wounds)) stats.parts[part].wounds = count;
  const made = fighter(id, pc, stats, {
    weapon: [...weapons, ...stowed].map((name) => item(name, WEAPONS[name], { equipped: weapons.includes(name) })),
    armor: typeof armor === "string" ? [piece(armor)] : armor,
    shield: shield ? [item("shield", { material: shield, hp: 6, sundered: 0, hand: "leftArm" })] : [],
    trait: perks.map((perk) => item(perk)),
    spell: [item("spell", null, { consumable: true })],
    gear: [item("tourniquet", null, { consumable: true })],
  });
  return creature ? { ...made, creature: { ...PERSON, ...creature } } : made;
}

/** With no Hit Dice and plenty of CON by default, so that nobody dodges or passes out unless a test says so. */
export const pc = (id, traits = {}) => make(id, true, traits);
export const npc = (id, traits = {}) => make(id, false, traits);

export const muster = (fighters, options?) => new Match(maim, fighters, options);

/** A fight in which everyone acts in the order given. */
export function fight(fighters, { band = "standard", ...options } = {}) {
  return muster(fighters, options)
    .rule({ type: "field", band })
    .dice(fighters.map((_, place) => 6 - place))
    .begin();
}

/** The same on a map. `at` gives each fighter's square. */
export const onMap = (fighters, at, { walls = [], ...options } = {}) =>
  new Match(maim, fighters, options, mapOf(at, { walls })).dice(fighters.map((_, place) => 6 - place)).begin();

/** The same in the places that a ruling lays out. */
export const placed = (fighters, ruling) =>
  muster(fighters)
    .common(ruling)
    .dice(fighters.map((_, place) => 6 - place))
    .begin();

/** The PC `a`, who goes first, against the NPC `x`. */
export const duel = (mine = {}, theirs = {}, options?) => fight([pc("a", mine), npc("x", theirs)], options);

export const deed = (action, more = {}, last = false) => ({ type: "turn", deed: { action, ...more }, last });
export const plan = (weapon, { thrown = false, brutal = false, modifier = 0, ...presses } = {}) => ({
  weapon,
  thrown,
  brutal,
  modifier,
  presses: { ...NO_PRESSES, ...presses },
});
/** An attack that ends the turn. `more` holds its Presses and its other choices. */
export const attack = (target, weapon: string | null = "sword", more = {}) =>
  deed("attack", { target, ...plan(weapon, more) }, true);
/** An attack that leaves the turn open. `closing` holds its `via` and its `dash`. */
export const striking = (target, closing = {}, weapon = "sword", more = {}) =>
  deed("attack", { target, ...plan(weapon, more), ...closing });
export const goTo = (column, row) => deed("move", { to: { kind: "spot", ...pointOf(column, row) }, dash: false });
export const advance = (target, dash = false) => deed("advance", { target, dash });
export const retreat = (dash = false) => deed("retreat", { dash });
export const end = deed("end");
export const block = (yes = true) => ({ type: "block", block: yes });
export const dodge = (hitDice, parry = false, modifier = 0) => ({ type: "dodge", hitDice, parry, modifier });

export const effect = (fighter, kind, more = {}, by: string | null = null) => ({
  type: "effect",
  fighter,
  effect: { kind, ...more },
  by,
});
export const hurt = (fighter, part, amount) => effect(fighter, "damage", { part, amount, armor: false });
export const footing = (fighter, more) => ({
  type: "footing",
  fighter,
  prone: false,
  disadvantages: 0,
  release: false,
  ...more,
});
export const expose = (fighter, disadvantages) => footing(fighter, { disadvantages });

export const woundsOn = (match, id, part) => match.get(id).stats.parts[part].wounds;
export const footingOf = (match, id) => match.scene.fight.state.footings[id];
export const statuses = (match, id) => [...maim.lastingStatuses(match.get(id)), ...maim.fightStatuses(match.scene, id)];

/** Why the open question may not be answered this way. */
export const objection = (match, answer) => maim.checkAnswer(match.scene, match.question, answer)?.reason ?? null;
export const overruled = (match, ruling) => maim.checkRuling(match.scene, ruling)?.reason ?? null;

import { hasHands } from "../rules/core/creatures/body-plans.ts";
import { MOST_HIT_DICE, within, type Monster } from "../rules/core/creatures/conversion.ts";
import {
  CREATURE_TRAITS,
  PERSON,
  SIZES,
  type BodyPlan,
  type Creature,
  type Size,
} from "../rules/core/creatures/creature.ts";
import { USUAL_SPEED } from "../rules/core/ground/ground.ts";
import { UNARMORED, type Design } from "./actor.ts";
import { attacksARound, usesMadeWeapons, usesOf, weaponsOf } from "./arms.ts";
import { icon } from "./icons.ts";
import { kindsIn, wordsOf } from "./kinds.ts";
import type { StatLine } from "./reading/stat-line.ts";
import type { Words } from "./words.ts";

/** From what was read to a whole monster. Whatever the text leaves out is guessed here. */

/** What the GM may change before a monster is created. */
export interface Draft extends Pick<Monster, "hitDice" | "armorClass" | "morale" | "creature"> {
  name: string;
}

const USUAL_MORALE = 7;
const POINTS_A_DIE = 4.5;
const CAIRN_POINTS_A_DIE = 3;
const SPEEDS = { least: 5, most: 200 };

const BODY_ICONS: Record<BodyPlan, string> = {
  humanoid: icon("brute"),
  fourLegged: icon("paw-print"),
  winged: icon("wyvern"),
  serpent: icon("snake"),
  manyLegged: icon("insect-jaws"),
  formless: icon("slime"),
};

/** A plus or a minus is a quarter of a die. In Cairn, damage goes on to Strength, so half of what is above 10 counts too. */
function hitDiceOf({ hitDice, hitDicePlus, hitPoints, isCairn, abilities }: StatLine): number {
  if (hitDice !== null) return within(0, 4 * hitDice + hitDicePlus, 4 * MOST_HIT_DICE) / 4;
  const points = (hitPoints ?? 0) + (isCairn ? 1.5 * (abilities.strength ?? 0) : 0);
  return within(1, (2 * points) / (isCairn ? CAIRN_POINTS_A_DIE : POINTS_A_DIE), 2 * MOST_HIT_DICE) / 2;
}

/** With no word in its name to go by, what it attacks with and how it moves are the clues. */
function bodyOf(line: StatLine): BodyPlan {
  if (usesMadeWeapons(line)) return "humanoid";
  const named = kindsIn(line.name ?? "").find(({ body }) => body)?.body;
  if (named || kindsIn(line.name ?? "").length > 0) return named ?? "humanoid";
  const attacks = line.attacks.map(({ name }) => name).join(" ");
  if (/\b(?:pseudopod|engulf)/i.test(attacks)) return "formless";
  if (/\bconstrict/i.test(attacks)) return "serpent";
  if (/\b(?:pincer|mandible|tentacle)/i.test(attacks)) return "manyLegged";
  if (/\b(?:beak|peck)/i.test(attacks) || (line.flies && /\b(?:bite|claw|talon)/i.test(attacks))) return "winged";
  return /\b(?:bite|jaws|hoof|hooves|horns?|tusks?|gore|trample)\b/i.test(attacks) ? "fourLegged" : "humanoid";
}

function sizeOf(name: string, hitDice: number, body: BodyPlan): Size {
  const [kind] = kindsIn(name);
  const [large, huge] = body === "humanoid" ? [Infinity, Infinity] : [4.5, 7];
  const byDice: Size = hitDice >= huge ? "huge" : hitDice >= large ? "large" : "medium";
  const adjectives = wordsOf(name).slice(0, -1);
  const has = (words: string): number => Number(words.split(" ").some((word) => adjectives.includes(word)));
  const steps = has("giant dire great huge") - has("small lesser young tiny baby");
  // A big one of a small kind has Hit Dice to show for it.
  const least = hitDice >= 3 ? "medium" : "tiny";
  const size = kind?.size ? SIZES.indexOf(kind.size) + steps : SIZES.indexOf(byDice) + Math.min(0, steps);
  return SIZES[within(SIZES.indexOf(least), size, SIZES.length - 1)] ?? "medium";
}

export function draftOf(line: StatLine, t: Words): Draft {
  const [name, hitDice, body] = [line.name ?? t("importer.made.unnamed"), hitDiceOf(line), bodyOf(line)];
  const [kind, ...others] = kindsIn(name);
  // A Zombie Wolf is as dead as a zombie, but a Vampire Bat is no vampire and a Dragon Turtle does not fly.
  const borrowed = others.flatMap(({ traits = [], body }) => (traits.includes("fearless") && !body ? traits : []));
  const traits = new Set([...(kind?.traits ?? []), ...borrowed]);
  if (line.speed !== null) traits.delete("flying");
  if (line.flies) traits.add("flying");
  if ((line.morale ?? 0) >= 12) traits.add("fearless");
  else if (line.morale !== null) traits.delete("fearless");
  if (hitDice <= 0.5) traits.add("mook");
  const creature: Creature = {
    ...PERSON,
    ...Object.fromEntries(CREATURE_TRAITS.map((trait) => [trait, traits.has(trait)])),
    body,
    size: sizeOf(name, hitDice, body),
    attacks: attacksARound(line),
  };
  const morale = line.morale ?? (creature.fearless ? 12 : USUAL_MORALE + (line.abilities.will ?? 0));
  return { name, hitDice, armorClass: line.armorClass ?? UNARMORED, morale: within(2, morale, 12), creature };
}

/** The picture of the kind that it is named for, unless it has been given another body. */
export function iconOf({ name, creature: { body } }: Draft, line: StatLine): string {
  const fits = kindsIn(name).find((kind) => (kind.body ?? body) === body);
  return fits?.icon ?? (body === "humanoid" && usesMadeWeapons(line) ? icon("hood") : BODY_ICONS[body]);
}

export function designOf({ name, ...figures }: Draft, line: StatLine, t: Words): Design {
  const { strength = 0, agility = 0, will = 0 } = line.abilities;
  const [kind] = kindsIn(line.name ?? name);
  const isFolk = kind?.body === "humanoid" && !kind.hasHide;
  const isArmed = hasHands(figures) && (isFolk || (usesMadeWeapons(line) && !kind?.hasHide));
  const isWorn =
    /leather|chain|plate|mail|shield/i.test(line.armorWords) || (isArmed && !/natural/i.test(line.armorWords));
  return {
    name,
    monster: {
      ...figures,
      strength: within(-3, strength, 3),
      agility: within(-3, agility, 3),
      will: within(-3, will, 3),
    },
    attacks: weaponsOf(line, hasHands(figures), isArmed, t),
    uses: usesOf(line, figures.hitDice, t),
    naturalArmor: !(isWorn && hasHands(figures)),
    armorName: t(isWorn && hasHands(figures) ? "importer.made.armor" : "importer.made.hide"),
    speed: within(SPEEDS.least, line.speed ?? USUAL_SPEED, SPEEDS.most),
  };
}

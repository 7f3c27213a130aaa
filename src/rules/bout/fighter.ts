import { canBleedOut } from "../core/creatures/creature.ts";
import { hasHands } from "../core/creatures/body-plans.ts";
import { hasModifiers, modifierTo, type Means } from "../core/magic/modifiers.ts";
import { best } from "../core/values.ts";
import { BARE_HANDS, MOST_BONUS, type DamageType, type Manoeuvre, type Profile, type Wound } from "./sheet.ts";
import { scaleOf } from "./size.ts";
import type { Fighter, Trait, Weapon } from "./types.ts";
import type { Zone } from "./zones.ts";

export function dexterity({ stats }: Fighter): number {
  return Math.ceil((stats.agility + stats.acuity) / 2);
}

export function initiativePool(fighter: Fighter): number {
  return Math.max(0, dexterity(fighter) + fighter.stats.willpower + modifierTo(fighter, "initiative"));
}

export function weight({ stats }: Fighter): number {
  return stats.strength + 4;
}

/** A point of Carry is this much armour, counting all three of its values on every zone that it covers. */
const ARMOR_PER_CARRY = 70;

/** What worn armour adds to Carry. Every layer counts, and a creature's own hide does not. */
export function armorCarry({ items }: Fighter): number {
  let total = 0;
  for (const { equipped, natural, stats } of items.armor)
    if (equipped && !natural) total += stats.covers.length * (stats.cutting + stats.piercing + stats.blunt);
  return Math.round(total / ARMOR_PER_CARRY);
}

export const SLOTS_PER_CARRY = 4;

/** Carry before worn armour is added: the figure on the sheet, or one that follows from the rest of their load. */
export function carryOf({ stats, load }: Fighter): number {
  return stats.carryFollows && load ? Math.floor(load.unworn / SLOTS_PER_CARRY) : stats.carry;
}

export function mobility(fighter: Fighter): number {
  const { strength, agility, height } = fighter.stats;
  return strength + agility + height - (weight(fighter) + carryOf(fighter) + armorCarry(fighter));
}

export function proficiency(fighter: Fighter, key: string): number {
  let most = 0;
  for (const skill of fighter.items.skill) if (skill.key === key) most = Math.max(most, skill.stats.proficiency);
  return most;
}

export function profileOf(weapon: Weapon | null): Readonly<Profile> {
  return weapon ? weapon.stats : BARE_HANDS;
}

/** What a roll with this weapon is made with, as far as modifiers care. */
export function meansOf(weapon: Weapon | null): Means {
  return { weapon: weapon?.id, skill: profileOf(weapon).class };
}

/** The figures of a stroke with the fighter's modifiers in them. Rolls, odds and tactics all start here. */
export function strokeWith<Figures extends Profile["swing"]>(
  fighter: Fighter,
  weapon: Weapon | null,
  figures: Figures,
): Figures {
  if (figures.tn === null || !hasModifiers(fighter)) return figures;
  const means = meansOf(weapon);
  const bonus = figures.bonus + modifierTo(fighter, "damage", means);
  return {
    ...figures,
    tn: figures.tn - modifierTo(fighter, "attack", means),
    bonus: Math.max(-MOST_BONUS, Math.min(MOST_BONUS, bonus)),
  };
}

/** What an attack or a blow carries besides its plain figures. Each is left out where it would say nothing. */
export function extrasOf(weapon: Weapon | null, boost: number): { boost?: number; ignoresArmor?: boolean } {
  return { ...(boost !== 0 && { boost }), ...(weapon?.stats.ignoresArmor && { ignoresArmor: true }) };
}

export function actionPool(fighter: Fighter, weapon: Weapon | null): number {
  return Math.max(0, proficiency(fighter, profileOf(weapon).class) + dexterity(fighter) - pain(fighter));
}

export function woundLevels({ stats }: Fighter): number {
  let levels = 0;
  for (const wound of stats.wounds) levels += wound.level;
  return levels;
}

/** Their pain, or what it would be with so many `more` levels of wound. */
export function pain(fighter: Fighter, more = 0): number {
  const levels = woundLevels(fighter) + more;
  return levels === 0 ? 0 : Math.ceil(levels * scaleOf(fighter).painPerLevel);
}

/** The pain that incapacitates. */
export function painLimit(fighter: Fighter): number {
  if (fighter.creature?.mook) return 1;
  let most = 0;
  for (const skill of fighter.items.skill) most = Math.max(most, skill.stats.proficiency);
  return dexterity(fighter) + most;
}

export function isUp(fighter: Fighter): boolean {
  return fighter.stats.wounds.length === 0 || pain(fighter) < painLimit(fighter);
}

/** Blood lost each minute to one wound. */
export function flowOf(fighter: Fighter, { level, treated }: Wound): number {
  return treated || !canBleedOut(fighter) ? 0 : Math.max(0, level - scaleOf(fighter).dryLevel);
}

export function bleeding(fighter: Fighter): number {
  return fighter.stats.wounds.reduce((flow, wound) => flow + flowOf(fighter, wound), 0);
}

export function isBleeding(fighter: Fighter): boolean {
  return bleeding(fighter) > 0;
}

/** The blood loss that kills. */
export function bloodLimit({ stats }: Fighter): number {
  return 4 * stats.constitution;
}

/** How long they will live untreated, or null if they are not bleeding. */
export function secondsLeft(fighter: Fighter): number | null {
  if (!isBleeding(fighter)) return null;
  const minutes = Math.ceil((bloodLimit(fighter) - fighter.stats.bloodLoss) / bleeding(fighter));
  return Math.max(1, minutes) * 60 - fighter.stats.secondsBled;
}

/** Layers do not add up: the best piece over a zone counts. */
function wornArmor(fighter: Fighter, zone: Zone, type: DamageType): number {
  let most = 0;
  for (const { equipped, stats } of fighter.items.armor) {
    if (equipped && stats.covers.includes(zone)) most = Math.max(most, stats[type]);
  }
  return most;
}

/** The armour over a zone with the fighter's modifiers. What they wear counts unless they have better `otherwise`. */
export function armorOver(fighter: Fighter, zone: Zone, type: DamageType, otherwise = 0): number {
  return Math.max(0, Math.max(otherwise, wornArmor(fighter, zone, type)) + modifierTo(fighter, "armor"));
}

export function manoeuvres(fighter: Fighter, kind: Manoeuvre["kind"]): Trait[] {
  return fighter.items.trait.filter((trait) => trait.stats.kind === kind);
}

/** Any short weapon for one hand that has a point. */
export function isDagger({ stats: { hands, reach, thrust } }: Weapon): boolean {
  return hands === 1 && reach <= 1 && thrust.tn !== null && thrust.type === "piercing";
}

/** A creature with no hands has only its natural weapons. */
export function canWield(fighter: Fighter, weapon: Weapon): boolean {
  return !fighter.creature || weapon.stats.hands === 0 || hasHands(fighter);
}

export function equippedWeapons(fighter: Fighter): Weapon[] {
  return fighter.items.weapon.filter((weapon) => weapon.equipped && !weapon.stats.broken && canWield(fighter, weapon));
}

/** The weapon that they are most proficient with, and the larger of two equals. */
export function bestWeapon(fighter: Fighter, among = equippedWeapons(fighter)): Weapon | null {
  return best(among, ({ stats }) => proficiency(fighter, stats.class) + stats.hands / 10) ?? null;
}

export function handsInUse(fighter: Fighter): number {
  const shields = fighter.items.shield.filter((shield) => shield.equipped).length;
  return equippedWeapons(fighter).reduce((hands, weapon) => hands + weapon.stats.hands, shields);
}

export type LoadoutProblem = "noHands" | "shieldWithTwoHander" | "tooManyHands" | "layeredArmor";

export function loadoutProblems(fighter: Fighter): LoadoutProblem[] {
  const problems: LoadoutProblem[] = [];
  const shielded = fighter.items.shield.some((shield) => shield.equipped);
  const unwieldy = fighter.items.weapon.some((weapon) => weapon.equipped && !canWield(fighter, weapon));
  if (unwieldy || (shielded && !hasHands(fighter))) problems.push("noHands");
  else if (shielded && equippedWeapons(fighter).some((weapon) => weapon.stats.hands === 2))
    problems.push("shieldWithTwoHander");
  else if (handsInUse(fighter) > 2) problems.push("tooManyHands");
  const covered = fighter.items.armor.flatMap(({ equipped, natural, stats }) =>
    equipped && !natural ? [...new Set(stats.covers)] : [],
  );
  if (new Set(covered).size < covered.length) problems.push("layeredArmor");
  return problems;
}

/** Takes a weapon in hand, putting away whatever leaves no hand for it. */
export function draw(fighter: Fighter, weapon: Weapon): void {
  const held = equippedWeapons(fighter).filter((each) => each !== weapon && each.stats.hands > 0);
  weapon.equipped = true;
  for (const other of [...held, ...fighter.items.shield]) if (handsInUse(fighter) > 2) other.equipped = false;
}

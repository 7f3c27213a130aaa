import { creatureOf, SIZES } from "../core/creatures/creature.ts";
import { emit, fighterOf, footingOf } from "../core/scene.ts";
import { best, refuse, type Refusal } from "../core/values.ts";
import { areFighting, heldWeapons, isAloft, isStanding, weaponInHand } from "./battlefield.ts";
import { endHold, setCondition } from "./effects.ts";
import { canWield, isDagger, profileOf } from "./fighter.ts";
import { TECHNIQUES, type Profile, type Technique } from "./sheet.ts";
import { isGrappled, type Attack } from "./state.ts";
import type { Scene, Weapon } from "./types.ts";

interface Terms {
  /** Dice that are paid and not rolled, besides any for reach. */
  cost: number;
  stroke: "swing" | "thrust";
  /** The reach that it is made at, if that is not the weapon's in hand. */
  reach?: number;
  /** Only one that is made with the body has a target number of its own. */
  tn?: number;
  /** The share of armour that it meets. One that does not wound has none. */
  armor?: number;
}

export const TERMS: Readonly<Record<Technique, Terms>> = {
  halfSword: { cost: 1, stroke: "thrust", reach: 2, armor: 1 / 3 },
  throw: { cost: 0, stroke: "thrust", reach: 0, tn: 6 },
  grapple: { cost: 0, stroke: "thrust", reach: 0, tn: 6 },
  findGap: { cost: 1, stroke: "thrust", reach: 1, armor: 0 },
  beat: { cost: 1, stroke: "swing" },
  breakFree: { cost: 0, stroke: "thrust", reach: 0, tn: 6 },
};

/** The least that a beat must win by to disarm. */
export const DISARMING_MARGIN = 3;

export function canWound({ manoeuvre, technique }: Attack): boolean {
  return technique ? TERMS[technique].armor !== undefined : manoeuvre?.wounds !== false;
}

/** The share of its target's armour that an attack meets. */
export function armorShare({ technique, ignoresArmor }: Pick<Attack, "technique" | "ignoresArmor">): number {
  if (ignoresArmor) return 0;
  return technique ? (TERMS[technique].armor ?? 1) : 1;
}

export function reachOfAttack({ technique }: Pick<Attack, "technique">): number | undefined {
  return technique && TERMS[technique].reach;
}

/** Teeth, a horn or a sting can find a gap as a dagger does. */
function isFang({ equipped, stats: { hands, thrust } }: Weapon): boolean {
  return equipped && hands === 0 && thrust.tn !== null && thrust.type === "piercing";
}

/** The dagger in hand, or else the keenest dagger or fang that they have. */
export function daggerOf(scene: Scene, id: string): Weapon | null {
  const inHand = weaponInHand(scene, id);
  if (inHand && isDagger(inHand)) return inHand;
  const { dropped } = footingOf(scene, id);
  const fighter = fighterOf(scene, id);
  const carried = fighter.items.weapon.filter(
    (weapon) =>
      (isDagger(weapon) || isFang(weapon)) &&
      canWield(fighter, weapon) &&
      !weapon.stats.broken &&
      !dropped.includes(weapon.id),
  );
  return best(carried, ({ stats: { thrust } }) => thrust.bonus - (thrust.tn ?? 0)) ?? null;
}

/** What a technique is made with, and the figures of its stroke before modifiers. */
export function strokeFor(
  scene: Scene,
  id: string,
  technique: Technique,
): { weapon: Weapon | null; figures: Profile["swing"] } {
  const { stroke, tn } = TERMS[technique];
  if (tn !== undefined) return { weapon: null, figures: { tn, bonus: 0, type: "blunt" } };
  const weapon = technique === "findGap" ? daggerOf(scene, id) : weaponInHand(scene, id);
  return { weapon, figures: profileOf(weapon)[stroke] };
}

function isPointedSword(weapon: Weapon | null): boolean {
  const { class: skill, hands, reach, thrust } = profileOf(weapon);
  return /swords?$/i.test(skill) && hands > 0 && reach > 1 && thrust.tn !== null;
}

function checkWrestler(scene: Scene, id: string, target: string): Refusal | null {
  const size = (each: string): number => SIZES.indexOf(creatureOf(fighterOf(scene, each)).size);
  if (!isStanding(scene, target)) return refuse("foeIsDown");
  return size(target) - size(id) > 1 ? refuse("tooBig") : null;
}

/** Why the fighter can't use this technique on this target, dice aside. */
export function checkTechnique(scene: Scene, id: string, target: string, technique: Technique): Refusal | null {
  const [mine, theirs] = [footingOf(scene, id), footingOf(scene, target)];
  switch (technique) {
    case "halfSword":
      return isPointedSword(weaponInHand(scene, id)) ? null : refuse("needsSword");
    case "throw":
      if (mine.prone) return refuse("throwFromGround");
      if (isAloft(scene, target)) return refuse("aloft");
      return theirs.prone ? refuse("foeIsDown") : checkWrestler(scene, id, target);
    case "grapple":
      return mine.grips.length > 0 ? refuse("inHold") : checkWrestler(scene, id, target);
    case "findGap":
      if (!daggerOf(scene, id)) return refuse("needsDagger");
      return theirs.prone || isGrappled(theirs) || !isStanding(scene, target) ? null : refuse("noGap");
    case "beat": {
      const { hands, swing } = profileOf(weaponInHand(scene, id));
      if (hands === 0 || swing.tn === null) return refuse("wrongWeapon");
      if (mine.grips.length > 0) return refuse("inHold");
      if (!isStanding(scene, target)) return refuse("foeIsDown");
      return heldWeapons(scene, target).length > 0 ? null : refuse("nothingToTake");
    }
    case "breakFree":
      return mine.grips.includes(target) ? null : refuse("notInHold");
  }
}

export function techniquesAgainst(scene: Scene, id: string, target: string): Technique[] {
  return TECHNIQUES.filter((technique) => !checkTechnique(scene, id, target, technique));
}

/** Does what a technique that does not wound does when it wins by this margin. */
export function prevail(scene: Scene, { fighter, target: foe, technique }: Attack, margin: number): void {
  if (!areFighting(scene, fighter, foe)) return;
  const [mine, theirs] = [footingOf(scene, fighter), footingOf(scene, foe)];
  switch (technique) {
    case "throw":
      theirs.prone = true;
      theirs.keptDownBy = fighter;
      return emit(scene, { type: "threw", fighter, foe });
    case "grapple":
      // Both blows of a seize may be grapples.
      if (mine.grips.includes(foe)) return;
      mine.grips.push(foe);
      theirs.grips.push(fighter);
      return emit(scene, { type: "gripped", fighter, foe });
    case "breakFree":
      endHold(scene, fighter, foe);
      return emit(scene, { type: "brokeFree", fighter, foe });
    case "beat":
      if (margin < DISARMING_MARGIN || heldWeapons(scene, foe).length === 0)
        return emit(scene, { type: "heldOn", fighter, foe });
      theirs.keptDownBy = fighter;
      return setCondition(scene, foe, "disarmed", true);
    default:
      return;
  }
}

import { rollOne, type Rolling } from "../core/dice.ts";
import { isPractice, mayHarm } from "../core/magic/harm.ts";
import { tellModifiers } from "../core/magic/modifiers.ts";
import { tiredItems } from "../core/magic/powers.ts";
import { regainUses } from "../core/magic/rulings.ts";
import { emit, fighterOf, kill, noteHurt } from "../core/scene.ts";
import type { Blow } from "./answers.ts";
import { armorAt } from "./battlefield.ts";
import { bleeding, bloodLimit, flowOf, isBleeding, isUp, pain, secondsLeft } from "./fighter.ts";
import { DIE, type Wound } from "./sheet.ts";
import { scaleOf } from "./size.ts";
import type { Fighter, Scene } from "./types.ts";
import { locationOn, VITAL_ZONES, zoneOn, type Zone } from "./zones.ts";

/** Whether a new wound would kill. The bloodless can't bleed to death, so any wound destroys one that is down. */
export function killsOutright(fighter: Fighter, zone: Zone, level: number): boolean {
  if (fighter.creature?.bloodless && !isUp(fighter)) return true;
  return level >= scaleOf(fighter).deadlyLevel && VITAL_ZONES.includes(zone);
}

export function levelOf(
  { successes, bonus }: Pick<Blow, "successes" | "bonus">,
  defence: number,
  armor: number,
): number {
  return successes + bonus - defence - armor;
}

/** Rolls where a hit lands, and returns the level of the wound dealt. */
export function* land(
  scene: Scene,
  id: string,
  by: string | null,
  blow: Blow,
  defence: number,
  share = 1,
): Rolling<number> {
  const die = yield* rollOne(DIE, by ?? id, "location");
  const fighter = fighterOf(scene, id);
  const zone = locationOn(fighter, blow.zone, die);
  emit(scene, { type: "located", fighter: id, aimed: zoneOn(fighter, blow.zone), die, zone });
  return takeDamage(scene, id, { ...blow, zone }, defence, share);
}

/** Works out the damage of a blow that has landed in its `zone` and meets this `share` of the armour, and returns the level of the wound dealt. */
export function takeDamage(scene: Scene, id: string, blow: Blow, defence: number, share = 1): number {
  const { type, successes, bonus, boost } = blow;
  const zone = zoneOn(fighterOf(scene, id), blow.zone);
  const practice = isPractice(scene);
  const pulled = blow.pulled || practice;
  const armor = Math.floor(share * armorAt(scene, id, zone, type));
  const level = levelOf(blow, defence, armor);
  const event = {
    type: "damage",
    fighter: id,
    zone,
    damageType: type,
    successes,
    bonus,
    defence,
    armor,
    level,
    pulled,
  } as const;
  emit(scene, boost ? { ...event, boost } : event);
  if (share > 0) tellModifiers(scene, id, "armor");
  // In practice, a touch counts even on armour.
  if (practice) mayHarm(scene, id);
  if (pulled || level <= 0) return 0;
  takeWound(scene, id, { zone, level, type, treated: false });
  return level;
}

export function takeWound(scene: Scene, id: string, dealt: Wound): void {
  if (!mayHarm(scene, id)) return;
  const fighter = fighterOf(scene, id);
  const wound = { ...dealt, zone: zoneOn(fighter, dealt.zone) };
  const wasUp = isUp(fighter);
  const deadly = killsOutright(fighter, wound.zone, wound.level);
  if (!isBleeding(fighter)) fighter.stats.secondsBled = 0;
  fighter.stats.wounds.push({ ...wound });
  noteHurt(scene);
  emit(scene, { type: "wounded", fighter: id, wound, pain: pain(fighter), bleeding: bleeding(fighter) });
  if (deadly) kill(scene, id);
  else if (wasUp && !isUp(fighter)) emit(scene, { type: "fell", fighter: id });
}

/** Blood is lost at the end of each full minute. `waited` is told even when no minute has ended, and `bled` is not. */
export function passTime(scene: Scene, id: string, seconds: number, type: "bled" | "waited"): void {
  const fighter = fighterOf(scene, id);
  if (fighter.life !== "alive" || !isBleeding(fighter)) return;
  const { stats } = fighter;
  const minutes = Math.floor((stats.secondsBled + seconds) / 60);
  stats.secondsBled = (stats.secondsBled + seconds) % 60;
  if (minutes === 0 && type === "bled") return;
  stats.bloodLoss = Math.min(bloodLimit(fighter), stats.bloodLoss + minutes * bleeding(fighter));
  const drained = minutes > 0 && stats.bloodLoss === bloodLimit(fighter);
  emit(scene, {
    type,
    fighter: id,
    bloodLoss: stats.bloodLoss,
    secondsLeft: drained ? 0 : (secondsLeft(fighter) ?? 0),
  });
  if (drained) kill(scene, id);
}

/** The wound at this place in the list, or all of them for null. */
export function woundsAt({ stats }: Fighter, place: number | null): Wound[] {
  return place === null ? stats.wounds : stats.wounds.slice(place, place + 1);
}

export function treat(scene: Scene, id: string, wounds: readonly Wound[]): void {
  const fighter = fighterOf(scene, id);
  for (const wound of wounds) if (flowOf(fighter, wound) > 0) wound.treated = true;
  emit(scene, { type: "treated", fighter: id, bleeding: bleeding(fighter) });
}

export function mend({ stats }: Fighter, wounds: readonly Wound[], levels: number): void {
  for (const wound of wounds) wound.level -= levels;
  stats.wounds = stats.wounds.filter((wound) => wound.level > 0);
}

export function needsRest(fighter: Fighter): boolean {
  return fighter.stats.wounds.length > 0 || fighter.stats.bloodLoss > 0 || tiredItems(fighter).length > 0;
}

export function rest(scene: Scene, id: string, weeks: number): void {
  const fighter = fighterOf(scene, id);
  mend(fighter, fighter.stats.wounds, weeks);
  fighter.stats.bloodLoss = 0;
  emit(scene, { type: "rested", fighter: id, weeks, pain: pain(fighter) });
  regainUses(scene, id);
}

export function spare(scene: Scene, id: string): void {
  const fighter = fighterOf(scene, id);
  fighter.stats.bloodLoss = Math.min(fighter.stats.bloodLoss, bloodLimit(fighter) - 1);
  if (isBleeding(fighter)) treat(scene, id, fighter.stats.wounds);
}

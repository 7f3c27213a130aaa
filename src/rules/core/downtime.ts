import { hasHands } from "./creatures/body-plans.ts";
import type { Rolling } from "./dice.ts";
import { DAY, secondsOf, type Comfort, type Downtime } from "./downtime-terms.ts";
import type { Fighter, Item } from "./fighter.ts";
import { endEffects, endsWithFight, isAsleep } from "./magic/effects.ts";
import { tiredItems } from "./magic/powers.ts";
import { regainUses } from "./magic/rulings.ts";
import type { Ruleset, Scene, Types } from "./ruleset.ts";
import { everyone, fighterOf } from "./scene.ts";
import { refuse, type Refusal } from "./values.ts";

/** The time between fights, for everyone in a scene at once. */

/** An item that needs repair, with what puts it right. */
export interface Damaged {
  item: Item<unknown>;
  repair(): void;
}

/** The weapons that have this mark of being broken. One that is repaired is put away, since its hand may have found other work. */
export function brokenAmong<Mark extends string>(weapons: Item<Record<Mark, boolean>>[], mark: Mark): Damaged[] {
  return weapons
    .filter(({ stats }) => stats[mark])
    .map((item) => ({
      item,
      repair(): void {
        item.stats[mark] = false;
        item.equipped = false;
      },
    }));
}

/** What care, rest and time come to under one ruleset. */
export interface Recovery<T extends Types> {
  readonly rules: Ruleset<T>;
  /** What a rest here depends on. */
  readonly comforts: readonly Comfort[];
  /** How many nights of rest bring one natural healing. */
  readonly nightsToHeal: number;
  /** Whether they have anything for natural healing to mend. */
  isHurt(fighter: Fighter<T>): boolean;
  /** Whether a night's rest would give them anything back, besides the uses of their items. */
  isWeary?(fighter: Fighter<T>): boolean;
  /** Why someone who is not bleeding or dying can't rest, if they can't. */
  checkRest?(fighter: Fighter<T>, comforts: Record<Comfort, boolean>): Refusal | null;
  /** The carers do what they can for the patients, who are all bleeding or dying. There is at least one carer. */
  treat(scene: Scene<T>, patients: string[], carers: string[]): Rolling;
  /** Time passes for someone who is bleeding or dying. */
  bleed(scene: Scene<T>, fighter: string, seconds: number): Rolling | void;
  heal(scene: Scene<T>, fighter: string, times: number): void;
  rest?(scene: Scene<T>, fighter: string): void;
  damaged(fighter: Fighter<T>): Damaged[];
}

/** What downtime has done for one fighter, besides the changes to their sheet. */
export interface Respite {
  /** Why they got less out of it than they needed, if they did. */
  refusal: Refusal | null;
  /** The ids of the items that were repaired. */
  repaired: string[];
  /** The nights of rest that they now have towards their next natural healing. */
  mending: number;
}

function isAiling<T extends Types>({ rules }: Recovery<T>, fighter: Fighter<T>): boolean {
  return fighter.life === "alive" && rules.ailing(fighter);
}

/** Those who are fit to bind a wound or swing a hammer. */
export function carersIn<T extends Types>(rules: Ruleset<T>, scene: Scene<T>): string[] {
  return everyone(scene).filter((id) => {
    const fighter = fighterOf(scene, id);
    return fighter.life === "alive" && rules.able(fighter) && !isAsleep(fighter) && hasHands(fighter);
  });
}

function nightsIn(downtime: Downtime): number {
  return downtime.activity === "rest" ? 1 : Math.floor(secondsOf(downtime) / DAY);
}

/** Whether a living fighter stands to gain from an activity. */
export function needs<T extends Types>(
  recovery: Recovery<T>,
  fighter: Fighter<T>,
  activity: Downtime["activity"],
): boolean {
  if (fighter.life !== "alive") return false;
  if (activity === "treat") return isAiling(recovery, fighter);
  if (activity === "repair") return recovery.damaged(fighter).length > 0;
  return recovery.isHurt(fighter) || recovery.isWeary?.(fighter) || tiredItems(fighter).length > 0;
}

/** Why a fighter who needs an activity would not get it, as things stand. */
export function obstacleTo<T extends Types>(
  recovery: Recovery<T>,
  scene: Scene<T>,
  id: string,
  downtime: Downtime,
): Refusal | null {
  const [fighter, { activity }] = [fighterOf(scene, id), downtime];
  if (fighter.life === "doomed") return refuse("awaitsDeath");
  if (!needs(recovery, fighter, activity)) return null;
  if (activity === "treat" || activity === "repair")
    return carersIn(recovery.rules, scene).length > 0 ? null : refuse("nobodyFit");
  if (nightsIn(downtime) === 0) return null;
  return isAiling(recovery, fighter) ? refuse("untreated") : (recovery.checkRest?.(fighter, downtime) ?? null);
}

/** Returns the nights that are left over towards the next healing. Someone who is whole saves none up. */
function sleep<T extends Types>(recovery: Recovery<T>, scene: Scene<T>, id: string, nights: number): number {
  const [fighter, times] = [fighterOf(scene, id), Math.floor(nights / recovery.nightsToHeal)];
  if (times > 0 && recovery.isHurt(fighter)) recovery.heal(scene, id, times);
  recovery.rest?.(scene, id);
  if (recovery.rules.able(fighter)) regainUses(scene, id);
  return recovery.isHurt(fighter) ? nights % recovery.nightsToHeal : 0;
}

/** Treatment and repairs come first, then the time passes, and then come its nights of rest. `mending` is by fighter. */
export function* spendDowntime<T extends Types>(
  recovery: Recovery<T>,
  scene: Scene<T>,
  downtime: Downtime,
  mending: Readonly<Record<string, number>>,
): Rolling<Map<string, Respite>> {
  const { activity } = downtime;
  const respites = new Map(
    everyone(scene).map((id): [string, Respite] => [
      id,
      { refusal: obstacleTo(recovery, scene, id, downtime), repaired: [], mending: mending[id] ?? 0 },
    ]),
  );
  const carers = carersIn(recovery.rules, scene);
  const patients = everyone(scene).filter((id) => isAiling(recovery, fighterOf(scene, id)));
  if (activity === "treat" && carers.length > 0) yield* recovery.treat(scene, patients, carers);
  for (const [id, respite] of respites) {
    const fighter = fighterOf(scene, id);
    if (activity === "repair" && !respite.refusal && fighter.life === "alive") {
      const damaged = recovery.damaged(fighter);
      for (const each of damaged) each.repair();
      respite.repaired = damaged.map(({ item }) => item.id);
    }
    if (isAiling(recovery, fighter)) yield* recovery.bleed(scene, id, secondsOf(downtime)) ?? [];
    endEffects(scene, id, endsWithFight);
    if (nightsIn(downtime) === 0 || fighter.life !== "alive") continue;
    const obstacle = obstacleTo(recovery, scene, id, { ...downtime, activity: "rest" });
    respite.refusal ??= obstacle;
    if (!obstacle) respite.mending = sleep(recovery, scene, id, respite.mending + nightsIn(downtime));
  }
  return respites;
}

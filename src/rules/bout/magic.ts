import type { Rolling } from "../core/dice.ts";
import { renewMovement } from "../core/ground/distance.ts";
import type { Magic, RulesetOutcome } from "../core/magic/contract.ts";
import { emit, everyone, fighterOf, footingOf, rosterEntryOf } from "../core/scene.ts";
import { best, LIMITS } from "../core/values.ts";
import { heldWeapons, isStanding } from "./battlefield.ts";
import { throwDice } from "./checks.ts";
import { setCondition } from "./effects.ts";
import { isBleeding, pain, painLimit } from "./fighter.ts";
import { release } from "./initiative.ts";
import { fullPool } from "./pools.ts";
import { chanceToResist, resist } from "./resistance.ts";
import type { Bout, Scene } from "./types.ts";
import { land, mend, takeDamage, treat } from "./wounds.ts";

const HARM_TN = 6;

/** By level: the dice and the bonus of an undefended blunt blow. */
const HARM = [
  [0, 1],
  [2, 1],
  [5, 2],
  [8, 3],
  [12, 4],
] as const;

/** By level: how many levels of wound are taken away. */
const HEALING = [1, 3, 5, 8, 12] as const;

/** How much higher the next target number is for someone who is put off guard. */
const OFF_GUARD = 2;

export const MAGIC: Magic<Bout> = {
  idle: ["morale"],
  isStanding,
  health: (fighter) => Math.max(0, 1 - pain(fighter) / painLimit(fighter)),
  ailing: isBleeding,
  inflict,
  resist,
  chanceToResist,
};

function* inflict(scene: Scene, id: string, outcome: RulesetOutcome, by: string | null): Rolling {
  const fighter = fighterOf(scene, id);
  const unaffected = (): void => emit(scene, { type: "unaffected", fighter: id });
  switch (outcome.kind) {
    case "harm":
      return yield* harm(scene, id, outcome, by);
    case "heal":
      return pain(fighter) > 0 ? heal(scene, id, HEALING[outcome.level - 1] ?? 0) : unaffected();
    case "stanch":
      return isBleeding(fighter) ? treat(scene, id, fighter.stats.wounds) : unaffected();
    case "prone":
      return setCondition(scene, id, "prone", true, true);
    case "offGuard":
      return putOffGuard(scene, id);
    case "disarm":
      return heldWeapons(scene, id).length > 0 ? setCondition(scene, id, "disarmed", true, true) : unaffected();
    case "breakWeapon": {
      const [held] = heldWeapons(scene, id);
      if (!held) return unaffected();
      held.stats.broken = true;
      return emit(scene, { type: "broke", fighter: id, weapon: held.id });
    }
    case "extraAction":
      return giveTurn(scene, id);
  }
}

/** What takes no notice of armour, as poison does, has no need of a roll for where it lands. */
function* harm(scene: Scene, id: string, { level, pierces }: RulesetOutcome, by: string | null): Rolling {
  const [dice, bonus] = HARM[level - 1] ?? HARM[0];
  const thrown = yield* throwDice(id, { dice, tn: HARM_TN }, "damage", by ?? id);
  if (dice > 0) emit(scene, { type: "harm", thrown });
  const blow = { successes: thrown.successes, zone: "chest", bonus, type: "blunt", pulled: false } as const;
  if (pierces) takeDamage(scene, id, blow, 0, 0);
  else yield* land(scene, id, by, blow, 0);
}

/** Each level comes off whichever wound is then the worst, which does most to stop bleeding. */
function heal(scene: Scene, id: string, levels: number): void {
  const fighter = fighterOf(scene, id);
  for (let left = levels; left > 0; left--) {
    const worst = best(fighter.stats.wounds, ({ level }) => level);
    if (worst) mend(fighter, [worst], 1);
  }
  emit(scene, { type: "healed", fighter: id, pain: pain(fighter) });
}

function putOffGuard(scene: Scene, id: string): void {
  const entry = rosterEntryOf(scene, id);
  entry.edge = Math.max(-LIMITS.modifier, entry.edge - OFF_GUARD);
  footingOf(scene, id).holds = [];
  emit(scene, { type: "offGuard", fighter: id });
}

/** A turn would be no use with an empty pool, or with every foe holding the initiative, so it mends both. */
function giveTurn(scene: Scene, id: string): void {
  const footing = footingOf(scene, id);
  footing.extraTurns++;
  footing.poolSpent = Math.min(footing.poolSpent, Math.floor(fullPool(scene, id) / 2));
  for (const hold of footing.holds) hold.from = Math.min(hold.from, scene.fight.round);
  for (const foe of everyone(scene)) release(scene, foe, id);
  renewMovement(scene, id);
  emit(scene, { type: "extraTurn", fighter: id });
}

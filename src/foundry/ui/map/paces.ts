import * as v from "valibot";
import { Spot, type Grid } from "../../../rules/core/ground/map.ts";
import { feetWalked, SLACK } from "../../../rules/core/ground/routes.ts";
import type { Allowance } from "../../../rules/core/ruleset.ts";
import type { LiveFight } from "../../fight/live.ts";
import { property } from "../../lib/property.ts";
import { t } from "../../lib/words.ts";
import type { Pace } from "./ruler.ts";

const COLOURS = { within: 0x3fbf5a, noAttack: 0xf2c230, tooFar: 0xe5352b, outOfTurn: 0xe5352b };

/** By token. A ruler asks many times in each frame, so this is worked out when a fight changes. */
const movers = new Map<string, { grid: Grid; from: Spot; allowance: Allowance | null }>();

/** Only for this user's own tokens, since a colour would tell a foe's speed. A GM may put anyone anywhere between turns. */
export function noteAllowances(fights: LiveFight[]): void {
  movers.clear();
  for (const { rules, scene, bound } of fights) {
    for (const [id, from] of Object.entries(scene.fight.ground.spots)) {
      const token = scene.map?.tokens[id];
      if (!scene.map || !token || !bound.roles.get(id)?.actor.isOwner) continue;
      const allowance = rules.footwork.allowance(scene, id);
      if (allowance || !game.user.isGM) movers.set(token.uuid, { grid: scene.map.grid, from, allowance });
    }
  }
}

function verdictOn(feet: number, allowance: Allowance | null): keyof typeof COLOURS {
  if (!allowance) return "outOfTurn";
  return feet <= allowance.withAttack + SLACK ? "within" : feet <= allowance.most + SLACK ? "noAttack" : "tooFar";
}

/** Measured as the referee will measure the drag: straight from where the fighter stands, whatever core has on record. */
export function paceOf({ uuid }: TokenDocument, waypoint: object): Pace | undefined {
  const [mover, to] = [movers.get(uuid), ["x", "y", "elevation"].map((key) => property(waypoint, key))];
  if (!mover || property(waypoint, "stage") === "passed" || !v.is(Spot, to)) return undefined;
  const verdict = verdictOn(feetWalked(mover.grid, mover.from, to), mover.allowance);
  return { color: COLOURS[verdict], note: verdict === "within" ? "" : t(`map.ruler.${verdict}`) };
}

import type { Rolling } from "../core/dice.ts";
import { afterHit } from "../core/magic/uses.ts";
import { fighterOf } from "../core/scene.ts";
import { isUp } from "./fighter.ts";
import { MAGIC } from "./magic.ts";
import type { Hit } from "./state.ts";
import type { Fighter, Scene } from "./types.ts";

export function isFelled(fighter: Fighter): boolean {
  return fighter.life !== "alive" || !isUp(fighter);
}

/** Sets off the uses behind a blow. After something horrible they wait for the injury, which may be what fells the victim. */
export function* followHit(scene: Scene, victim: string, hit: Hit): Rolling {
  const matter = scene.fight.state.matters.at(-1);
  if (matter?.kind === "injury" && matter.fighter === victim) matter.hit = hit;
  else {
    const felled = hit.wasUp && isFelled(fighterOf(scene, victim));
    yield* afterHit(MAGIC, scene, hit.by, hit.weapon, victim, { wounded: hit.wounded, felled });
  }
}

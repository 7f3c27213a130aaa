import { needsHelp } from "../../rules/core/ground/stuck.ts";
import { fighterOf } from "../../rules/core/scene.ts";
import { seeded } from "../../rules/core/seeded.ts";
import { hash } from "../lib/hash.ts";
import type { OpenPrompt, Snapshot } from "./snapshot.ts";

/**
 * What a fighter's temperament would answer. It sees only the scene, which holds no sealed answer. With one `seed` it does
 * not waver between redraws, and nobody without that seed can work it out from what the world stores.
 */
export function suggestion({ rules, scene }: Snapshot, { id, prompt }: OpenPrompt, seed: number): unknown {
  const random = seeded(Number.parseInt(hash(seed, id).slice(0, 8), 16));
  return rules.choose(scene, prompt, fighterOf(scene, prompt.fighter).temperament, random);
}

export function isOnAutopilot({ cast }: Snapshot, fighter: string): boolean {
  const actor = cast.get(fighter)?.actor;
  return actor?.type === "npc" && actor.system["autopilot"] === true;
}

/**
 * After an undo the fight is the GM's until they move it on, so that the same step is not played again at once. Sealing
 * moves nothing on for as long as a person has yet to seal too. An NPC that can get at no foe asks the GM once.
 */
export function playsItself(fight: Snapshot, { prompt }: OpenPrompt): boolean {
  const concerned = prompt.to === "owner" ? [prompt.fighter] : (fight.rules.conductOf?.(prompt) ?? []);
  if (concerned.length === 0 || !concerned.every((id) => isOnAutopilot(fight, id))) return false;
  if (needsHelp(fight.rules, fight.scene, prompt)) return false;
  if (!fight.stored.held) return true;
  return (
    prompt.sealed && fight.prompts.some((other) => other.prompt.sealed && !isOnAutopilot(fight, other.prompt.fighter))
  );
}

import { SIDES, type Side } from "../../../rules/core/fighter.ts";
import { everyone, fighterOf, isPresent, sideOf } from "../../../rules/core/scene.ts";
import type { LiveFight } from "../../fight/live.ts";
import { isOnAutopilot } from "../../fight/suggestion.ts";
import { t } from "../../lib/words.ts";

/** The NPCs of a side whom the GM plays. A henchman whom a player owns is that player's to run. */
export function gmsNpcsOn(live: LiveFight, side: Side): string[] {
  const { scene } = live;
  const players = game.users.filter(({ isGM }) => !isGM);
  return everyone(scene).filter(
    (id) => sideOf(scene, id) === side && !fighterOf(scene, id).pc && !players.some((user) => live.owns(user, id)),
  );
}

/** Each side that this user can see, with how many of it can still fight. It is also the key to the marks on the rows. */
export function sidesOf(live: LiveFight): object[] {
  const { scene, rules, bound } = live;
  return SIDES.flatMap((side) => {
    const seen = everyone(scene).filter((id) => sideOf(scene, id) === side && bound.visible(id));
    if (seen.length === 0) return [];
    const npcs = game.user.isGM && scene.fight.stage !== "over" ? gmsNpcsOn(live, side) : [];
    const on = npcs.filter((id) => isOnAutopilot(live, id)).length;
    return {
      side,
      name: t(`side.${side}`),
      count: seen.filter((id) => isPresent(scene, id) && rules.able(fighterOf(scene, id))).length,
      autopilot: npcs.length > 0 && { pressed: on === npcs.length ? "true" : on > 0 ? "mixed" : "false" },
    };
  });
}

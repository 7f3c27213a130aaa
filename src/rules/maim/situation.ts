import { fighterOf } from "../core/scene.ts";
import type { Temperament } from "../core/tactics.ts";
import type { TurnAction } from "./answers.ts";
import type { Turn } from "./state.ts";
import { checkTurnAction } from "./turn-actions.ts";
import type { Fighter, Scene, Weapon } from "./types.ts";
import { weaponsInHand } from "./weapons.ts";

/** What every choice in a turn goes by. */
export interface Situation {
  scene: Scene;
  turn: Turn;
  id: string;
  fighter: Fighter;
  temperament: Temperament;
  /** The weapons that they could use now. */
  held: Weapon[];
  /** The action itself, if the rules allow it. */
  legal: (deed: TurnAction) => TurnAction | undefined;
}

export function situationOf(scene: Scene, turn: Turn, given?: Temperament): Situation {
  const id = turn.fighter;
  const fighter = fighterOf(scene, id);
  const legal = (deed: TurnAction): TurnAction | undefined => (checkTurnAction(scene, turn, deed) ? undefined : deed);
  return { scene, turn, id, fighter, temperament: given ?? fighter.temperament, held: weaponsInHand(scene, id), legal };
}

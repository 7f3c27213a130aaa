import type { Temperament } from "../core/tactics.ts";
import type { TurnAction } from "./answers.ts";
import type { Turn } from "./state.ts";
import type { Fighter, Scene, Weapon } from "./types.ts";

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

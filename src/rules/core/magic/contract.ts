import type { Rolling } from "../dice.ts";
import type { Fighter, Power } from "../fighter.ts";
import type { Scene, Types } from "../ruleset.ts";
import type { ModifierTarget, RESISTED_WITH, RulesetOutcomeKind } from "./terms.ts";

/** An outcome that a ruleset carries out. `level` is from 1 to 5, and counts only for harm and healing. */
export interface RulesetOutcome {
  kind: RulesetOutcomeKind;
  level: number;
  pierces: boolean;
}

/** A roll to resist. */
export interface Resistance {
  with: (typeof RESISTED_WITH)[number];
  modifier: number;
  /** For a contest, whom it is against, and whether they roll as a caster. Null for a check. */
  against: { fighter: string; spell: boolean } | null;
}

/** What modifiers and outcomes come to under one ruleset. */
export interface Magic<T extends Types> {
  /** What a modifier can be aimed at and do nothing here. */
  readonly idle: readonly ModifierTarget[];
  isStanding(scene: Scene<T>, fighter: string): boolean;
  /** From 1 for someone unhurt, down to 0 for someone who has fallen. Tactics go by it. */
  health(fighter: Fighter<T>): number;
  /** Whether a living fighter is bleeding or dying. */
  ailing(fighter: Fighter<T>): boolean;
  /** Does something to a living fighter, and says so even if it comes to nothing. Harm is neither defended nor dodged. */
  inflict(scene: Scene<T>, fighter: string, outcome: RulesetOutcome, by: string | null): Rolling;
  /** Rolls for a fighter who is fit to resist, tells the roll, and says whether they did. */
  resist(scene: Scene<T>, fighter: string, resistance: Resistance): Rolling<boolean>;
  chanceToResist(scene: Scene<T>, fighter: string, resistance: Resistance): number;
  /** For a ruleset in which a spell can fail: rolls, tells the roll, and says whether it is cast. It spends nothing. */
  cast?(scene: Scene<T>, fighter: string, spell: Power, modifier: number): Rolling<boolean>;
  chanceToCast?(scene: Scene<T>, fighter: string, spell: Power, modifier: number): number;
  /** Whatever must follow once a ruling or the end of a round has brought outcomes, such as a check of morale. */
  afterwards?(scene: Scene<T>): Rolling;
}

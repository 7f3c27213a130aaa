import type { BudgetLine } from "../../rules/core/budget.ts";
import type { Recovery } from "../../rules/core/downtime.ts";
import type { Fighter } from "../../rules/core/fighter.ts";
import type { Types } from "../../rules/core/ruleset.ts";

/** The part of a ruleset that is needed only between fights, and is fetched then. */
export interface CampaignView<T extends Types> {
  readonly recovery: Recovery<T>;
  /** How a living fighter is, in a few short phrases. */
  state(fighter: Fighter<T>): string[];
  /** The ruleset's own lines of a new character's budget. Their words are under `BBB.<id>.budget`. */
  budget(fighter: Fighter<T>): BudgetLine[];
}

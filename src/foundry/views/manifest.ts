import type { Fighter } from "../../rules/core/fighter.ts";
import type { SheetSchemas, Types } from "../../rules/core/ruleset.ts";
import type { CampaignView } from "./campaign.ts";
import type { RulesetView } from "./view.ts";

/** Token bars read `system.bars.primary` and `system.bars.secondary` under every ruleset. */
export const BARS = ["primary", "secondary"] as const;
export type Bar = (typeof BARS)[number];
export type Bars = Record<Bar, { value: number; max: number }>;

/** What Foundry needs of a ruleset while it starts, when nothing can be waited for. Every browser loads every manifest. */
export interface RulesetManifest<T extends Types> extends SheetSchemas<T> {
  /** Fetches the rest of the ruleset. */
  load(): Promise<{ view: RulesetView<T> }>;
  /** Fetches the part of it that is needed only between fights. */
  loadCampaign(): Promise<{ campaign: CampaignView<T> }>;
  /** Paths within item blocks that hold a skill's key. */
  readonly skillFields: readonly string[];
  /** The field of a skill's block that says how good at it its owner is, if there is one. */
  readonly skillRating?: string;
  /** The picture of each status, by whether it follows from the sheet or ends with the fight. */
  readonly statuses: Record<"lasting" | "fight", Readonly<Record<string, string>>>;
  bars(fighter: Fighter<T>): Bars;
  /** The figures that bring a bar to this value. Null if a number is not enough, as for wounds that need a place. */
  setBar(fighter: Fighter<T>, bar: Bar, value: number): Partial<T["stats"]> | null;
}

export type AnyManifest = RulesetManifest<Types>;

/** The statuses of someone who has left the fight, under any ruleset. */
export const ABSENCES = ["fled", "surrendered"] as const;

/** Every status that ends with the fight. */
export function fightStatusIds({ statuses }: Pick<AnyManifest, "statuses">): string[] {
  return [...Object.keys(statuses.fight), ...ABSENCES];
}

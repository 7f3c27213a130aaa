import type { CommonRuling } from "./fight.ts";
import { GM_ALWAYS, GM_IN_FIGHT, OWNER_ALWAYS, type Right, type Rights, type Row, type Who } from "./rights.ts";
import type { Ruleset, Scene, Types } from "./ruleset.ts";
import { isRunning } from "./scene.ts";
import { refuse, type Refusal } from "./values.ts";

/** One of the ruleset's own rulings, or one that is common to all rulesets. */
export type TaggedRuling<T extends Types> =
  { type: "ruling"; ruling: T["ruling"] } | { type: "common"; ruling: CommonRuling };

/** The person who wants to make a ruling. */
export interface Maker {
  gm: boolean;
  owns(fighter: string): boolean;
}

export const ANY_GM: Maker = { gm: true, owns: () => true };

const COMMON_RIGHTS: Rights<Types, CommonRuling> = {
  side: GM_ALWAYS,
  presence: { ...GM_IN_FIGHT, except: ({ presence }) => (presence === "surrendered" ? OWNER_ALWAYS : null) },
  death: GM_ALWAYS,
  life: { ...GM_IN_FIGHT, except: ({ life }) => (life === "dead" ? OWNER_ALWAYS : null) },
  skip: GM_ALWAYS,
  edge: GM_ALWAYS,
  end: GM_ALWAYS,
  playOn: GM_ALWAYS,
  several: GM_ALWAYS,
  ground: GM_ALWAYS,
  cover: GM_ALWAYS,
  dragged: GM_ALWAYS,
  use: GM_IN_FIGHT,
  impact: { ...GM_IN_FIGHT, except: ({ others }) => (others.length > 0 ? GM_ALWAYS : null) },
  dismiss: GM_IN_FIGHT,
  regain: GM_IN_FIGHT,
  offStage: GM_ALWAYS,
  practice: GM_ALWAYS,
};

/** The fighter that a ruling names, or null for a ruling on the whole fight. */
export function subjectOf(ruling: { type: string }): string | null {
  return "fighter" in ruling && typeof ruling.fighter === "string" ? ruling.fighter : null;
}

function rowOf(rights: Rights<Types>, type: string): Row<Types, { type: string }> {
  const row = rights[type];
  if (!row) throw new Error(`No right for a ruling of type "${type}"`);
  return row;
}

function rowFor(ruleset: Ruleset<Types>, { type, ruling }: TaggedRuling<Types>): Row<Types, { type: string }> {
  return rowOf(type === "common" ? COMMON_RIGHTS : ruleset.rights, ruling.type);
}

function checkRight(right: Right, scene: Scene<Types>, fighter: string | null, maker: Maker): Refusal | null {
  const who: Who = isRunning(scene) ? right.inFight : right.outside;
  if (who === "nobody") return refuse("stillFighting");
  if (maker.gm) return null;
  if (who === "gm" || fighter === null) return refuse("gmOnly");
  return maker.owns(fighter) ? null : refuse("notYours");
}

/** Why this person may not make this ruling now, if they may not. Whether it makes sense is for `checkRuling` to say. */
export function checkAuthority(
  ruleset: Ruleset<Types>,
  scene: Scene<Types>,
  order: TaggedRuling<Types>,
  maker: Maker,
): Refusal | null {
  const row = rowFor(ruleset, order);
  const fighter = row.about?.(order.ruling) ?? subjectOf(order.ruling);
  return checkRight(row.except?.(order.ruling, scene) ?? row, scene, fighter, maker);
}

/** Whether this person may now make a ruling of this type for this fighter, leaving aside the row's exceptions. */
export function mayMake(
  ruleset: Ruleset<Types>,
  scene: Scene<Types>,
  type: string,
  fighter: string,
  maker: Maker,
): boolean {
  return checkRight(rowOf(ruleset.rights, type), scene, fighter, maker) === null;
}

/** False for a mere roll, such as a check or a contest, and true for every other ruling. */
export function changesFight(ruleset: Ruleset<Types>, order: TaggedRuling<Types>): boolean {
  return !rowFor(ruleset, order).mereRoll;
}

import * as v from "valibot";
import { FightFrame, newFight } from "../../rules/core/fight.ts";
import { parseJson } from "../data/json.ts";
import { property } from "../data/shape.ts";
import { FORMAT, upgrade } from "../migration/upgrade.ts";
import { activeView } from "../rulesets/index.ts";
import { Rewind } from "./history.ts";

const Strings = v.array(v.string());

const StoredFight = v.object({
  version: v.literal(FORMAT),
  ruleset: v.string(),
  /** Makes the ids of this fight's chat cards its own, even in a copy of a Combat. */
  id: v.string(),
  fight: v.object({ ...FightFrame.entries, state: v.unknown() }),
  /** By prompt id: the hash that was published, and whose browser holds the answer. */
  seals: v.record(v.string(), v.object({ hash: v.string(), user: v.string() })),
  /** Every answer has been sealed, so none may change. */
  locked: v.boolean(),
  /** The status icons that the fight has put on each actor, to be taken off again. */
  marked: v.array(v.object({ uuid: v.string(), statuses: Strings })),
  /** The latest requests granted, so that one sent again to a new referee is not granted twice. */
  granted: Strings,
  /** The card with the latest link of the history, and the steps since then that had nothing to tell. */
  history: v.object({ card: v.nullable(v.string()), quiet: v.array(Rewind) }),
  /** After an undo, the fight waits for the GM rather than playing the same step again. */
  held: v.boolean(),
  /** Faces that the GM has entered for the next dice. */
  entered: v.array(v.number()),
  /** The step still to be passed on, packed. */
  pending: v.nullable(v.string()),
});
export type StoredFight = v.InferOutput<typeof StoredFight>;

/** The icons that the fight has put on one actor, who may be in it more than once. */
export function markedOn(marked: StoredFight["marked"], uuid: string | undefined): string[] {
  return marked.flatMap((each) => (each.uuid === uuid ? each.statuses : []));
}

/** The game itself is in one field and the referee's papers in another, so that a seal or a step's end does not send it all again. */
export function asFields({ fight, ...papers }: StoredFight): { fight: string; papers: string } {
  return { fight: JSON.stringify(fight), papers: JSON.stringify(papers) };
}

/** The stored fight, whichever ruleset it belongs to. */
export function peekFight({ system }: Combat): StoredFight | null {
  const [fight, papers] = ["fight", "papers"].map((field) => parseJson(v.looseObject({}), property(system, field)));
  const stored = v.safeParse(StoredFight, upgrade("fight", { ...papers, fight }));
  return stored.success ? stored.output : null;
}

/** Null means that this version or ruleset can't read the fight, which is then left exactly as it is. */
export function loadFight(combat: Combat): StoredFight | null {
  const { rules } = activeView();
  const stored = peekFight(combat);
  const unstarted =
    property(combat.system, "fight") === "" || (stored?.ruleset !== rules.id && stored?.fight.stage === "muster");
  if (unstarted) {
    const fight = newFight(rules.newState());
    const id = foundry.utils.randomID();
    return {
      version: FORMAT,
      ruleset: rules.id,
      id,
      fight,
      seals: {},
      locked: false,
      marked: [],
      granted: [],
      history: { card: null, quiet: [] },
      held: false,
      entered: [],
      pending: null,
    };
  }
  if (stored?.ruleset !== rules.id) return null;
  const state = v.safeParse(rules.schemas.state, stored.fight.state);
  return state.success ? { ...stored, fight: { ...stored.fight, state: state.output } } : null;
}

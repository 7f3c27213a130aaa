import * as v from "valibot";
import { FightFrame, newFight } from "../../rules/core/fight.ts";
import { Change } from "../bridge/changes.ts";
import { parseJson } from "../data/json.ts";
import { property } from "../data/shape.ts";
import { activeView } from "../rulesets/index.ts";
import { FORMAT } from "../system.ts";

const Strings = v.array(v.string());

/** A step that the Combat has taken, but that actors and chat may not have received yet. */
const Pending = v.object({
  id: v.string(),
  changes: v.array(Change),
  markers: v.array(v.object({ uuid: v.string(), on: Strings, off: Strings })),
  passages: v.array(v.object({ card: v.number(), events: v.array(v.unknown()), rolls: Strings })),
});
export type Pending = v.InferOutput<typeof Pending>;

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
  pending: v.nullable(Pending),
});
export type StoredFight = v.InferOutput<typeof StoredFight>;

function textOf(combat: Combat): unknown {
  return property(combat.system, "fight");
}

/** The stored fight, whichever ruleset it belongs to. */
export function peekFight(combat: Combat): StoredFight | null {
  return parseJson(StoredFight, textOf(combat));
}

/** Null means that this version or ruleset can't read the fight, which is then left exactly as it is. */
export function loadFight(combat: Combat): StoredFight | null {
  const { rules } = activeView();
  const stored = peekFight(combat);
  const unstarted = textOf(combat) === "" || (stored?.ruleset !== rules.id && stored?.fight.stage === "muster");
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
      pending: null,
    };
  }
  if (stored?.ruleset !== rules.id) return null;
  const state = v.safeParse(rules.schemas.state, stored.fight.state);
  return state.success ? { ...stored, fight: { ...stored.fight, state: state.output } } : null;
}

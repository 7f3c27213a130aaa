import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";
import * as v from "valibot";
import { Spot } from "../../rules/core/ground/map.ts";
import { leavesIn } from "../lib/diff.ts";
import { CardUpdate } from "../store/card-data.ts";
import { Edit, effectKeyIn, systemOf } from "../store/edits.ts";
import { FIRST_FORMAT } from "../store/formats.ts";
import { Link } from "../store/history.ts";
import { FORMAT, upgrade } from "../store/upgrade.ts";

/** A step that the Combat has taken, but that sheets and cards may not have received yet. */
const Pending = v.object({
  id: v.string(),
  version: v.optional(v.number(), FIRST_FORMAT),
  edits: v.array(Edit),
  moves: v.optional(v.array(v.object({ uuid: v.string(), from: Spot, to: Spot })), []),
  /** The fighters who have gone off stage, and those who have come on. */
  hide: v.optional(v.array(v.string()), []),
  reveal: v.optional(v.array(v.string()), []),
  /** The UUIDs of the actors who were in the fight. */
  cast: v.optional(v.array(v.string()), []),
  /** What it adds to each card. */
  passages: v.array(CardUpdate),
  /** Who may read the cards that it makes. */
  audience: v.optional(v.object({ whisper: v.array(v.string()), blind: v.boolean() }), { whisper: [], blind: false }),
  /** For the last of the step's cards. */
  link: v.nullable(Link),
  /** The steps that this one undoes, to be struck through on their cards. */
  struck: v.array(v.object({ card: v.string(), step: v.string() })),
});
export type Pending = v.InferOutput<typeof Pending>;

/** A stored step is long, and only the referee reads it back, so it is stored deflated, in base 64. */
export function pack(step: object): string {
  return btoa(strFromU8(zlibSync(strToU8(JSON.stringify(step))), true));
}

export function unpackText(packed: string): string {
  return strFromU8(unzlibSync(strToU8(atob(packed), true)));
}

export function unpack(packed: string, ruleset: string): Pending {
  const pending = v.parse(Pending, JSON.parse(unpackText(packed)));
  return pending.version < FORMAT ? upgraded(pending, ruleset) : pending;
}

const Steps = v.object({ steps: v.tuple([v.object({ events: v.array(v.unknown()) })]) });

/** A step that was cut short before a migration holds old paths and old events. As with the rest of the history, it can't be undone. */
function upgraded(pending: Pending, ruleset: string): Pending {
  const { version } = pending;
  const effects = pending.edits.filter((edit) => effectKeyIn(edit) !== null);
  const values = pending.edits.filter((edit) => !effects.includes(edit));
  const documents = new Map(values.map(({ uuid, item }) => [`${uuid} ${item}`, { uuid, item }]));
  const edits = [...documents.values()].flatMap(({ uuid, item }): Edit[] => {
    const own = values.filter((edit) => edit.uuid === uuid && edit.item === item);
    const { version: _version, ...system } = upgrade(item === null ? "actor" : "item", { ...systemOf(own), version });
    return leavesIn(system).map((leaf) => ({ ...leaf, uuid, item }));
  });
  const passages = pending.passages.map((update) => {
    const step = { id: pending.id, events: update.events, link: null, undone: false };
    const { steps } = v.parse(Steps, upgrade("story", { version, ruleset, steps: [step], cast: [], targets: [] }));
    return { ...update, events: steps[0].events };
  });
  return { ...pending, version: FORMAT, edits: [...edits, ...effects], passages, link: null };
}

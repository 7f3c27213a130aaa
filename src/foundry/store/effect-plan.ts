import * as v from "valibot";
import { endsOf, keyOf, modifiersOf, pathOf, type EffectRecord } from "../../rules/core/magic/from-effects.ts";
import { FighterEffect } from "../../rules/core/magic/terms.ts";
import { addingChanges } from "../lib/compat.ts";
import { same } from "../lib/diff.ts";
import { hash } from "../lib/hash.ts";
import { picture, SYSTEM_ID } from "../lib/system.ts";
import { effectKeyIn, type Edit } from "./edits.ts";

/** Works out which Active Effects to make, change and delete for some edits. It touches no document. */

export interface EffectHost {
  ruleset: string;
  /** Foundry's version, which decides where an effect keeps its changes. */
  generation: number;
  /** Core refuses a blank name. */
  unnamed: string;
}

type EffectData = { _id: string } & Record<string, unknown>;

export interface EffectPlan {
  create: EffectData[];
  update: EffectData[];
  remove: string[];
}

/** On v13 an effect's icon is drawn only if it has a duration or a status, and the rules' own have no duration. */
const STATUS = "bbb-effect";

/** Core refuses any other `img`. */
const IMAGE = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$|^data:image\//i;

/** Any other key is the id of someone else's effect, and an id has no hyphen. */
function isOwnKey(key: string): boolean {
  return key.includes("-");
}

function ownData(host: EffectHost, key: string, effect: FighterEffect, old?: EffectRecord): object {
  const { name, img, modifiers, ends, harm, asleep } = effect;
  const changes = modifiers.map((modifier) => ({ key: pathOf(modifier), amount: modifier.amount }));
  return {
    name: name.trim() || host.unnamed,
    img: IMAGE.test(img) ? img : picture("magic-swirl"),
    disabled: false,
    flags: { [SYSTEM_ID]: { key, ends, harm, asleep } },
    // Counting down must not take away a change that someone has added by hand.
    ...(old && same(modifiersOf(host.ruleset, old), modifiers) ? {} : addingChanges(changes, host.generation)),
  };
}

/** Someone else's effect gets only our flags, and is switched off when it ends. Switched on again, it starts afresh. */
function foreignData({ ruleset }: EffectHost, old: EffectRecord, effect: FighterEffect | undefined): object {
  const unflagged = endsOf({ ...old, flags: undefined });
  if (!effect) {
    const count = unflagged.kind === "rounds" ? { ends: null } : {};
    return { disabled: true, flags: { [SYSTEM_ID]: { ...count, spent: [] } } };
  }
  const spent = modifiersOf(ruleset, old)
    .map(({ target }) => target)
    .filter((target) => !effect.modifiers.some((left) => left.target === target));
  const ends = same(unflagged, effect.ends) ? null : effect.ends;
  return { disabled: false, flags: { [SYSTEM_ID]: { ends, spent } } };
}

/** `records` are all of one actor's effects. Carrying out the plan twice comes to the same as doing it once. */
export function planEffects(host: EffectHost, records: EffectRecord[], edits: Edit[]): EffectPlan {
  const plan: EffectPlan = { create: [], update: [], remove: [] };
  for (const [key, now] of new Map(edits.map((edit) => [effectKeyIn(edit), edit.now]))) {
    if (key === null) continue;
    const effect = v.parse(v.optional(FighterEffect), now);
    const found = records.filter((record) => keyOf(record) === key);
    for (const old of found) {
      const _id = old._id ?? "";
      if (!isOwnKey(key)) plan.update.push({ _id, ...foreignData(host, old, effect) });
      else if (!effect) plan.remove.push(_id);
      else plan.update.push({ _id, ...ownData(host, key, effect, old) });
    }
    if (effect && found.length === 0 && isOwnKey(key))
      plan.create.push({ _id: freeId(key, records), statuses: [STATUS], ...ownData(host, key, effect) });
  }
  return plan;
}

/** The id follows from the key, so two referees can't both make the effect. One whose flags were wiped may still hold it. */
function freeId(key: string, records: EffectRecord[], attempt = 0): string {
  const id = hash("effect", key, attempt).slice(0, 16);
  return records.some(({ _id }) => _id === id) ? freeId(key, records, attempt + 1) : id;
}

/**
 * Carries out a plan, one kind of write at a time. Someone else may make or delete one of the effects while a write is on
 * its way, and Foundry then refuses the whole batch, so it is planned again for as long as that changes the plan.
 */
export async function followPlan(
  current: () => EffectPlan,
  write: (batch: Partial<EffectPlan>) => Promise<unknown>,
  guard: () => void,
): Promise<void> {
  const plan = current();
  for (const kind of ["remove", "update", "create"] as const) {
    if (plan[kind].length === 0) continue;
    guard();
    try {
      await write({ [kind]: plan[kind] });
    } catch (error) {
      if (same(current()[kind], plan[kind])) throw error;
      return followPlan(current, write, guard);
    }
  }
}

import { alwaysShown, changeEffects } from "../lib/compat.ts";
import { property } from "../lib/property.ts";
import { t } from "../lib/words.ts";
import { activeManifest } from "../rulesets/index.ts";
import { effectEdit, type Edit } from "./edits.ts";
import { followPlan, planEffects, type EffectPlan } from "./effect-plan.ts";
import { effectRecordOf, hasRunOut } from "./effect-records.ts";
import { effectsOn, isFighter } from "./fighters.ts";
import type { Stamp } from "./world.ts";
import { exists, stamped } from "./writing.ts";

/** Makes one actor's Active Effects what these edits say. */
export function writeEffects(actor: Actor, edits: Edit[], stamp: Stamp | null, guard: () => void): Promise<void> {
  const host = { ruleset: activeManifest().id, generation: game.release.generation, unnamed: t("magic.ruling") };
  const current = (): EffectPlan =>
    planEffects(host, actor.effects.contents.map(effectRecordOf), exists(actor) ? edits : []);
  const write = ({ create, update, remove = [] }: Partial<EffectPlan>): Promise<unknown> => {
    const made = create?.map((data) => ({ ...data, ...alwaysShown() }));
    if (made) return changeEffects(actor, "create", made, { keepId: true, ...stamped(stamp) });
    if (update) return changeEffects(actor, "update", update, { diff: false, ...stamped(stamp) });
    return changeEffects(actor, "delete", remove, stamped(stamp));
  };
  return followPlan(current, write, guard);
}

/** The ids of the effects that an unlinked token has of its own. Asking its actor would make Foundry build that actor. */
function ownEffectsOf({ actorLink, _source }: TokenDocument): unknown[] {
  const effects = property(property(_source, "delta"), "effects");
  return !actorLink && Array.isArray(effects) ? effects.map((effect) => property(effect, "_id")) : [];
}

/** The edits that end every effect in the world that has run out by this time. What a token inherits ends on its actor. */
export function lapsedEffects(time = game.time.worldTime): Edit[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter((each) => ownEffectsOf(each).length > 0));
  return [...game.actors, ...tokens.map(({ actor }) => actor)].filter(isFighter).flatMap((actor) => {
    const own = actor.token && ownEffectsOf(actor.token);
    return Object.entries(effectsOn(actor, ({ id }) => own?.includes(id) ?? true))
      .filter(([, { ends }]) => hasRunOut(ends, time))
      .map(([key, was]) => effectEdit(actor.uuid, key, was, undefined));
  });
}

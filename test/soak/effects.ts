import * as v from "valibot";
import { effectFrom, EffectRecord, endsOf, keyOf } from "../../src/rules/core/magic/from-effects.ts";

/** An actor's Active Effects in the soak's world, where they are kept by id. It uses the rules, and none of the store's code. */

const parsed = new WeakMap();

export function recordsOn({ effects = {} } = {}) {
  const parse = (id) => v.parse(EffectRecord, effects[id]);
  if (!parsed.has(effects)) parsed.set(effects, Object.keys(effects).toSorted().map(parse));
  return parsed.get(effects);
}

export function isOwn(key) {
  return /^\d+-/.test(key);
}

export function hasRunOut(ends, time) {
  return ends?.kind === "time" && ends.until <= time;
}

export function recordsAt(actor, time) {
  return recordsOn(actor).filter((record) => !hasRunOut(endsOf(record), time));
}

export function effectOn({ actors, ruleset }, uuid, key) {
  const record = recordsOn(actors[uuid]).findLast((each) => keyOf(each) === key);
  return (record && effectFrom(ruleset, record)) ?? undefined;
}

/** An effect without its name and picture, which Foundry may store differently. */
export function substanceOf(effect) {
  return effect && { modifiers: effect.modifiers, harm: effect.harm, asleep: effect.asleep, ends: effect.ends };
}

export function effectPlace(uuid, key) {
  return `actors.${uuid}.effects.${key}`;
}

/** The actor and the key, if this is the place of an effect. */
export function effectAt(place) {
  const [, uuid, key] = /^actors\.([^.]+)\.effects\.(.+)$/.exec(place) ?? [];
  return uuid ? { uuid, key } : null;
}

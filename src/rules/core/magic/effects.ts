import type { Fighter } from "../fighter.ts";
import type { Scene, Types } from "../ruleset.ts";
import { emit, everyone, fighterOf, isRunning } from "../scene.ts";
import { slug } from "../values.ts";
import { MAGIC_LIMITS, type Ends, type FighterEffect, type Impact, type Outcome } from "./terms.ts";

/** Puts effects on fighters and takes them off. An effect is replaced whole and never changed, so copies may share it. */

export function isAsleep({ effects }: Fighter<Types>): boolean {
  if (effects) for (const key in effects) if (effects[key]?.asleep) return true;
  return false;
}

export function isHarmful({ harm, asleep, modifiers }: FighterEffect): boolean {
  return harm > 0 || asleep || (modifiers.length > 0 && modifiers.every(({ amount }) => amount < 0));
}

/** The key of the effect that a source leaves. The same source gives the same key, and so only renews its time. */
export function effectKey(source: string, index = 0): string {
  return `${index}-${slug(source) || encodeURIComponent(source.slice(0, 8).replace(/\p{Cs}$/u, "")).replaceAll(".", "")}`;
}

function endsOf(scene: Scene<Types>, { kind, lasts, count }: Outcome): Ends {
  const fresh = isRunning(scene);
  if (kind === "harmEachRound") return { kind: "rounds", left: Math.min(count, MAGIC_LIMITS.harmRounds), fresh };
  if (lasts === "rounds") return { kind: "rounds", left: count, fresh };
  if (lasts === "minutes") return { kind: "time", until: (scene.time ?? 0) + 60 * count };
  // A sleeper makes no roll, so a sleep until the next roll would never end.
  if (lasts === "roll" && kind === "asleep") return { kind: "rounds", left: 1, fresh };
  return { kind: lasts === "always" ? "never" : lasts };
}

/** Leaves one effect for each different duration among these timed outcomes. */
export function giveEffects(
  scene: Scene<Types>,
  id: string,
  { name, img }: Pick<Impact, "name" | "img">,
  outcomes: readonly Outcome[],
): void {
  const byEnd = new Map<string, FighterEffect>();
  for (const outcome of outcomes) {
    const { kind, level, target, amount, skill } = outcome;
    const ends = endsOf(scene, outcome);
    const effect = byEnd.get(JSON.stringify(ends)) ?? { name, img, modifiers: [], harm: 0, asleep: false, ends };
    if (kind === "modifier") effect.modifiers.push({ target, amount, skill, rulesets: [] });
    else if (kind === "asleep") effect.asleep = true;
    else effect.harm = Math.max(effect.harm, level);
    byEnd.set(JSON.stringify(ends), effect);
  }
  for (const [index, effect] of [...byEnd.values()].entries()) {
    const [effects, key] = [(fighterOf(scene, id).effects ??= {}), effectKey(name, index)];
    if (!effects[key] && Object.keys(effects).length >= MAGIC_LIMITS.effects)
      return emit(scene, { type: "tooManyEffects", fighter: id, name });
    effects[key] = effect;
    const minutes = effect.ends.kind === "time" ? { minutes: (effect.ends.until - (scene.time ?? 0)) / 60 } : {};
    emit(scene, { type: "affected", fighter: id, effect, ...minutes });
  }
}

/** Ends the effects that pass a test, and tells of each. */
export function endEffects(
  scene: Scene<Types>,
  id: string,
  test: (effect: FighterEffect, key: string) => boolean,
): void {
  const { effects, life } = fighterOf(scene, id);
  if (!effects) return;
  for (const [key, effect] of Object.entries(effects)) {
    if (!test(effect, key)) continue;
    delete effects[key];
    if (life !== "dead") emit(scene, { type: "woreOff", fighter: id, name: effect.name });
  }
}

/** Whatever is counted in rounds ends with the fight too. */
export function endsWithFight({ ends }: FighterEffect): boolean {
  return ends.kind === "fight" || ends.kind === "rounds";
}

export function endFightEffects(scene: Scene<Types>): void {
  for (const id of everyone(scene)) endEffects(scene, id, endsWithFight);
}

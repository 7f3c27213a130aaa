import { GM, OWNER } from "../core/ruleset.ts";
import { areFoes, fighterOf } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import { checkParties } from "../core/verdict.ts";
import type { Answer } from "./answers.ts";
import { standing } from "./battlefield.ts";
import { disturbance, spellOf } from "./casting.ts";
import { checkDeclaration } from "./declarations.ts";
import { checkEffect } from "./effects.ts";
import { checkExtra } from "./extra-action.ts";
import { checkInjury } from "./injuries.ts";
import { current, owedNow, type Turn } from "./round.ts";
import type { TurnAction } from "./state.ts";
import { checkTurnAction, otherTargets } from "./turn-actions.ts";
import type { Prompt, Scene } from "./types.ts";
import { powerIn } from "./uses.ts";

export function prompts(scene: Scene): Prompt[] {
  const { phase, matters } = scene.fight.state;
  const asked: Prompt[] = matters[0] ? [{ ...matters[0], ...GM }] : [];
  if (phase === "declare") {
    for (const fighter of standing(scene)) asked.push({ kind: "declare", fighter, to: "owner", sealed: true });
    return asked;
  }
  const owed = asked.length === 0 ? owedNow(scene) : undefined;
  if (owed !== undefined) return [{ kind: "extra", fighter: owed, ...OWNER }];
  const turn = asked.length === 0 && current(scene);
  const question = turn && questionFor(scene, turn);
  return question ? [question] : asked;
}

/** A spell or a use may be meant for friend or foe, and few would treat an enemy, so neither is turned that way unasked. */
function needsConsent(scene: Scene, id: string, { action }: TurnAction, target: string): boolean {
  return action === "cast" || action === "use" || (action === "treat" && areFoes(scene, id, target));
}

/** What must be asked before this action can be done. */
function questionFor(scene: Scene, { id, deed }: Turn): Prompt | null {
  const refusal = checkTurnAction(scene, id, deed);
  if (refusal) {
    if (deed.action === "attack" && deed.further) return null;
    const targets = otherTargets(scene, id, deed);
    const choice = targets.length > 1 || targets.some((target) => needsConsent(scene, id, deed, target));
    return choice ? { kind: "retarget", fighter: id, deed, reason: refusal.reason, targets, ...OWNER } : null;
  }
  if (deed.action !== "cast" || powerIn(scene, id, deed)) return null;
  if (spellOf(fighterOf(scene, id), deed.spell)?.stats.difficulty !== 0) return null;
  return { kind: "difficulty", fighter: id, spell: deed.spell, disturbed: disturbance(scene, id), ...GM };
}

export function checkAnswer(scene: Scene, prompt: Prompt, answer: Answer): Refusal | null {
  if (answer.type !== prompt.kind) return refuse("wrongAnswer");
  switch (answer.type) {
    case "declare":
      return checkDeclaration(scene, prompt.fighter, answer.declaration);
    case "extra":
      return checkExtra(scene, prompt.fighter, answer.action);
    case "retarget":
      if (answer.target === null) return null;
      return prompt.kind === "retarget" && prompt.targets.includes(answer.target) ? null : refuse("notATarget");
    case "injury":
      return checkInjury(fighterOf(scene, prompt.fighter), answer.injury);
    case "verdict":
      return checkParties(scene, prompt.fighter, answer) ?? checkEffect(fighterOf(scene, answer.on), answer.effect);
    case "difficulty":
      return null;
  }
}

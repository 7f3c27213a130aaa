import { isSpread } from "../core/ground/distance.ts";
import { fighterOf } from "../core/scene.ts";
import { refuse, type Refusal } from "../core/values.ts";
import type { Action, Declaration, Style } from "./answers.ts";
import { isStanding } from "./battlefield.ts";
import { courseOf } from "./course.ts";
import { furtherAttacks, furtherCount } from "./further-attacks.ts";
import { isMissile } from "./shots.ts";
import type { Play, Swing, TurnAction } from "./state.ts";
import { checkAction, movesTo } from "./turn-actions.ts";
import type { Scene } from "./types.ts";
import { isAtFoes, isUsing } from "./uses.ts";

export type Manoeuvre = Exclude<Style, "single"> | "totalDefence" | "treat";

/** Whether the second action is an attack with a missile. */
export function endsInShot(scene: Scene, id: string, { actions: [, second] }: Declaration): boolean {
  return second.action === "attack" && isMissile(fighterOf(scene, id), second.weapon);
}

/** What the two actions make together, if it has a name. A Move and then a `shot` is no charge. */
export function manoeuvreOf({ actions: [first, second], precise }: Declaration, shot: boolean): Manoeuvre | null {
  if (second.action === "attack") {
    if (first.action === "attack") return precise ? "precise" : "allOut";
    return movesTo(first, "close") && !shot ? "charge" : null;
  }
  if (first.action !== second.action) return null;
  return first.action === "dodge" ? "totalDefence" : first.action === "treat" ? "treat" : null;
}

export function checkDeclaration(scene: Scene, id: string, declaration: Declaration): Refusal | null {
  const [first, second] = declaration.actions;
  const refusal = checkPairing(declaration) ?? checkAction(scene, id, first) ?? checkAction(scene, id, second, first);
  return refusal ?? (isSpread(scene) ? courseOf(scene, id, declaration).refusal : null);
}

function checkPairing({ actions: [first, second], precise }: Declaration): Refusal | null {
  if (first.action === "treat" && second.action === "treat" && first.target === second.target) return null;
  if (first.action === "treat" || second.action === "treat") return refuse("treatTakesBoth");
  if (!precise || first.action !== "attack" || second.action !== "attack") return null;
  if (first.offHand !== null || second.offHand !== null || first.weapon !== second.weapon)
    return refuse("preciseOneWeapon");
  return first.target === second.target ? null : refuse("preciseOneTarget");
}

/** What a declaration comes to on its turn, in order. */
export function turnActionsOf(scene: Scene, id: string, declaration: Declaration): TurnAction[] {
  const manoeuvre = manoeuvreOf(declaration, endsInShot(scene, id, declaration));
  const style = manoeuvre === "charge" || manoeuvre === "precise" || manoeuvre === "allOut" ? manoeuvre : "single";
  const [first, second] = declaration.actions;
  const deeds = turnActionsFor(scene, id, first, style, true);
  return manoeuvre === "precise" || manoeuvre === "treat"
    ? deeds
    : [...deeds, ...turnActionsFor(scene, id, second, style, first.action !== "attack")];
}

/** An action `leads` if no Attack comes before it. */
function turnActionsFor(scene: Scene, id: string, action: Action, style: Style, leads: boolean): TurnAction[] {
  // Defences work from the start of the round, so they wait for no turn.
  if (action.action === "dodge" || action.action === "parry" || action.action === "wait") return [];
  if (isUsing(action) && isAtFoes(scene, id, action)) return [{ ...action, atFoes: true }];
  if (action.action !== "attack") return [{ ...action }];
  const { target, offHand, via } = action;
  const twoWeapons = offHand !== null;
  const finishing = !isStanding(scene, target);
  const weapons = twoWeapons ? [action.weapon, offHand] : [action.weapon];
  const swings = weapons.map((weapon): Swing => ({ action: "attack", target, weapon, style, twoWeapons, finishing }));
  if (via && style === "charge" && swings[0]) swings[0].via = via;
  const fighter = fighterOf(scene, id);
  if (!leads || furtherCount(fighter) === 0) return swings;
  for (const each of furtherAttacks(fighter, action))
    swings.push({
      action: "attack",
      ...each,
      style,
      twoWeapons: false,
      finishing: !isStanding(scene, each.target),
      further: true,
    });
  return swings;
}

export function newPlay(scene: Scene, id: string, declaration: Declaration, initiative: number): Play {
  const parries: string[] = [];
  for (const action of declaration.actions) if (action.action === "parry") parries.push(action.item);
  return { declaration, initiative, deeds: turnActionsOf(scene, id, declaration), parries };
}

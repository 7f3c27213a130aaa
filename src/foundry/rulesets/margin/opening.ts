import { isSpread } from "../../../rules/core/ground/distance.ts";
import { isBarrier } from "../../../rules/core/ground/movement.ts";
import { areFoes, fighterOf, footingOf, isPresent } from "../../../rules/core/scene.ts";
import type { Action } from "../../../rules/margin/answers.ts";
import { inReach } from "../../../rules/margin/battlefield.ts";
import { checkDeclaration } from "../../../rules/margin/declarations.ts";
import { checkExtra } from "../../../rules/margin/extra-action.ts";
import { weaponOf } from "../../../rules/margin/hands.ts";
import { movesOwed } from "../../../rules/margin/moves.ts";
import { attackOn, both, CLOSE } from "../../../rules/margin/plans.ts";
import { isMissile } from "../../../rules/margin/shots.ts";
import { likelyWeapon, weaponAgainst } from "../../../rules/margin/sizing-up.ts";
import type { Margin } from "../../../rules/margin/types.ts";
import type { Ask } from "../../views/ask.ts";
import { NONE } from "../../views/options.ts";
import type { ViewContext } from "../../views/view.ts";
import { likelyFoe, mustCharge, whyNot } from "./likely.ts";
import type { MoveChoice } from "./move-fields.ts";

/** What the declaration form offers before anyone has picked an action. */
export interface Opening {
  foe: string | undefined;
  weapon: string | null;
  first: Action["action"];
  /** What a first Move is for. */
  move: MoveChoice;
  /** The action that follows that Move, if it is not the usual one. */
  second?: Action["action"];
  /** Picking a foe or a weapon has turned an Attack into a charge. */
  turned?: boolean;
}

/** The field for the second action of such a charge, so that a Dodge or Parry picked earlier does not replace its blow. */
export const AFTER_TURNING = "thenAction";

export function openingOf(context: ViewContext<Margin>, id: string, ask: Ask): Opening {
  const { helpless, prone } = footingOf(context.scene, id);
  if (isSpread(context.scene) && !helpless) return openingOnGround(context, id, ask);
  const weapon = likelyWeapon(fighterOf(context.scene, id));
  const first = helpless ? "wait" : prone || mustCharge(context, id, weapon) ? "move" : "attack";
  return { foe: likelyFoe(context, id), weapon, first, move: "rise" };
}

/** An extra action opens on a blow if one can be struck from here, and otherwise on a Move. */
export function extraOpening(context: ViewContext<Margin>, id: string): Opening {
  const { scene } = context;
  const { helpless, prone } = footingOf(scene, id);
  const foe = likelyFoe(context, id);
  const weapon = foe === undefined ? likelyWeapon(fighterOf(scene, id)) : weaponAgainst(scene, id, foe);
  const move = prone ? "rise" : "close";
  if (helpless || foe === undefined) return { foe, weapon, first: "wait", move };
  if (!checkExtra(scene, id, attackOn(foe, weapon))) return { foe, weapon, first: "attack", move };
  return { foe, weapon, first: checkExtra(scene, id, { action: "move", to: move }) ? "wait" : "move", move };
}

/** It follows the foe and the weapon that have been picked, so that picking a foe who is out of reach makes a charge. */
function openingOnGround(context: ViewContext<Margin>, id: string, ask: Ask): Opening {
  const { scene } = context;
  const fighter = fighterOf(scene, id);
  const [named, drawn] = [String(ask.drafted("target")), String(ask.drafted("weapon1"))];
  const isFoe = isPresent(scene, named) && areFoes(scene, id, named) && context.visible(named);
  const foe = isFoe ? named : likelyFoe(context, id);
  const armed = drawn === NONE ? null : weaponOf(fighter, drawn)?.id;
  const likely = foe === undefined ? likelyWeapon(fighter) : weaponAgainst(scene, id, foe);
  const weapon = armed === undefined ? likely : armed;
  const missile = isMissile(fighter, weapon);
  const why = foe === undefined ? null : whyNot(scene, id, foe, weapon);
  // An attack that someone has asked for is shown with its refusal. Otherwise the form opens on something legal.
  const asked = isFoe || armed !== undefined || foe === context.target;
  const strikes = foe !== undefined && (asked || !(missile ? why : isBarrier(why)));
  const moving = (move: MoveChoice, second: Action["action"]): Opening => ({
    foe,
    weapon,
    first: "move",
    move,
    second,
  });

  const owed = movesOwed(scene, id);
  if (owed > 1) return moving("stay", "move");
  if (owed > 0) return moving(strikes && !missile ? "close" : "stay", strikes ? "attack" : "dodge");
  const fromHere = strikes && (missile || inReach(scene, id, foe));
  if (footingOf(scene, id).prone) return moving("rise", fromHere ? "attack" : "dodge");
  if (fromHere) return { foe, weapon, first: "attack", move: "close" };
  if (strikes) return { foe, weapon, first: "move", move: "close", turned: asked && !ask.drafted("action1") };
  if (why?.reason === "beyondRange" && !checkDeclaration(scene, id, both(CLOSE, CLOSE))) return moving("close", "move");
  return { foe, weapon, first: "dodge", move: "about" };
}

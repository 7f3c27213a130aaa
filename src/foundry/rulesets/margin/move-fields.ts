import { bodyOf, isSpread, placeOf } from "../../../rules/core/ground/distance.ts";
import type { Destination } from "../../../rules/core/ground/ground.ts";
import { MOVES, type Action, type Answer, type Declaration } from "../../../rules/margin/answers.ts";
import { courseOf } from "../../../rules/margin/course.ts";
import { coversGround, movesOwed, type Move } from "../../../rules/margin/moves.ts";
import { checkAction } from "../../../rules/margin/turn-actions.ts";
import type { Margin, Scene } from "../../../rules/margin/types.ts";
import { t } from "../../lib/words.ts";
import type { Ask } from "../../views/ask.ts";
import type { Form } from "../../views/form.ts";
import { askDestination, withTrip } from "../../views/ground.ts";
import { wordOptions } from "../../views/options.ts";
import type { ViewContext } from "../../views/view.ts";

/** When positions count, a Move can also `stay` where the token has been dragged, or be the first Move `again`. */
export type MoveChoice = Move["to"] | "stay" | "again";

function wayTo(scene: Scene, fighter: string): Destination {
  const place = placeOf(scene, fighter);
  return place === undefined ? { kind: "toward", fighter } : { kind: "place", place };
}

/** The names of its fields end in the number of its action, which is the second if it comes `after` another. */
export function askMove(
  context: ViewContext<Margin>,
  id: string,
  ask: Ask,
  after: Action | null,
  likely: MoveChoice,
  foe: string | undefined,
): Move {
  const { scene } = context;
  const slot = after ? 2 : 1;
  const moves = MOVES.filter((to) => !checkAction(scene, id, { action: "move", to }, after));
  const [name, label] = [`move${slot}`, t("margin.form.move")];
  if (!isSpread(scene))
    return { action: "move", to: ask.select(name, label, wordOptions("margin.move", moves), likely) ?? "close" };

  const before = after && coversGround(after) ? after : null;
  const choices: MoveChoice[] = [...moves];
  if (scene.fight.state.phase === "declare" && movesOwed(scene, id) > 0) choices.unshift("stay");
  if (before) choices.unshift("again");
  const to = ask.select(name, label, wordOptions("margin.moveOnGround", choices), before ? "again" : likely) ?? "close";
  if (to === "again") return before ?? { action: "move", to: "about" };
  if (to !== "about") return { action: "move", to: to === "stay" ? "about" : to };
  const where = askDestination(context, ask, id, `to${slot}`, foe === undefined ? undefined : wayTo(scene, foe));
  return { action: "move", to, ...(where && { where }) };
}

/** The form with what it should say of where a legal declaration goes. */
export function withCourse(scene: Scene, id: string, declaration: Declaration, form: Form<Answer>): Form<Answer> {
  if (!isSpread(scene)) return form;
  const { trips, waits } = courseOf(scene, id, declaration);
  const aimless = declaration.actions.some((action) => coversGround(action) && action.to === "about" && !action.where);
  const warnings = [
    ...(waits ? [t("margin.form.waits")] : []),
    ...(aimless && bodyOf(scene, id) && movesOwed(scene, id) === 0 ? [t("margin.form.noSpot")] : []),
    ...(form.warnings ?? []),
  ];
  return trips.reduceRight<Form<Answer>>((rest, trip) => withTrip(scene, rest, trip), { ...form, warnings });
}

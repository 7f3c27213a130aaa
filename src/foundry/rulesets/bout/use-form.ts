import type { TurnAction } from "../../../rules/bout/answers.ts";
import { MAGIC } from "../../../rules/bout/magic.ts";
import type { Bout } from "../../../rules/bout/types.ts";
import type { Power } from "../../../rules/core/fighter.ts";
import { aimOf } from "../../../rules/core/magic/aiming.ts";
import { usesLeft } from "../../../rules/core/magic/powers.ts";
import { chooseUse, planUse } from "../../../rules/core/magic/tactics.ts";
import { areFoes, fighterOf } from "../../../rules/core/scene.ts";
import { t } from "../../lib/words.ts";
import type { Ask, Draft } from "../../views/ask.ts";
import type { Form } from "../../views/form.ts";
import { aimDraft, askAim } from "../../views/uses.ts";
import type { ViewContext } from "../../views/view.ts";

/** A use that is meant for friends has fields of its own, so that it does not take on the target of an attack. */
const [FOE, FRIEND] = ["target", "friend"];

/** What the fighter could use. One that is spent is listed once it has been clicked, so that its button can say why not. */
export function powersOffered({ scene }: ViewContext<Bout>, id: string, ask: Ask): Power[] {
  const fighter = fighterOf(scene, id);
  return (fighter.powers ?? []).filter(
    (power) => power.use.when === "action" && (usesLeft(fighter, power) > 0 || power.id === ask.drafted("item")),
  );
}

export function useMove(
  context: ViewContext<Bout>,
  id: string,
  ask: Ask,
  powers: Power[],
  sentence: string,
): Form<TurnAction> {
  const { scene } = context;
  const options = powers.map((power) => ({ value: power.id, label: power.name }));
  const spells = powers.filter(({ type }) => type === "spell").length;
  const what = t(spells === 0 ? "form.item" : spells === powers.length ? "form.spell" : "form.spellOrItem");
  const item = ask.select("item", what, options, chooseUse(MAGIC, scene, id, () => 0)?.power.id);
  const power = powers.find((each) => each.id === item);
  if (!power) return { sentence, choices: [] };
  const { aim: likely, worth } = planUse(MAGIC, scene, id, power);
  const name = worth > 0 && likely.targets.some((each) => areFoes(scene, id, each)) ? FOE : FRIEND;
  const { aim, ...shown } = askAim(context, MAGIC, ask, id, power, { name });
  return {
    sentence,
    ...shown,
    choices: [{ label: t("form.doIt"), hint: power.name, answer: { action: "use", item: power.id, aim } }],
  };
}

export function useDraft(context: ViewContext<Bout>, move: Extract<TurnAction, { action: "use" }>): Draft {
  const aim = aimOf(move);
  return { action: "use", item: move.item, ...aimDraft(context, aim, FOE), ...aimDraft(context, aim, FRIEND) };
}

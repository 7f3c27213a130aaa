import { isSpread } from "../../../rules/core/ground/distance.ts";
import { isAsleep } from "../../../rules/core/magic/effects.ts";
import { areFoes, fighterOf, footingOf, isWaiting } from "../../../rules/core/scene.ts";
import { bandBetween, isAloft, isStanding } from "../../../rules/maim/battlefield.ts";
import { readyDice, tollOf } from "../../../rules/maim/fighter.ts";
import { initiativeOf } from "../../../rules/maim/initiative.ts";
import { midExchange } from "../../../rules/maim/prompts.ts";
import { hasChoice } from "../../../rules/maim/round.ts";
import { fightStatuses, lastingStatuses } from "../../../rules/maim/statuses.ts";
import { checkTurnAction } from "../../../rules/maim/turn-actions.ts";
import type { Maim } from "../../../rules/maim/types.ts";
import { has, t } from "../../lib/words.ts";
import type { ViewContext, TrackerRow } from "../../views/view.ts";
import { applicable } from "../../views/wording.ts";
import { conditionOf } from "./panel.ts";
import { leftText } from "./turn-form.ts";

export function tracker(context: ViewContext<Maim>): { phase: string; notes: string[] } {
  const { stage, state } = context.scene.fight;
  return {
    phase: state.turn ? t("maim.tracker.turn", { name: context.name(state.turn.fighter) }) : t("maim.tracker.between"),
    notes: applicable(
      stage === "muster" && !isSpread(context.scene) && t("maim.tracker.band", { band: t(`maim.band.${state.band}`) }),
    ),
  };
}

/** The current fighter can back off from their own row, and close in from a foe's. */
function movesOn({ scene }: ViewContext<Maim>, id: string): NonNullable<TrackerRow["shortcuts"]> {
  const { turn } = scene.fight.state;
  if (!turn || !hasChoice(scene, turn) || midExchange(scene)) return [];
  const draft = id === turn.fighter ? ({ action: "retreat" } as const) : ({ action: "advance", target: id } as const);
  return checkTurnAction(scene, turn, { ...draft, dash: false })
    ? []
    : [{ label: t(`maim.action.${draft.action}`), draft }];
}

export function trackerRow(context: ViewContext<Maim>, id: string): TrackerRow {
  const { scene } = context;
  const fighter = fighterOf(scene, id);
  const turn = scene.fight.stage === "running" ? scene.fight.state.turn : null;
  const initiative = initiativeOf(scene, id);
  const exact = context.exact(id);
  // The condition says the rest.
  const lasting = lastingStatuses(fighter).filter((status) => status === "maimed");
  return {
    count: initiative === null ? undefined : { sides: 6, face: initiative, counts: turn?.fighter === id },
    doing: turn?.fighter === id && !turn.over ? t("maim.tracker.left", { left: leftText(scene, turn) }) : undefined,
    pools: exact ? [{ label: t("maim.sheet.hitDice"), left: readyDice(fighter), of: fighter.stats.hitDice }] : [],
    shortcuts: movesOn(context, id),
    tags: applicable(
      (tollOf(fighter) > 0 || isAsleep(fighter)) && conditionOf(fighter, exact),
      turn &&
        context.visible(turn.fighter) &&
        !isWaiting(scene, id) &&
        areFoes(scene, id, turn.fighter) &&
        t("maim.tracker.range", { band: t(`maim.band.${bandBetween(scene, id, turn.fighter)}`) }),
      turn && isStanding(scene, id) && isAloft(scene, id) && t("maim.tracker.aloft"),
      turn && isStanding(scene, id) && footingOf(scene, id).offGuard === true && t("maim.caption.offGuard"),
      !exact && fighter.stats.exhausted > 0 && t(readyDice(fighter) > 0 ? "maim.tracker.tiring" : "maim.tracker.spent"),
      ...[...lasting, ...fightStatuses(scene, id)].map((status) =>
        t(has(`status.${status}`) ? `status.${status}` : `maim.status.${status}`),
      ),
    ),
  };
}

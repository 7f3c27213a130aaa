import { canSkip } from "../../../rules/core/common-rulings.ts";
import { PRESENCES, type CommonRuling } from "../../../rules/core/fight.ts";
import { SIDES } from "../../../rules/core/fighter.ts";
import { coverOf } from "../../../rules/core/ground/distance.ts";
import { MOST_COVER } from "../../../rules/core/ground/ground.ts";
import { rosterEntryOf } from "../../../rules/core/scene.ts";
import { without } from "../../../rules/core/values.ts";
import type { BoundScene } from "../../fight/bound-scene.ts";
import type { AnyRuling } from "../../fight/rulings.ts";
import { glyph } from "../../lib/system.ts";
import { t } from "../../lib/words.ts";
import { activeView } from "../../rulesets/index.ts";
import type { Ask, Option } from "../../views/ask.ts";
import { applying, mapAnswers, type Form } from "../../views/form.ts";
import { bringOnForm, offStageForm, outcomesForm } from "../../views/gm-hand.ts";
import { offeredCommands } from "../../views/permitted.ts";

/** The pages of the GM's menu for one fighter: the ruleset's own commands, their side, and whether they are still in the fight. */
export function pagesFor(bound: BoundScene, fighter: string): Option[] {
  const view = activeView();
  const commands = offeredCommands(view, bound, fighter, "tracker");
  const isWaiting = rosterEntryOf(bound.scene, fighter).presence === "waiting";
  return [
    ...(isWaiting ? [{ value: "bringOn", label: t("hand.bringOn"), icon: glyph("entry-door") }] : []),
    ...commands.map(({ id, icon }) => ({ value: id, icon, label: t(`${view.rules.id}.deeds.${id}`) })),
    { value: "outcomes", label: t("hand.outcomes"), icon: glyph("sparkles") },
    { value: "edge", label: t("deed.edge"), icon: glyph("scales") },
    { value: "cover", label: t("deed.cover"), icon: glyph("stone-wall") },
    ...(canSkip(view.rules, bound.scene, fighter)
      ? [{ value: "skip", label: t("deed.skip"), icon: glyph("fast-forward-button") }]
      : []),
    { value: "side", label: t("deed.side"), icon: glyph("knight-banner") },
    ...(isWaiting ? [] : [{ value: "presence", label: t("deed.presence"), icon: glyph("run") }]),
    { value: "offStage", label: t("hand.offStage"), icon: glyph("theater-curtains") },
  ];
}

export function pageForm(bound: BoundScene, fighter: string, page: string | null, ask: Ask): Form<AnyRuling> {
  const command = offeredCommands(activeView(), bound, fighter, "tracker").find(({ id }) => id === page);
  return command
    ? mapAnswers(command.form(bound, fighter, ask), (ruling) => ({ type: "ruling", ruling }))
    : mapAnswers(commonForm(bound, fighter, page, ask), (ruling) => ({ type: "common", ruling }));
}

function commonForm(bound: BoundScene, fighter: string, page: string | null, ask: Ask): Form<CommonRuling> {
  const { scene, rules } = bound;
  const { side, presence, edge } = rosterEntryOf(scene, fighter);
  switch (page) {
    case "outcomes":
      return outcomesForm(bound, rules.magic, fighter, ask);
    case "offStage":
      return offStageForm(bound, fighter, ask);
    case "bringOn":
      return bringOnForm(fighter);
    case "cover": {
      const cover = ask.number("cover", t("deed.cover"), 0, MOST_COVER, coverOf(scene, fighter));
      return { sentence: t("deed.coverHint"), choices: applying({ type: "cover", fighter, cover }) };
    }
    case "side":
      return {
        sentence: t("deed.sideNow", { side: t(`side.${side}`) }),
        choices: without(SIDES, side).map((each) => ({
          label: t(`side.${each}`),
          answer: { type: "side", fighter, side: each },
        })),
      };
    case "edge":
      return {
        sentence: t("deed.edgeHint"),
        choices: applying({ type: "edge", fighter, modifier: ask.modifier(edge) }),
      };
    case "skip":
      return { sentence: t("deed.skipHint"), choices: applying({ type: "skip", fighter }) };
    default:
      return {
        sentence: t(`deed.presenceNow.${presence}`),
        choices: PRESENCES.filter((each) => each !== presence).map((each) => ({
          label: t(`deed.become.${each}`),
          answer: { type: "presence", fighter, presence: each },
        })),
      };
  }
}

import { canSkip } from "../../../rules/core/common-rulings.ts";
import { PRESENCES, type CommonRuling } from "../../../rules/core/fight.ts";
import { SIDES } from "../../../rules/core/fighter.ts";
import { coverOf } from "../../../rules/core/ground/distance.ts";
import { MOST_COVER } from "../../../rules/core/ground/ground.ts";
import type { Types } from "../../../rules/core/ruleset.ts";
import { rosterEntryOf } from "../../../rules/core/scene.ts";
import { without } from "../../../rules/core/values.ts";
import type { BoundScene } from "../../fight/bound-scene.ts";
import { LiveFight } from "../../fight/live.ts";
import type { Ask } from "../../views/ask.ts";
import { startCommand } from "../forms/command-window.ts";
import { applying, mapAnswers, type Form } from "../../views/form.ts";
import type { Row } from "../forms/forms-window.ts";
import { activeView } from "../../rulesets/index.ts";
import { bringOnForm, offStageForm, outcomesForm, practiceForm } from "../../views/gm-hand.ts";
import { groundForm } from "../../views/ground-form.ts";
import { offeredCommands } from "../../views/permitted.ts";
import { refer, type AnyRuling } from "../../fight/rulings.ts";
import { glyph } from "../../lib/system.ts";
import { t } from "../../lib/words.ts";

function startRuling(
  combat: Combat.Stored,
  about: Omit<Row, "build">,
  build: (live: LiveFight, ask: Ask) => Form<AnyRuling> | null,
): void {
  startCommand({
    ...about,
    build(ask) {
      const live = LiveFight.of(game.combats.get(combat.id));
      const form = live && build(live, ask);
      return form ? mapAnswers(form, (order) => refer(live, order)) : { sentence: t("refusal.noFight"), choices: [] };
    },
  });
}

function asOrders(form: Form<Types["ruling"]>): Form<AnyRuling> {
  return mapAnswers(form, (ruling) => ({ type: "ruling", ruling }));
}

/** The GM's menu for one fighter: their side, whether they are still in the fight, and the ruleset's own commands. */
export function ruleOnFighter({ combat, bound: first }: LiveFight, fighter: string): void {
  const view = activeView();
  startRuling(
    combat,
    { key: fighter, name: first.name(fighter), portrait: first.portrait(fighter) },
    ({ bound }, ask) => {
      if (!bound.roles.has(fighter)) return null;
      const commands = offeredCommands(view, bound, fighter, "tracker");
      const isWaiting = rosterEntryOf(bound.scene, fighter).presence === "waiting";
      const chosen = ask.chips("command", t("form.ruling"), [
        ...(isWaiting ? [{ value: "bringOn", label: t("hand.bringOn"), icon: glyph("entry-door") }] : []),
        { value: "side", label: t("deed.side"), icon: glyph("knight-banner") },
        ...commands.map(({ id, icon }) => ({ value: id, icon, label: t(`${view.rules.id}.deeds.${id}`) })),
        { value: "outcomes", label: t("hand.outcomes"), icon: glyph("sparkles") },
        { value: "edge", label: t("deed.edge"), icon: glyph("scales") },
        { value: "cover", label: t("deed.cover"), icon: glyph("stone-wall") },
        ...(canSkip(view.rules, bound.scene, fighter)
          ? [{ value: "skip", label: t("deed.skip"), icon: glyph("fast-forward-button") }]
          : []),
        ...(isWaiting ? [] : [{ value: "presence", label: t("deed.presence"), icon: glyph("run") }]),
        { value: "offStage", label: t("hand.offStage"), icon: glyph("theater-curtains") },
      ]);
      const command = commands.find(({ id }) => id === chosen);
      if (command) return asOrders(command.form(bound, fighter, ask));
      return mapAnswers(commonForm(bound, fighter, chosen, ask), (ruling) => ({
        type: "common",
        ruling,
      }));
    },
  );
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

export function ruleOnField({ combat }: LiveFight): void {
  startRuling(combat, { key: combat.id }, ({ bound }, ask) => {
    const view = activeView();
    const page = ask.chips("command", t("form.ruling"), [
      ...(view.field ? [{ value: "field", label: t("tracker.field"), icon: glyph("cog") }] : []),
      { value: "practice", label: t("hand.practice"), icon: glyph("target-dummy") },
    ]);
    if (view.field && page === "field") return asOrders(view.field(bound, ask));
    return mapAnswers(practiceForm(bound), (ruling) => ({ type: "common", ruling }));
  });
}

export function ruleOnGround({ combat }: LiveFight): void {
  startRuling(combat, { key: `${combat.id}-ground`, name: t("ground.title") }, ({ bound }, ask) =>
    mapAnswers(groundForm(bound, ask), (ruling) => ({ type: "common", ruling })),
  );
}

export function endFight({ combat }: LiveFight): void {
  startRuling(combat, { key: `${combat.id}-end` }, () => ({
    sentence: t("deed.end"),
    warnings: [t("deed.endWarning")],
    choices: [{ label: t("call.end"), answer: { type: "common", ruling: { type: "end" } } }],
  }));
}

import { canSkip } from "../../rules/core/common-rulings.ts";
import { PRESENCES, type CommonRuling, type Seat } from "../../rules/core/fight.ts";
import { SIDES } from "../../rules/core/fighter.ts";
import type { Types } from "../../rules/core/ruleset.ts";
import { seatOf } from "../../rules/core/scene.ts";
import { without } from "../../rules/core/values.ts";
import { LiveFight } from "../fight/live.ts";
import type { Ask } from "../forms/ask.ts";
import { startDeed } from "../forms/deed-window.ts";
import { applying, mapAnswers, type Form } from "../forms/form.ts";
import type { Row } from "../forms/forms-window.ts";
import { activeView } from "../rulesets/index.ts";
import { offeredDeeds } from "../rulesets/permitted.ts";
import { refer, type Order } from "../sheets/perform.ts";
import { glyph } from "../system.ts";
import { t } from "../words.ts";

function startRuling(
  combat: Combat.Stored,
  about: Omit<Row, "build">,
  build: (live: LiveFight, ask: Ask) => Form<Order> | null,
): void {
  startDeed({
    ...about,
    build(ask) {
      const live = LiveFight.of(game.combats.get(combat.id));
      const form = live && build(live, ask);
      return form ? mapAnswers(form, (order) => refer(live, order)) : { sentence: t("refusal.noFight"), choices: [] };
    },
  });
}

function asOrders(form: Form<Types["ruling"]>): Form<Order> {
  return mapAnswers(form, (ruling) => ({ type: "ruling", ruling }));
}

/** The GM's menu for one fighter: their side, whether they are still in the fight, and the ruleset's own deeds. */
export function ruleOnFighter({ combat, stage: first }: LiveFight, fighter: string): void {
  const view = activeView();
  startRuling(
    combat,
    { key: fighter, name: first.name(fighter), portrait: first.portrait(fighter) },
    ({ stage }, ask) => {
      if (!stage.roles.has(fighter)) return null;
      const deeds = offeredDeeds(view, stage, fighter, "tracker");
      const chosen = ask.chips("deed", t("form.ruling"), [
        { value: "side", label: t("deed.side"), icon: glyph("knight-banner") },
        ...deeds.map(({ id, icon }) => ({ value: id, icon, label: t(`${view.rules.id}.deeds.${id}`) })),
        { value: "edge", label: t("deed.edge"), icon: glyph("scales") },
        ...(canSkip(view.rules, stage.scene, fighter)
          ? [{ value: "skip", label: t("deed.skip"), icon: glyph("fast-forward-button") }]
          : []),
        { value: "presence", label: t("deed.presence"), icon: glyph("run") },
      ]);
      const deed = deeds.find(({ id }) => id === chosen);
      if (deed) return asOrders(deed.form(stage, fighter, ask));
      return mapAnswers(commonForm(seatOf(stage.scene, fighter), fighter, chosen, ask), (ruling) => ({
        type: "common",
        ruling,
      }));
    },
  );
}

function commonForm(
  { side, presence, edge }: Seat,
  fighter: string,
  page: string | null,
  ask: Ask,
): Form<CommonRuling> {
  switch (page) {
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
        choices: without(PRESENCES, presence).map((each) => ({
          label: t(`deed.become.${each}`),
          answer: { type: "presence", fighter, presence: each },
        })),
      };
  }
}

export function ruleOnField({ combat }: LiveFight): void {
  startRuling(combat, { key: combat.id }, ({ stage }, ask) => {
    const form = activeView().field?.(stage, ask);
    return form ? asOrders(form) : null;
  });
}

export function endFight({ combat }: LiveFight): void {
  startRuling(combat, { key: `${combat.id}-end` }, () => ({
    sentence: t("deed.end"),
    warnings: [t("deed.endWarning")],
    choices: [{ label: t("call.end"), answer: { type: "common", ruling: { type: "end" } } }],
  }));
}

import { fighterOf } from "../../../rules/core/scene.ts";
import { LiveFight } from "../../fight/live.ts";
import { refer, type AnyRuling } from "../../fight/rulings.ts";
import { isOnAutopilot } from "../../fight/suggestion.ts";
import { glyph } from "../../lib/system.ts";
import { t } from "../../lib/words.ts";
import { activeView } from "../../rulesets/index.ts";
import type { Ask } from "../../views/ask.ts";
import { mapAnswers, type Form } from "../../views/form.ts";
import { practiceForm } from "../../views/gm-hand.ts";
import { groundForm } from "../../views/ground-form.ts";
import { startCommand } from "../forms/command-window.ts";
import type { Row } from "../forms/row.ts";
import { toggleAutopilot } from "./autopilot.ts";
import { pageForm, pagesFor } from "./menu.ts";

export function startRuling(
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

/** The GM's menu for one fighter. An NPC's also has a page that is no ruling, for letting it play itself. */
export function ruleOnFighter({ combat, bound: first }: LiveFight, fighter: string): void {
  startCommand({
    key: fighter,
    name: first.name(fighter),
    portrait: first.portrait(fighter),
    build(ask) {
      const live = LiveFight.of(combat);
      if (!live?.bound.roles.has(fighter)) return { sentence: t("refusal.noFight"), choices: [] };
      const { bound } = live;
      const page = ask.chips("command", t("form.ruling"), [
        ...pagesFor(bound, fighter),
        ...(fighterOf(bound.scene, fighter).pc
          ? []
          : [{ value: "autopilot", label: t("autopilot.label"), icon: glyph("gears") }]),
      ]);
      if (page !== "autopilot") return mapAnswers(pageForm(bound, fighter, page, ask), (order) => refer(live, order));
      const state = isOnAutopilot(live, fighter) ? "on" : "off";
      const answer = { make: () => toggleAutopilot(live, [fighter]) };
      return { sentence: t(`autopilot.now.${state}`), choices: [{ label: t(`autopilot.switch.${state}`), answer }] };
    },
  });
}

export function ruleOnField({ combat }: LiveFight): void {
  startRuling(combat, { key: combat.id }, ({ bound }, ask) => {
    const view = activeView();
    const page = ask.chips("command", t("form.ruling"), [
      ...(view.field ? [{ value: "field", label: t("tracker.field"), icon: glyph("cog") }] : []),
      { value: "practice", label: t("hand.practice"), icon: glyph("target-dummy") },
    ]);
    if (view.field && page === "field")
      return mapAnswers(view.field(bound, ask), (ruling) => ({ type: "ruling", ruling }));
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

import { isHarmful } from "../../rules/core/magic/effects.ts";
import type { MagicEvent } from "../../rules/core/magic/events.ts";
import { list, t } from "../lib/words.ts";
import type { CardBuilder } from "./card-builder.ts";
import { effectText, impactText, sharesText, timeLeftText } from "./magic-words.ts";

/** Adds one event of magic to a chat card. */
export function describeMagic(builder: CardBuilder, event: MagicEvent): void {
  if (event.type === "practice") {
    builder.about(t("form.ruling"));
    return builder.say(t(event.on ? "magic.card.practice" : "magic.card.earnest"));
  }
  const { names } = builder;
  const { fighter } = event;
  if (event.type === "modified" ? !names.visible(fighter) : event.type !== "used" && builder.omits(fighter)) return;
  const fill = { name: names.name(fighter), source: "name" in event ? event.name : "" };
  switch (event.type) {
    case "modified": {
      if (!names.visible(fighter)) return;
      const shares = names.exact(fighter) ? sharesText(event.shares) : list(event.shares.map(({ source }) => source));
      builder.sums.push(t("magic.card.modified", { ...fill, target: t(`magic.target.${event.target}`), shares }));
      return;
    }
    case "used": {
      const source = names.visible(fighter) ? event.name : t("something");
      const others = event.targets.filter((id) => id !== fighter && names.visible(id));
      const targets = list(event.targets.filter((id) => names.visible(id)).map((id) => names.name(id)));
      builder.about(source, fighter);
      for (const other of others.length === 1 ? others : []) builder.feature({ fighter: other, caption: "" });
      for (const at of event.targets) builder.blows.begin({ at, using: source, means: "magic" });
      const verb = event.spell ? "cast" : "used";
      return builder.say(
        t(others.length > 0 ? `magic.card.on.${verb}` : `magic.card.${verb}`, { ...fill, source, targets }),
      );
    }
    case "offered":
      return builder.say(impactText(event.impact), "even");
    case "affected": {
      const { effect, minutes = 0 } = event;
      const duration = timeLeftText(effect.ends, effect.ends.kind === "time" ? effect.ends.until - 60 * minutes : 0);
      builder.about(effect.name, fighter);
      return builder.say(
        t("magic.card.affected", { ...fill, does: effectText(effect), duration }),
        isHarmful(effect) ? "bad" : "good",
      );
    }
    case "resisted":
      return builder.say(
        t(event.resisted ? "magic.card.resists" : "magic.card.succumbs", fill),
        event.resisted ? "good" : undefined,
      );
    case "struckBy":
    case "suffers":
      builder.about(event.name, fighter);
      builder.blows.begin({ at: fighter, using: event.name, means: "magic" });
      return builder.say(t(`magic.card.${event.type}`, fill));
    case "woreOff":
      builder.about(t("magic.card.timePasses"));
      return builder.say(t("magic.card.woreOff", fill), "even");
    case "arrived":
      builder.about(t("magic.card.reinforcements"));
      return builder.say(t("magic.card.arrived", fill));
    default:
      if (event.type === "touched") builder.blows.land(fighter, "hit");
      builder.about(t("form.ruling"), fighter);
      return builder.say(t(`magic.card.${event.type}`, fill), "even");
  }
}

import { partStruck } from "../../../rules/core/creatures/body-plans.ts";
import { sum } from "../../../rules/core/dice.ts";
import type { Event } from "../../../rules/margin/events.ts";
import { BLEED_DIE } from "../../../rules/margin/recovery.ts";
import { LOCATIONS, type InjuryEffect } from "../../../rules/margin/sheet.ts";
import type { Result } from "../../views/card-blows.ts";
import { dice, type Die, type CardBuilder } from "../../views/card-builder.ts";
import type { Tone } from "../../views/form.ts";
import { counted, facts, t, type Fill } from "../../lib/words.ts";
import { textAbout } from "../../views/in-words.ts";
import { bodyOf, fightConditionName, footingTexts, injuryText, pointsText } from "./words.ts";

type Harm = Exclude<Extract<Event, { fighter: string }>, { type: "acted" | "lapsed" | "defended" }>;

/** A death and a knock-out have events of their own. */
const INJURIES: Partial<Record<InjuryEffect, Result>> = { crippled: "maimed", severed: "severed" };

function describeDamage(builder: CardBuilder, event: Event & { type: "damage" }): void {
  const { sides, faces, plus, armor, bypassed, absorbed, total } = event;
  const damage = absorbed + total;
  if (total === 0) builder.blows.land(event.fighter, "harmless");
  const how = armor === 0 ? "bare" : bypassed ? "bypassed" : total === 0 ? "stopped" : "reduced";
  const hide = armor > 0 && event.item !== undefined ? builder.names.item(event.fighter, event.item) : null;
  const text = t(`margin.${hide === null ? "damage" : "hideDamage"}.${how}`, {
    damage,
    armor,
    absorbed,
    hide: hide ?? "",
  });
  // A blow has one victim, but a spell or a verdict may have several.
  const isPlain = builder.strip.length > 0 || builder.parties[0]?.fighter === event.fighter;
  const name = builder.names.name(event.fighter);
  // Damage that gets through is told again, as the points that it costs.
  builder[total > 0 ? "note" : "say"](
    isPlain ? text : t("margin.damage.to", { name, text }),
    undefined,
    dice(sides, faces),
  );
  const rolled = [...faces, ...(plus || faces.length === 0 ? [plus] : [])].join(" + ").replace("+ -", "− ");
  builder.sums.push(
    t(armor === 0 || bypassed ? "margin.sum.fullDamage" : "margin.sum.damage", { rolled, armor, total }),
  );
}

/** The events that happen to one fighter, after a blow or by a ruling. */
export function describeHarm(builder: CardBuilder, event: Harm): void {
  const { names } = builder;
  const { fighter } = event;
  const name = names.name(fighter);
  const passing = event.type === "sinking" || event.type === "bled" || event.type === "rested";
  builder.about(t(passing ? "margin.title.time" : "margin.title.ruling"), fighter);
  if (!builder.ofMany && builder.parties.length < 2 && !builder.parties.some((party) => party.fighter === fighter))
    builder.feature({ fighter, caption: "" });
  const say = (fill: Fill, tone?: Tone, rolled: Die[] = []): void =>
    builder.say(textAbout(names, fighter, `margin.card.${event.type}`, { name, ...fill }), tone, rolled);
  switch (event.type) {
    case "damage":
      return describeDamage(builder, event);
    case "lost": {
      const { stunLost, woundsLost, stun, wounds } = event;
      const force = builder.blows.at(fighter)?.force ?? "light";
      builder.blows.land(fighter, force === "light" && woundsLost > 0 ? "wound" : force);
      if (stunLost)
        builder.say(textAbout(names, fighter, "margin.card.stunLost", { name, count: stunLost, left: stun }), "bad");
      if (woundsLost)
        builder.say(
          counted(names.exact(fighter) ? "margin.card.woundsLost" : "inWords.margin.card.woundsLost", woundsLost, {
            name,
            left: pointsText(wounds),
          }),
          "bad",
        );
      return;
    }
    case "healed": {
      const fill = { points: sum(event.faces) + event.plus, track: t(`margin.track.${event.track}`) };
      return say({ ...fill, left: pointsText(event[event.track]) }, "good", dice(event.sides, event.faces));
    }
    case "worn": {
      const fill = { item: names.item(fighter, event.item), durability: event.durability };
      return builder.note(textAbout(names, fighter, "margin.card.worn", fill));
    }
    case "repaired":
      return say({ item: names.item(fighter, event.item), durability: event.durability });
    case "bleeding":
      builder.blows.land(fighter, "wound");
      return builder.say(counted("margin.card.bleeding", event.bleeds, { name }), "grave");
    case "stanched":
      return builder.say(
        t(event.bleeds ? "margin.card.stanched" : "margin.card.stanchedLast", { name, count: event.bleeds }),
        "good",
      );
    case "bled":
      builder.blows.begin({ at: fighter, means: "bleeding" });
      return say({}, undefined, dice(BLEED_DIE, event.faces));
    case "horrible": {
      const injury = injuryText(names, fighter, event.suggestion);
      builder[event.prompted ? "note" : "say"](
        t("margin.card.suggested", { injury }),
        undefined,
        dice(LOCATIONS.length, [event.locationDie]),
      );
      if (!event.prompted) builder.say(t("margin.card.unprompted", { name }), "even");
      return;
    }
    case "injured": {
      const part = partStruck(bodyOf(names, fighter), event.injury.location, LOCATIONS);
      builder.blows.settle(fighter, INJURIES[event.injury.effect] ?? "deep", part);
      return say({ injury: injuryText(names, fighter, event.injury) }, "grave");
    }
    case "mended":
      return say({ injury: injuryText(names, fighter, event.injury) }, "good");
    case "unaffected":
      return builder.say(t(`margin.card.unaffected.${event.outcome}`, { name }), "even");
    case "reforged":
      return say({ item: names.item(fighter, event.item) }, "good");
    case "dropped":
    case "broke":
      return say({ item: names.item(fighter, event.item) }, "bad");
    case "plight":
      return say({ plight: fightConditionName(event.plight) }, "bad");
    case "told":
      return builder.say(event.text);
    case "footing":
      return builder.say(facts(footingTexts(names, event)) || t("margin.card.footing", { name }));
    case "fell":
      builder.blows.land(fighter, "down");
      return event.stable ? builder.say(t("margin.card.fellStable", { name }), "grave") : say({}, "grave");
    case "knockedOut":
      builder.blows.land(fighter, "down");
      return say({}, "grave");
    case "sinking":
      builder.blows.begin({ at: fighter, means: "bleeding" });
      return say({}, "grave");
    case "stabilised":
    case "woke":
    case "rested":
    case "extraAction":
      return say({}, "good");
  }
}

import type { TurnAction } from "../../../rules/bout/answers.ts";
import type { Event, Trial } from "../../../rules/bout/events.ts";
import { DIE } from "../../../rules/bout/sheet.ts";
import { dice, type CardBuilder } from "../../views/card-builder.ts";
import type { Tone } from "../../views/form.ts";
import { counted, signed, t, type Fill } from "../../lib/words.ts";
import { destinationText } from "../../views/ground.ts";
import { textAbout } from "../../views/in-words.ts";
import { clock } from "../../views/wording.ts";
import { describeExchange, facesOf, noteShift, show, sumUp } from "./describe-exchange.ts";
import { diceText, handText, zoneName } from "./words.ts";

type Of<K extends Event["type"]> = Event & { type: K };

/** The highest level of a wound that is told of as slight, and the lowest of one that is told of as deep. */
const [SLIGHT, DEEP] = [2, 6];

function showTrial(builder: CardBuilder, trial: Trial, won: boolean): void {
  const attribute = t(`bout.attribute.${trial.attribute}`);
  const skill = trial.skill === null ? null : builder.names.skill(trial.fighter, trial.skill);
  noteShift(builder, trial);
  show(builder, trial, skill === null ? attribute : t("bout.card.withSkill", { attribute, skill }), won);
}

/** A use can fall on many, so each roll against it is a line and not a portrait. */
function describeResistance(builder: CardBuilder, { trial, needed, against }: Of<"resistance">): void {
  const { names } = builder;
  if (!names.visible(trial.fighter)) return;
  for (const each of against ? [against, trial] : [trial]) {
    const fill = {
      name: names.name(each.fighter),
      attribute: t(`bout.attribute.${each.attribute}`),
      successes: counted("bout.successes", each.successes),
      needed,
    };
    builder.say(t(each === trial ? "bout.card.resisting" : "bout.card.opposing", fill), undefined, facesOf(each));
    noteShift(builder, each);
    sumUp(builder, each);
  }
}

function describeMove(builder: CardBuilder, fighter: string, move: TurnAction): void {
  const { names } = builder;
  builder.about(t(`bout.action.${move.action}`), fighter);
  // Leaving the fight is told as it is under every ruleset, and an attack or a use has an event of its own.
  if (["flee", "surrender", "attack", "lashOut", "use"].includes(move.action)) return;
  builder.say(
    t(`bout.moved.${move.action}`, {
      name: names.name(fighter),
      weapon: "weapon" in move ? names.item(fighter, move.weapon) : "",
      target: "target" in move ? names.name(move.target) : "",
      where: "to" in move ? destinationText(names, move.to) : "",
      note: "note" in move ? move.note : "",
    }),
  );
}

function describeDamage(builder: CardBuilder, event: Of<"damage">): void {
  const { fighter, successes, defence, armor, level, pulled } = event;
  // A hidden attacker's modifiers stay folded into the weapon's bonus.
  const boost = builder.parties.every((party) => builder.names.visible(party.fighter)) ? (event.boost ?? 0) : 0;
  const fill = { name: builder.names.name(fighter), zone: zoneName(builder.names, fighter, event.zone), level };
  builder.about(t("bout.title.ruling"), fighter);
  const terms = { successes, bonus: signed(event.bonus - boost), boost: signed(boost), defence, armor, level };
  builder.sums.push(t(boost === 0 ? "bout.sum.damage" : "bout.sum.boostedDamage", terms));
  builder.blows.land(fighter, !pulled && level <= 0 ? "harmless" : "hit", event.zone);
  if (pulled) builder.say(t(level > 0 ? "bout.card.pulled" : "bout.card.touched", fill), "even");
  else if (level <= 0) builder.say(t("bout.card.noWound", fill), "even");
}

export function describe(builder: CardBuilder, event: Event): void {
  const { names } = builder;
  const say = (fighter: string, fill: Fill = {}, tone?: Tone, key: string = event.type): void => {
    builder.about(
      t(event.type === "bled" || event.type === "waited" ? "bout.title.time" : "bout.title.ruling"),
      fighter,
    );
    builder.say(textAbout(names, fighter, `bout.card.${key}`, { name: names.name(fighter), ...fill }), tone);
  };
  switch (event.type) {
    case "bids":
      builder.about(t("bout.title.bids"));
      builder.reveals = true;
      for (const { fighter, bid, reserve } of event.bids)
        builder.rows.push({ fighter, text: t("bout.card.bid", { bid, reserve }), dice: dice(DIE, [bid]) });
      return;
    case "refreshed":
      builder.about(t("bout.title.refreshed"));
      return builder.say(t(event.idle ? "bout.card.idle" : "bout.card.refreshed"));
    case "lull":
      return builder.say(t("bout.card.lull"), "even");
    case "acted":
      return describeMove(builder, event.fighter, event.move);
    case "check":
      builder.about(t("bout.deeds.check"));
      showTrial(builder, event.trial, event.success);
      return say(
        event.trial.fighter,
        { needed: counted("bout.successes", event.needed) },
        event.success ? "good" : "even",
        event.success ? "success" : "failure",
      );
    case "contest":
      builder.about(t("bout.deeds.contest"));
      for (const trial of [event.first, event.second]) showTrial(builder, trial, trial.fighter === event.winner);
      return event.winner === null ? builder.say(t("bout.card.drawn"), "even") : say(event.winner);
    case "resistance":
      return describeResistance(builder, event);
    case "harm": {
      const { fighter, faces, tn, successes } = event.thrown;
      const fill = { hand: handText({ dice: faces.length, tn }), successes: counted("bout.successes", successes) };
      builder.about(t("bout.title.ruling"), fighter);
      return builder.say(t("bout.card.harm", fill), undefined, facesOf(event.thrown));
    }
    case "broke":
      return say(event.fighter, { weapon: names.item(event.fighter, event.weapon) }, "bad");
    case "offGuard":
      return say(event.fighter, {}, "bad");
    case "extraTurn":
      return say(event.fighter, {}, "good");
    case "unaffected":
      return say(event.fighter, {}, "even");
    case "damage":
      return describeDamage(builder, event);
    case "wounded": {
      const { level, type, zone } = event.wound;
      builder.blows.land(event.fighter, level <= SLIGHT ? "light" : level < DEEP ? "wound" : "deep", zone);
      const fill = {
        level,
        type: t(`bout.type.${type}`),
        zone: zoneName(names, event.fighter, zone),
        pain: event.pain,
        flow: event.bleeding,
      };
      return event.bleeding > 0 ? say(event.fighter, fill, "grave", "bleeds") : say(event.fighter, fill, "bad");
    }
    case "fell":
      builder.blows.land(event.fighter, "down");
      return say(event.fighter, {}, "grave");
    case "bled":
    case "waited":
      builder.blows.begin({ at: event.fighter, means: "bleeding" });
      return say(event.fighter, { lost: event.bloodLoss, time: clock(event.secondsLeft) }, "grave", "bled");
    case "treated":
      return say(event.fighter, { flow: event.bleeding }, "good", event.bleeding > 0 ? "partlyTreated" : "treated");
    case "healed":
      return say(event.fighter, { pain: event.pain }, "good");
    case "rested":
      return say(event.fighter, { weeks: counted("bout.weeks", event.weeks), pain: event.pain }, "good");
    case "condition":
      return say(event.fighter, {}, undefined, `${event.on ? "begins" : "ends"}.${event.condition}`);
    case "signal":
      builder.about(t(event.wantsTurn ? "bout.deeds.signal" : "bout.deeds.unsignal"), event.fighter);
      return say(event.fighter, {}, undefined, event.wantsTurn ? "signal" : "unsignal");
    case "told":
      builder.about(t("bout.title.ruling"), event.fighter);
      return builder.say(event.text);
    case "dice":
      return say(event.fighter, { pool: diceText(event.pool), reserve: event.reserve });
    case "pair": {
      const holder = event.holder === null ? t("form.nobody") : names.name(event.holder);
      say(event.fighter, { foe: names.name(event.foe), holder });
      if (event.closed) builder.say(t("bout.card.closeIn"));
      return;
    }
    default:
      return describeExchange(builder, event);
  }
}

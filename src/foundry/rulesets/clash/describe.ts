import { STUNTS } from "../../../rules/clash/answers.ts";
import { adjustmentOf } from "../../../rules/clash/checks.ts";
import { needsWeapon } from "../../../rules/clash/effects.ts";
import type { Event, Party } from "../../../rules/clash/events.ts";
import { sum } from "../../../rules/core/dice.ts";
import type { Result } from "../../views/card-blows.ts";
import { dice, type CardBuilder, type Die } from "../../views/card-builder.ts";
import { counted, facts, list, series, signed, t } from "../../lib/words.ts";
import { textAbout } from "../../views/in-words.ts";
import type { Names } from "../../views/names.ts";
import { clock } from "../../views/wording.ts";
import { adjustmentTexts, cardText, poolText, weaponName } from "./words.ts";

type Of<K extends Event["type"]> = Event & { type: K };

function diceOf(party: Party): Die[] {
  return dice(6, party.dice, (_face, index) => index === party.dice.indexOf(Math.max(...party.dice)));
}

function sumOf(names: Names, party: Party): string {
  const [name, pool, top] = [names.name(party.fighter), poolText(names, party), Math.max(...party.dice)];
  return t("clash.sum.throw", { name, pool, top, score: party.score });
}

function show(builder: CardBuilder, party: Party, won: boolean): void {
  const { names } = builder;
  const armed = party.weapon !== null || party.stance === "attack";
  const using = armed ? weaponName(names, party.fighter, party.weapon) : names.skill(party.fighter, party.skill);
  const doing =
    party.stance === "contest" ? using : t("clash.card.caption", { stance: t(`clash.stance.${party.stance}`), using });
  builder.feature({
    fighter: party.fighter,
    caption: series([doing, ...adjustmentTexts(party)]),
    dice: diceOf(party),
    total: party.score,
    won,
  });
  builder.sums.push(sumOf(names, party));
}

function titleOf({ stance }: Party): string {
  if (stance === "attack") return t("clash.title.melee");
  return t(["shoot", "contest", "breakAway"].includes(stance) ? `clash.title.${stance}` : "clash.title.stunt");
}

/** What comes of an attack that loses to one of these stances. */
const DEFENCES: Partial<Record<Party["stance"], Result>> = { guard: "parried", evade: "dodged", block: "blocked" };

/** Notes the blow that this roll was for, if it was for one. */
function strike(builder: CardBuilder, { fighter, stance, weapon }: Party, at: string, result: Result): void {
  if (stance !== "attack" && stance !== "fightBack" && stance !== "shoot") return;
  const how = stance === "shoot" ? ({ means: "missile" } as const) : { melee: true };
  builder.blows.begin({ by: fighter, at, using: weaponName(builder.names, fighter, weapon), ...how });
  builder.blows.land(at, result);
}

function describeContest(builder: CardBuilder, { first, second, winner }: Of<"contest">): void {
  builder.about(titleOf(first));
  for (const party of [first, second]) show(builder, party, party.fighter === winner);
  if (winner === null) {
    strike(builder, first, second.fighter, "tied");
    return builder.note(t("clash.card.tie"), "even");
  }
  const [won, lost] = winner === first.fighter ? [first, second] : [second, first];
  const outcome = STUNTS.some((stunt) => stunt === won.stance) ? "stunt" : won.stance;
  const defence = DEFENCES[won.stance];
  if (defence) strike(builder, lost, won.fighter, defence);
  else strike(builder, won, lost.fighter, "hit");
  builder.note(
    t(`clash.won.${outcome}`, { name: builder.names.name(won.fighter), foe: builder.names.name(lost.fighter) }),
  );
  if (first.score === second.score) builder.sums.push(t("clash.sum.tie"));
}

function describeCheck(builder: CardBuilder, { party, target, success }: Of<"check">): void {
  const { names } = builder;
  builder.about(target === null ? t("clash.deeds.check") : titleOf(party));
  show(builder, party, success);
  builder.sums.push(t("clash.sum.check"));
  const name = names.name(party.fighter);
  if (target === null)
    return builder.say(t(success ? "clash.card.success" : "clash.card.failure", { name }), success ? "good" : "even");
  builder.feature({ fighter: target, caption: t("clash.stance.stand") });
  strike(builder, party, target, success ? "hit" : "missed");
  builder.note(t(success ? "clash.won.attack" : "clash.card.miss", { name, foe: names.name(target) }));
}

/** Each target's roll is a line of its own, since one use can fall on many. */
function describeResistance(builder: CardBuilder, { fighter, party, against }: Of<"resistance">): void {
  const { names } = builder;
  builder.about(t("clash.deeds.check"), fighter);
  for (const each of against ? [against, party] : [party]) {
    if (!names.visible(each.fighter)) continue;
    const total = adjustmentOf(each);
    const skill = [names.skill(each.fighter, each.skill), ...(total ? [signed(total)] : [])].join(" ");
    const fill = { name: names.name(each.fighter), skill, score: each.score };
    builder.say(t(each === party ? "clash.card.resistance" : "clash.card.presses", fill), undefined, diceOf(each));
    builder.sums.push(sumOf(names, each));
  }
  if (!against) builder.sums.push(t("clash.sum.check"));
  else if (against.score === party.score) builder.sums.push(t("clash.sum.tie"));
}

function describeMorale(builder: CardBuilder, event: Of<"morale">): void {
  const seen = event.fighters.filter((id) => builder.names.visible(id));
  const names = list(seen.map((id) => builder.names.name(id)));
  builder.about(t("clash.deeds.morale"), event.fighters[0]);
  if (seen.length === 0) return;
  const causes = list(event.causes.map((cause) => t(`clash.cause.${cause}`)));
  builder.say(
    t(event.holds ? "clash.card.holds" : "clash.card.breaks", { names, causes }),
    event.holds ? undefined : "bad",
    dice(6, event.dice),
  );
  const score = event.modifier ? `${event.score} ${signed(event.modifier)}` : event.score;
  if (event.fighters.every((id) => builder.names.exact(id)))
    builder.sums.push(t("clash.sum.morale", { total: sum(event.dice), score }));
}

function damageSum(names: Names, { fighter, die, bonus, ac, total, fells, kills }: Of<"damage">): string {
  const fill = { die, bonus: bonus ? ` ${signed(bonus)}` : "", ac, total };
  if (fells === undefined || kills === undefined) return t("clash.sum.damage", fill);
  return textAbout(names, fighter, "clash.sum.creatureDamage", { ...fill, fells, kills });
}

function describeRound(builder: CardBuilder, { round, plays }: Of<"revealed">): void {
  builder.about(t("clash.title.round", { round }));
  builder.reveals = true;
  for (const { fighter, card, count, surprise } of plays) {
    const face = surprise ? "!" : count;
    builder.rows.push({
      fighter,
      text: cardText(builder.names, fighter, card),
      dice: face === null ? [] : [{ sides: 6, face, counts: true }],
    });
  }
  if (plays.some(({ surprise }) => surprise)) builder.say(t("clash.card.surprise"));
  else if (plays.every(({ count }) => count === null)) builder.say(t("clash.card.noInitiative"), "even");
}

export function describe(builder: CardBuilder, event: Event): void {
  switch (event.type) {
    case "revealed":
      return describeRound(builder, event);
    case "contest":
      return describeContest(builder, event);
    case "check":
      return describeCheck(builder, event);
    case "morale":
      return describeMorale(builder, event);
    case "strike":
      builder.about(titleOf(event.party));
      show(builder, event.party, false);
      return builder.say(
        t(event.blow.pierces ? "clash.card.piercingStrike" : "clash.card.strike", {
          damage: Math.max(0, event.blow.damageDie + event.blow.bonus),
        }),
        undefined,
        dice(6, [event.blow.damageDie]),
      );
    default:
      return describeOfOne(builder, event);
  }
}

/** The events that happen to one fighter. */
function describeOfOne(builder: CardBuilder, event: Extract<Event, { fighter: string }>): void {
  const { names } = builder;
  const { fighter } = event;
  const name = names.name(fighter);
  const say = (fill = {}, tone?: Parameters<CardBuilder["say"]>[1], faces: number[] = []): void => {
    builder.about(t("clash.title.ruling"), fighter);
    builder.say(textAbout(names, fighter, `clash.card.${event.type}`, { name, ...fill }), tone, dice(6, faces));
  };
  switch (event.type) {
    case "acted":
      builder.about(t(`clash.action.${event.card.action}`));
      return builder.feature({ fighter, caption: cardText(names, fighter, event.card) });
    case "resistance":
      return describeResistance(builder, event);
    case "offGuard":
      return say({}, "bad");
    case "unopposed":
      builder.about(t("clash.title.unopposed"), fighter);
      builder.feature({ fighter: event.target, caption: t("clash.stance.stand") });
      builder.blows.begin({ by: fighter, at: event.target });
      return builder.say(t(`clash.card.${event.why}`, { name, foe: names.name(event.target) }));
    case "fellShort":
      builder.about(t("clash.title.closing"), fighter);
      return builder.say(t("clash.card.fellShort", { name, target: names.name(event.target) }), "even");
    case "strayed":
      builder.about(t("clash.title.shoot"), fighter);
      return builder[event.aimed === event.victim ? "note" : "say"](
        t("clash.card.strayed", { aimed: names.name(event.aimed), victim: names.name(event.victim) }),
        undefined,
        dice(event.among, [event.die]),
      );
    case "received":
      builder.about(t("clash.title.defence"), fighter);
      if (event.party) show(builder, event.party, !event.hit);
      return builder.note(t(event.hit ? "clash.card.isHit" : "clash.card.isMissed", { name, score: event.score }));
    case "damage":
      builder.sums.push(damageSum(names, event));
      builder.blows.expect(fighter, event.total > 1 ? "wound" : "light");
      return say({ damage: Math.max(0, event.total) }, undefined, [event.die]);
    case "wounded":
      builder.blows.land(fighter, builder.blows.at(fighter)?.force ?? "wound");
      return say({ wounds: counted("clash.wounds", event.wounds) }, "bad");
    case "healed":
      return say({ wounds: counted("clash.wounds", event.wounds) }, "good");
    case "fell":
      builder.blows.land(fighter, "down");
      return say(
        { time: counted("clash.minutes", event.minutes) },
        "grave",
        names.exact(fighter) ? [event.minutes] : [],
      );
    case "collapsed":
      builder.blows.land(fighter, "down");
      return say({}, "grave");
    case "furtherAttack":
      if (names.visible(fighter)) builder.note(t("clash.card.furtherAttack", { name, number: event.number }));
      return;
    case "waited":
      return say({ time: clock(event.secondsLeft) }, "grave");
    case "letGo":
      return builder.say(t("clash.card.letGo", { name, weapon: names.item(fighter, event.weapon) }));
    case "stunt":
      builder.about(t("clash.title.ruling"), fighter);
      if (event.weapon === null && needsWeapon(event.stunt))
        return builder.say(t("clash.card.nothingToTake", { name }), "even");
      return builder.say(
        t(`clash.stunted.${event.stunt}`, { name, weapon: weaponName(names, fighter, event.weapon) }),
        "bad",
      );
    case "told":
      return builder.say(event.text);
    case "cost":
      say();
      if (event.text) builder.say(event.text, "grave");
      return;
    case "footing": {
      const states = [
        event.engaged.length > 0
          ? t("clash.tag.engaged", { names: list(event.engaged.map((id) => names.name(id))) })
          : t("clash.tag.disengaged"),
        ...(["prone", "unaware"] as const).filter((status) => event[status]).map((status) => t(`status.${status}`)),
      ];
      return say({ states: facts(states) });
    }
    case "stabilised":
    case "brokeFree":
    case "extraAction":
      return say({}, "good");
    case "unhurt":
      builder.blows.land(fighter, "harmless");
      builder.about(t("clash.title.ruling"), fighter);
      return builder.note(t("clash.card.unhurt", { name }), "even");
    case "unaffected":
    case "interrupted":
    case "declined":
    case "stayed":
      return say({}, "even");
  }
}

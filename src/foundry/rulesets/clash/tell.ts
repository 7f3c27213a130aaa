import type { Event, Party } from "../../../rules/clash/events.ts";
import { sum } from "../../../rules/core/dice.ts";
import { dice, type Telling } from "../../chat/telling.ts";
import { counted, list, signed, t } from "../../words.ts";
import { clock } from "../wording.ts";
import { adjustmentTexts, cardText, poolText, weaponName } from "./words.ts";

type Of<K extends Event["type"]> = Event & { type: K };

function show(telling: Telling, party: Party, won: boolean): void {
  const { names } = telling;
  const top = Math.max(...party.dice);
  const armed = party.weapon !== null || party.stance === "attack";
  const using = armed ? weaponName(names, party.fighter, party.weapon) : names.skill(party.fighter, party.skill);
  const doing =
    party.stance === "contest" ? using : t("clash.card.caption", { stance: t(`clash.stance.${party.stance}`), using });
  telling.feature({
    fighter: party.fighter,
    caption: [doing, ...adjustmentTexts(party)].join(", "),
    dice: dice(6, party.dice, (_face, index) => index === party.dice.indexOf(top)),
    total: party.score,
    won,
  });
  telling.sums.push(
    t("clash.sum.throw", { name: names.name(party.fighter), pool: poolText(names, party), top, score: party.score }),
  );
}

function titleOf({ stance }: Party): string {
  if (stance === "attack") return t("clash.title.melee");
  return t(stance === "shoot" || stance === "contest" ? `clash.title.${stance}` : "clash.title.stunt");
}

function tellContest(telling: Telling, { first, second, winner }: Of<"contest">): void {
  telling.about(titleOf(first));
  for (const party of [first, second]) show(telling, party, party.fighter === winner);
  if (winner === null) return telling.say(t("clash.card.tie"), "even");
  const [won, lost] = winner === first.fighter ? [first, second] : [second, first];
  const outcome = ["attack", "fightBack", "shoot", "guard", "evade", "block", "contest"].includes(won.stance)
    ? won.stance
    : "stunt";
  telling.say(
    t(`clash.won.${outcome}`, { name: telling.names.name(won.fighter), foe: telling.names.name(lost.fighter) }),
  );
  if (first.score === second.score) telling.sums.push(t("clash.sum.tie"));
}

function tellCheck(telling: Telling, { party, target, success }: Of<"check">): void {
  const { names } = telling;
  telling.about(target === null ? t("clash.deeds.check") : titleOf(party));
  show(telling, party, success);
  telling.sums.push(t("clash.sum.check"));
  const name = names.name(party.fighter);
  if (target === null)
    return telling.say(t(success ? "clash.card.success" : "clash.card.failure", { name }), success ? "good" : "even");
  telling.feature({ fighter: target, caption: t("clash.stance.stand") });
  telling.say(t(success ? "clash.won.attack" : "clash.card.miss", { name, foe: names.name(target) }));
}

function tellMorale(telling: Telling, event: Of<"morale">): void {
  const seen = event.fighters.filter((id) => telling.names.visible(id));
  const names = list(seen.map((id) => telling.names.name(id)));
  telling.about(t("clash.deeds.morale"), event.fighters[0]);
  if (seen.length === 0) return;
  const causes = list(event.causes.map((cause) => t(`clash.cause.${cause}`)));
  telling.say(
    t(event.holds ? "clash.card.holds" : "clash.card.breaks", { names, causes }),
    event.holds ? undefined : "bad",
    dice(6, event.dice),
  );
  const score = event.modifier ? `${event.score} ${signed(event.modifier)}` : event.score;
  telling.sums.push(t("clash.sum.morale", { total: sum(event.dice), score }));
}

function tellRound(telling: Telling, { round, plays }: Of<"revealed">): void {
  telling.about(t("clash.title.round", { round }));
  for (const { fighter, card, count, surprise } of plays) {
    const face = surprise ? "!" : count;
    telling.rows.push({
      fighter,
      text: cardText(telling.names, fighter, card),
      dice: face === null ? [] : [{ sides: 6, face, counts: true }],
    });
  }
  if (plays.some(({ surprise }) => surprise)) telling.say(t("clash.card.surprise"));
  else if (plays.every(({ count }) => count === null)) telling.say(t("clash.card.noInitiative"), "even");
}

export function tell(telling: Telling, event: Event): void {
  switch (event.type) {
    case "revealed":
      return tellRound(telling, event);
    case "contest":
      return tellContest(telling, event);
    case "check":
      return tellCheck(telling, event);
    case "morale":
      return tellMorale(telling, event);
    case "strike":
      telling.about(titleOf(event.party));
      show(telling, event.party, false);
      return telling.say(
        t("clash.card.strike", { damage: event.blow.damageDie + event.blow.bonus }),
        undefined,
        dice(6, [event.blow.damageDie]),
      );
    default:
      return tellOfOne(telling, event);
  }
}

/** The events that happen to one fighter. */
function tellOfOne(telling: Telling, event: Extract<Event, { fighter: string }>): void {
  const { names } = telling;
  const { fighter } = event;
  const name = names.name(fighter);
  const say = (fill = {}, tone?: Parameters<Telling["say"]>[1], faces: number[] = []): void => {
    telling.about(t("clash.title.ruling"), fighter);
    telling.say(t(`clash.card.${event.type}`, { name, ...fill }), tone, dice(6, faces));
  };
  switch (event.type) {
    case "acted":
      telling.about(t(`clash.action.${event.card.action}`));
      return telling.feature({ fighter, caption: cardText(names, fighter, event.card) });
    case "unopposed":
      telling.about(t("clash.title.unopposed"), fighter);
      telling.feature({ fighter: event.target, caption: t("clash.stance.stand") });
      return telling.say(t(`clash.card.${event.why}`, { name, foe: names.name(event.target) }));
    case "strayed":
      telling.about(t("clash.title.shoot"), fighter);
      return telling.say(
        t("clash.card.strayed", { aimed: names.name(event.aimed), victim: names.name(event.victim) }),
        undefined,
        dice(event.among, [event.die]),
      );
    case "received":
      telling.about(t("clash.title.defence"), fighter);
      if (event.party) show(telling, event.party, !event.hit);
      return telling.say(t(event.hit ? "clash.card.isHit" : "clash.card.isMissed", { name, score: event.score }));
    case "damage":
      telling.sums.push(t("clash.sum.damage", { ...event, bonus: event.bonus ? ` ${signed(event.bonus)}` : "" }));
      return say({ damage: Math.max(0, event.total) }, undefined, [event.die]);
    case "wounded":
    case "healed":
      return say({ wounds: counted("clash.wounds", event.wounds) }, event.type === "wounded" ? "bad" : "good");
    case "fell":
      return say({ time: counted("clash.minutes", event.minutes) }, "grave", [event.minutes]);
    case "waited":
      return say({ time: clock(event.secondsLeft) }, "grave");
    case "letGo":
      return telling.say(t("clash.card.letGo", { name, weapon: names.item(fighter, event.weapon) }));
    case "stunt":
      telling.about(t("clash.title.ruling"), fighter);
      return telling.say(
        t(`clash.stunted.${event.stunt}`, { name, weapon: weaponName(names, fighter, event.weapon) }),
        "bad",
      );
    case "told":
      return telling.say(event.text);
    case "cost":
      say();
      if (event.text) telling.say(event.text, "grave");
      return;
    case "footing": {
      const states = [
        event.engaged.length > 0
          ? t("clash.tag.engaged", { names: list(event.engaged.map((id) => names.name(id))) })
          : t("clash.tag.disengaged"),
        ...(["prone", "unaware"] as const).filter((status) => event[status]).map((status) => t(`status.${status}`)),
      ];
      return say({ states: states.join(". ") });
    }
    case "stabilised":
    case "brokeFree":
      return say({}, "good");
    case "unhurt":
    case "interrupted":
    case "declined":
      return say({}, "even");
  }
}

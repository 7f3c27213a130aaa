import { sum } from "../../../rules/core/dice.ts";
import type { Technique } from "../../../rules/margin/answers.ts";
import { diceOf, LOWEST_TOTAL } from "../../../rules/margin/checks.ts";
import { BANDS, type Event, type Throw } from "../../../rules/margin/events.ts";
import type { Result } from "../../views/card-blows.ts";
import { dice, type Die, type CardBuilder } from "../../views/card-builder.ts";
import { has, series, t } from "../../lib/words.ts";
import { describeHarm } from "./describe-harm.ts";
import { actionText, adjustmentsOf, declarationText, pointsText, poolText, traitsOf, weaponName } from "./words.ts";

type Of<K extends Event["type"]> = Event & { type: K };

/** How bad a hit in each band is, if its damage gets through. */
const FORCES = { stun: "light", wound: "wound", bleed: "deep", horrible: "deep" } as const;

const DEFENCES: Record<Of<"defended">["defence"]["stance"], Result> = {
  helpless: "missed",
  undefended: "missed",
  dodge: "dodged",
  totalDefence: "dodged",
  parry: "parried",
};

function facesOf({ die, plus, faces, plusFaces }: Throw): Die[] {
  const rolled = [...faces, ...plusFaces];
  return [...diceOf(die), ...diceOf(plus?.die ?? 0)].flatMap((sides, place) =>
    dice(sides, rolled.slice(place, place + 1)),
  );
}

function addUp({ names, sums }: CardBuilder, thrown: Throw): void {
  const faces = [...thrown.faces, ...thrown.plusFaces].join(" + ");
  sums.push(
    t("margin.sum.throw", {
      name: names.name(thrown.fighter),
      pool: poolText(names, thrown),
      faces,
      total: thrown.total,
    }),
  );
}

function show(builder: CardBuilder, thrown: Throw, won: boolean, what?: string): void {
  const traits = traitsOf(builder.names, thrown).map(({ name }) => name);
  const caption = series([what ?? traits.join(" + "), ...adjustmentsOf(thrown)]);
  builder.feature({ fighter: thrown.fighter, caption, dice: facesOf(thrown), total: thrown.total, won });
  addUp(builder, thrown);
}

function describeRound(builder: CardBuilder, { round, plays }: Of<"revealed">): void {
  builder.about(t("margin.title.round", { round }));
  builder.reveals = true;
  for (const { fighter, declaration, initiative, shot = false } of plays) {
    const { total } = initiative;
    const doing = declarationText(builder.names, fighter, declaration, shot);
    const rolled = series([t("margin.card.initiative", { total }), ...adjustmentsOf(initiative)]);
    const aside = t("margin.card.rolled", { rolled });
    builder.rows.push({ fighter, text: doing, dice: facesOf(initiative), total, aside });
  }
}

function describeAttack(builder: CardBuilder, { throw: thrown, weapon, style }: Technique & { throw: Throw }): void {
  builder.about(t(`margin.title.${style}`));
  show(builder, thrown, false, weaponName(builder.names, thrown.fighter, weapon));
}

function describeDefence(
  builder: CardBuilder,
  { fighter, against, defence, throw: thrown, margin, band }: Of<"defended">,
): void {
  const { names } = builder;
  builder.about(t("margin.title.defence"));
  for (const attacker of builder.parties) attacker.won = band !== "miss";
  const stance = t(`margin.defence.${defence.stance}`, {
    item: "item" in defence ? names.item(fighter, defence.item) : "",
  });
  if (thrown) show(builder, thrown, band === "miss", stance);
  else builder.feature({ fighter, caption: stance, total: LOWEST_TOTAL });
  builder.strip = BANDS.map((each) => ({
    label: t(`margin.strip.${each}`),
    reached: each === band,
  }));
  const fill = { name: names.name(fighter), margin: pointsText(margin) };
  if (band !== "miss") builder.blows.expect(fighter, FORCES[band]);
  builder.blows.land(fighter, band === "miss" ? DEFENCES[defence.stance] : "hit");
  builder.note(t(`margin.outcome.${band}`, fill), band === "miss" ? "even" : undefined);
  builder.sums.push(t("margin.sum.margin", { ...fill, against, defence: against - margin }));
}

function describeCheck(builder: CardBuilder, { purpose, throw: thrown, difficulty, success }: Of<"check">): void {
  const fill = { name: builder.names.name(thrown.fighter), total: thrown.total, difficulty };
  const text = t(`margin.checked.${purpose}.${success ? "pass" : "fail"}`, fill);
  if (purpose === "stayConscious") {
    // It follows a blow, whose rolls keep the top of the card.
    builder.about(t("margin.title.time"), thrown.fighter);
    builder.say(text, undefined, facesOf(thrown));
    return addUp(builder, thrown);
  }
  builder.about(t("margin.deeds.check"));
  show(builder, thrown, success);
  builder.say(text, success ? "good" : "even");
}

function describeCast(
  builder: CardBuilder,
  { spell, throw: thrown, difficulty, disturbed, success }: Of<"cast">,
): void {
  const { names } = builder;
  const { fighter } = thrown;
  builder.about(t("margin.action.cast"));
  show(builder, thrown, success, names.item(fighter, spell));
  if (disturbed) builder.note(t("margin.card.disturbed", { disturbed }), "bad");
  const fill = { difficulty: difficulty + disturbed };
  if (success) builder.note(t("margin.card.cast", fill), "good");
  else builder.say(t("margin.card.miscast", fill), "even");
}

/** Several fighters may resist on one card, so each roll is a line of it. */
function describeResistance(builder: CardBuilder, { throw: thrown, against, difficulty }: Of<"resistance">): void {
  const { names } = builder;
  if (against) {
    const fill = { name: names.name(against.fighter), total: against.total };
    builder.say(t("margin.card.contests", fill), undefined, facesOf(against));
    addUp(builder, against);
  }
  const fill = { name: names.name(thrown.fighter), total: thrown.total, difficulty };
  builder.say(t("margin.card.resistance", fill), undefined, facesOf(thrown));
  addUp(builder, thrown);
}

/** A refusal tells someone at a form what to do instead, so a card has words of its own for why an action was lost. */
function lapseText(name: string, reason: string): string {
  const why = has(`margin.lapse.${reason}`) ? t(`margin.lapse.${reason}`) : "";
  return t("margin.card.lapsed", { name, why }).trim();
}

export function describe(builder: CardBuilder, event: Event): void {
  const { names } = builder;
  const rolled = event.type === "check" || event.type === "resistance";
  const subject = rolled ? event.throw.fighter : "fighter" in event ? event.fighter : null;
  if (subject !== null && event.type !== "defended" && builder.omits(subject)) return;
  switch (event.type) {
    case "roundEnded":
      builder.ofMany = true;
      return builder.about(t("margin.title.roundEnd", { round: event.round }));
    case "revealed":
      return describeRound(builder, event);
    case "attack": {
      const by = event.throw.fighter;
      builder.blows.begin({ by, at: event.target, using: weaponName(names, by, event.weapon) });
      return describeAttack(builder, event);
    }
    case "strike": {
      const { sides, faces } = event.blow.damage;
      describeAttack(builder, event);
      return builder.say(
        t("margin.card.strike", { damage: Math.max(0, sum(faces) + (event.blow.plus ?? 0)) }),
        undefined,
        dice(sides, faces),
      );
    }
    case "defended":
      return describeDefence(builder, event);
    case "check":
      return describeCheck(builder, event);
    case "cast":
      return describeCast(builder, event);
    case "resistance":
      return describeResistance(builder, event);
    case "contest":
      builder.about(t("margin.deeds.contest"));
      for (const thrown of [event.first, event.second]) show(builder, thrown, thrown.fighter === event.winner);
      return builder.say(t("margin.card.won", { name: names.name(event.winner) }));
    case "acted":
      builder.about(t(`margin.action.${event.deed.action}`), event.fighter);
      return builder.say(actionText(names, event.fighter, event.deed));
    case "lapsed":
      builder.about(
        t(event.reason === "fellShort" ? "margin.title.charge" : `margin.action.${event.deed.action}`),
        event.fighter,
      );
      return builder.say(lapseText(names.name(event.fighter), event.reason), "even");
    default:
      return describeHarm(builder, event);
  }
}

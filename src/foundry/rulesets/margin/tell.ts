import { sum } from "../../../rules/core/dice.ts";
import type { Technique } from "../../../rules/margin/answers.ts";
import { diceOf, LOWEST_TOTAL } from "../../../rules/margin/checks.ts";
import { BANDS, type Event, type Throw } from "../../../rules/margin/events.ts";
import { dice, type Die, type Telling } from "../../chat/telling.ts";
import { explain, t } from "../../words.ts";
import { tellHarm } from "./tell-harm.ts";
import { actionText, adjustmentsOf, declarationText, pointsText, poolText, traitsOf, weaponName } from "./words.ts";

type Of<K extends Event["type"]> = Event & { type: K };

function facesOf({ die, plus, faces, plusFaces }: Throw): Die[] {
  const rolled = [...faces, ...plusFaces];
  return [...diceOf(die), ...diceOf(plus?.die ?? 0)].flatMap((sides, place) =>
    dice(sides, rolled.slice(place, place + 1)),
  );
}

function addUp({ names, sums }: Telling, thrown: Throw): void {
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

function show(telling: Telling, thrown: Throw, won: boolean, what?: string): void {
  const traits = traitsOf(telling.names, thrown).map(({ name }) => name);
  const caption = [what ?? traits.join(" + "), ...adjustmentsOf(thrown)].join(", ");
  telling.feature({ fighter: thrown.fighter, caption, dice: facesOf(thrown), total: thrown.total, won });
  addUp(telling, thrown);
}

function tellRound(telling: Telling, { round, plays }: Of<"revealed">): void {
  telling.about(t("margin.title.round", { round }));
  for (const { fighter, declaration, initiative } of plays) {
    const { total } = initiative;
    const doing = declarationText(telling.names, fighter, declaration);
    const rolled = [t("margin.card.initiative", { total }), ...adjustmentsOf(initiative)].join(", ");
    telling.rows.push({ fighter, text: t("margin.card.play", { doing, rolled }), dice: facesOf(initiative) });
  }
}

function tellAttack(telling: Telling, { throw: thrown, weapon, style }: Technique & { throw: Throw }): void {
  telling.about(t(`margin.title.${style}`));
  show(telling, thrown, false, weaponName(telling.names, thrown.fighter, weapon));
}

function tellDefence(
  telling: Telling,
  { fighter, against, defence, throw: thrown, margin, band }: Of<"defended">,
): void {
  const { names } = telling;
  telling.about(t("margin.title.defence"));
  for (const attacker of telling.parties) attacker.won = band !== "miss";
  const stance = t(`margin.defence.${defence.stance}`, {
    item: "item" in defence ? names.item(fighter, defence.item) : "",
  });
  if (thrown) show(telling, thrown, band === "miss", stance);
  else telling.feature({ fighter, caption: stance, total: LOWEST_TOTAL });
  telling.strip = BANDS.map((each) => ({
    label: t(`margin.strip.${each}`),
    reached: each === band,
  }));
  const fill = { name: names.name(fighter), margin: pointsText(margin) };
  telling.say(t(`margin.outcome.${band}`, fill), band === "miss" ? "even" : undefined);
  telling.sums.push(t("margin.sum.margin", { ...fill, against, defence: against - margin }));
}

function tellCheck(telling: Telling, { purpose, throw: thrown, difficulty, success }: Of<"check">): void {
  const fill = { name: telling.names.name(thrown.fighter), total: thrown.total, difficulty };
  const text = t(`margin.checked.${purpose}.${success ? "pass" : "fail"}`, fill);
  if (purpose === "stayConscious") {
    // It follows a blow, whose rolls keep the top of the card.
    telling.about(t("margin.title.time"), thrown.fighter);
    telling.say(text, undefined, facesOf(thrown));
    return addUp(telling, thrown);
  }
  telling.about(t("margin.deeds.check"));
  show(telling, thrown, success);
  telling.say(text, success ? "good" : "even");
}

function tellCast(telling: Telling, { spell, throw: thrown, difficulty, disturbed, success }: Of<"cast">): void {
  const { names } = telling;
  const { fighter } = thrown;
  telling.about(t("margin.action.cast"));
  show(telling, thrown, success, names.item(fighter, spell));
  if (disturbed) telling.say(t("margin.card.disturbed", { disturbed }), "bad");
  telling.say(
    t(success ? "margin.card.cast" : "margin.card.miscast", { difficulty: difficulty + disturbed }),
    success ? "good" : "even",
  );
}

export function tell(telling: Telling, event: Event): void {
  const { names } = telling;
  const subject = event.type === "check" ? event.throw.fighter : "fighter" in event ? event.fighter : null;
  if (telling.ofMany && subject !== null && !names.visible(subject)) return;
  switch (event.type) {
    case "roundEnded":
      telling.ofMany = true;
      return telling.about(t("margin.title.roundEnd", { round: event.round }));
    case "revealed":
      return tellRound(telling, event);
    case "attack":
      return tellAttack(telling, event);
    case "strike": {
      const { sides, faces } = event.blow.damage;
      tellAttack(telling, event);
      return telling.say(t("margin.card.strike", { damage: sum(faces) }), undefined, dice(sides, faces));
    }
    case "defended":
      return tellDefence(telling, event);
    case "check":
      return tellCheck(telling, event);
    case "cast":
      return tellCast(telling, event);
    case "contest":
      telling.about(t("margin.deeds.contest"));
      for (const thrown of [event.first, event.second]) show(telling, thrown, thrown.fighter === event.winner);
      return telling.say(t("margin.card.won", { name: names.name(event.winner) }));
    case "acted":
      telling.about(t(`margin.action.${event.deed.action}`), event.fighter);
      return telling.say(actionText(names, event.fighter, event.deed));
    case "lapsed":
      telling.about(t(`margin.action.${event.deed.action}`), event.fighter);
      return telling.say(
        t("margin.card.lapsed", { name: names.name(event.fighter), why: explain(event, "margin") }),
        "even",
      );
    default:
      return tellHarm(telling, event);
  }
}

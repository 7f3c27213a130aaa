import type { Answer, AnswerOf } from "../../../rules/bout/answers.ts";
import { chancePerDie } from "../../../rules/bout/checks.ts";
import { canDefend, defenceFrom, guardsOf, meansOfGuard, type Defence } from "../../../rules/bout/defences.ts";
import { oddsOf } from "../../../rules/bout/chances.ts";
import { orderedAnswer, orderedDefence } from "../../../rules/bout/orders.ts";
import { diceLeft } from "../../../rules/bout/pools.ts";
import { mostSeizeBid, SEIZE_COST } from "../../../rules/bout/seize.ts";
import { DEFAULT_ORDERS } from "../../../rules/bout/sheet.ts";
import { isShot, type Attack } from "../../../rules/bout/state.ts";
import type { Bout, Prompt, Scene } from "../../../rules/bout/types.ts";
import type { Ask } from "../../views/ask.ts";
import type { Choice, Form } from "../../views/form.ts";
import { counted, t } from "../../lib/words.ts";
import { hitChanceText } from "../../views/in-words.ts";
import { wordOptions } from "../../views/options.ts";
import { modifierNotes } from "../../views/uses.ts";
import type { ViewContext } from "../../views/view.ts";
import { applicable } from "../../views/wording.ts";
import { defenceBar, harmBars } from "./odds.ts";
import { askWager, outlay, type Wager } from "./wager.ts";
import { attackText, diceText, guardName, handText } from "./words.ts";

type Drafted = Omit<Form<Answer>, "sentence">;

/** Each defence that `total` dice can pay for, with the likeliest to stop a blow first. */
export function defencesFor(scene: Scene, id: string, total: number, modifier: number, shot: boolean): Defence[] {
  const affordable = guardsOf(scene, id, shot).filter(({ cost }) => cost < total);
  const defences = affordable.flatMap(
    ({ guard, cost }) => defenceFrom(scene, id, { guard, dice: total - cost, modifier }) ?? [],
  );
  // Enter never picks a manoeuvre: only a person can tell when one is worth it.
  const worth = (defence: Defence): number =>
    defence.guard.kind === "manoeuvre" ? 0 : defence.dice * chancePerDie(defence.tn);
  return defences.toSorted((a, b) => worth(b) - worth(a));
}

/** The modifiers to these defences, and to the armour behind them. */
export function defenceNotes(context: ViewContext<Bout>, id: string, defences: readonly Defence[]): string[] {
  const notes = defences.flatMap(({ guard }) =>
    modifierNotes(context, id, ["defence"], meansOfGuard(context.scene, id, guard)),
  );
  return [...new Set(notes), ...modifierNotes(context, id, ["armor"])];
}

export function defendForm(context: ViewContext<Bout>, prompt: Prompt & { kind: "defend" }, ask: Ask): Form<Answer> {
  const { attack, maySeize } = prompt;
  const ways = wordOptions("bout.way", ["defend", "seize"]);
  const seizing = maySeize && ask.chips("way", t("form.action"), ways) === "seize";
  return { sentence: attackText(context, attack), ...(seizing ? seizeDraft : guardDraft)(context, attack, ask) };
}

function wagerOf(scene: Scene, id: string, answer: AnswerOf<"defend"> | null): Wager {
  const defence = answer && defenceFrom(scene, id, answer);
  return defence ? { total: defence.dice + defence.cost, reserve: answer.reserve } : { total: 0, reserve: 0 };
}

/** What a defender should know of a creature's attack before they spend their dice. */
function threatNotes(context: ViewContext<Bout>, attack: Attack): string[] {
  const { flurry } = context.scene.fight.state;
  const coming = flurry?.fighter === attack.fighter && context.visible(attack.fighter) ? flurry.targets.length : 0;
  return applicable(
    attack.ignoresArmor && t("bout.form.ignoresArmor"),
    coming > 0 && counted("bout.form.moreToCome", coming),
  );
}

function guardDraft(context: ViewContext<Bout>, attack: Attack, ask: Ask): Drafted {
  const { scene } = context;
  const id = attack.target;
  const nothing = {
    label: t("bout.guard.nothing"),
    hint: hitChanceText(context, oddsOf(attack, null).win),
    answer: { type: "nothing" },
  } as const;
  const shot = isShot(attack);
  if (!canDefend(scene, id, shot)) return { choices: [nothing] };
  const wager = askWager(scene, ask, id, "defend", wagerOf(scene, id, orderedDefence(scene, attack)));
  const modifier = ask.modifier();
  const defences = defencesFor(scene, id, wager.total, modifier, shot);
  const [likely = null] = defences;
  const inSeize = scene.fight.state.exchange?.stage !== "declared";
  const name = ({ guard }: Defence): string => guardName(context, id, guard, shot);
  const { notes, warnings } = likely ? outlay(scene, id, wager) : { notes: [], warnings: [t("bout.form.noDice")] };
  return {
    notes: [...notes, ...threatNotes(context, attack), ...defenceNotes(context, id, defences)],
    warnings,
    odds: [
      ...defences.map((defence) => defenceBar(name(defence), attack, defence, inSeize)),
      ...harmBars(context, t("bout.odds.harm", { answer: likely ? name(likely) : nothing.label }), attack, likely),
    ],
    choices: [
      ...defences.map((defence) => ({
        label: name(defence),
        hint: handText(defence),
        answer: { type: "defend", guard: defence.guard, dice: defence.dice, reserve: wager.reserve, modifier } as const,
      })),
      nothing,
      ...(likely ? [] : lastResort(context, attack)),
    ],
  };
}

/** A player's reserve is never filled in for them, so with an empty pool it is offered on a button of its own. */
function lastResort(context: ViewContext<Bout>, attack: Attack): Choice<Answer>[] {
  const answer = orderedDefence(context.scene, attack, DEFAULT_ORDERS);
  const defence = answer && answer.reserve > 0 && defenceFrom(context.scene, attack.target, answer);
  if (!defence) return [];
  const label = t("bout.form.fromReserve", {
    guard: guardName(context, attack.target, answer.guard, isShot(attack)),
    count: answer.reserve,
  });
  return [{ label, hint: hitChanceText(context, oddsOf(attack, defence).win), answer }];
}

function seizeDraft(context: ViewContext<Bout>, attack: Attack, ask: Ask): Drafted {
  const { scene } = context;
  const id = attack.target;
  const theirs = diceLeft(scene, attack.fighter);
  const most = mostSeizeBid(scene, attack);
  const wager = askWager(scene, ask, id, "seize", { total: SEIZE_COST + Math.min(most, theirs + 1), reserve: 0 });
  const bid = wager.total - SEIZE_COST;
  if (bid < 1) return { warnings: [t("bout.form.tooFew", { dice: diceText(SEIZE_COST + 1) })], choices: [] };
  const foe = { name: context.name(attack.fighter), dice: diceText(theirs) };
  return {
    notes: [t(bid > theirs ? "bout.form.unmatched" : "bout.form.matchable", foe)],
    warnings: [t("bout.form.noDefence")],
    odds: harmBars(context, t("bout.odds.ifLands"), attack, null),
    choices: [
      {
        label: t("bout.form.bid", { bid }),
        hint: t("bout.form.seizeHint", { cost: SEIZE_COST, dice: diceText(Math.max(0, most - bid + 1)) }),
        answer: { type: "seize", bid, reserve: wager.reserve },
      },
    ],
  };
}

export function outbidForm(context: ViewContext<Bout>, prompt: Prompt & { kind: "outbid" }, ask: Ask): Form<Answer> {
  const { scene } = context;
  const { fighter, seizer, bid } = prompt;
  const ordered = orderedAnswer(scene, prompt);
  const reserve = ordered.type === "outbid" ? ordered.reserve : 0;
  const wager = askWager(scene, ask, fighter, "outbid", { total: bid, reserve });
  const sentence = t("bout.ask.outbid", { name: context.name(seizer), bid });
  const yielded = { label: t("bout.form.letThem"), answer: { type: "outbid", bid: 0, reserve: 0 } } as const;
  // A bid that falls short would only throw dice away.
  if (wager.total < bid)
    return { sentence, notes: [t("bout.form.tooFew", { dice: diceText(bid) })], choices: [yielded] };
  const answer = { type: "outbid", bid: wager.total, reserve: wager.reserve } as const;
  return {
    sentence,
    ...outlay(scene, fighter, wager),
    choices: [{ label: t("bout.form.bid", { bid: wager.total }), answer }, yielded],
  };
}

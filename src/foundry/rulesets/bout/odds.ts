import type { Hand } from "../../../rules/bout/checks.ts";
import { defenceFrom, type Defence } from "../../../rules/bout/defences.ts";
import { chanceToPass, oddsOf } from "../../../rules/bout/chances.ts";
import { chanceToPrevail, harmOdds } from "../../../rules/bout/odds.ts";
import { orderedDefence, utmostDefence } from "../../../rules/bout/orders.ts";
import { isOutsideInitiative, type Attack } from "../../../rules/bout/state.ts";
import { canWound } from "../../../rules/bout/techniques.ts";
import type { Bout } from "../../../rules/bout/types.ts";
import type { OddsBar, Tone } from "../../views/form.ts";
import { t } from "../../lib/words.ts";
import { textAbout } from "../../views/in-words.ts";
import type { ViewContext } from "../../views/view.ts";
import { handText } from "./words.ts";

function bar(label: string, ...parts: [word: string, chance: number, tone: Tone][]): OddsBar {
  return { label, parts: parts.map(([word, chance, tone]) => ({ label: t(`bout.odds.${word}`), chance, tone })) };
}

export function passBar(hand: Hand, needed: number): OddsBar {
  const pass = chanceToPass(hand, needed);
  return bar(handText(hand), ["pass", pass, "good"], ["fail", 1 - pass, "bad"]);
}

export function contestBar(first: Hand, second: Hand): OddsBar {
  const { win, tie, lose } = oddsOf(first, second);
  return bar(t("bout.deeds.contest"), ["win", win, "good"], ["tie", tie, "even"], ["lose", lose, "bad"]);
}

/** What an attack would do to its target against this defence. Nobody is harmed in practice. */
export function harmBars({ scene }: ViewContext<Bout>, label: string, attack: Attack, defence: Hand | null): OddsBar[] {
  if (attack.technique && !canWound(attack)) {
    const works = chanceToPrevail(attack, defence);
    return [
      bar(
        t(`bout.technique.${attack.technique}.name`),
        ["fail", 1 - works, "even"],
        [`prevails.${attack.technique}`, works, "bad"],
      ),
    ];
  }
  if (scene.fight.practice) return [];
  const { nothing, wound, down, dead } = harmOdds(scene, attack, defence);
  return [
    bar(label, ["unhurt", nothing, "even"], ["wound", wound, "bad"], ["down", down, "grave"], ["dead", dead, "fatal"]),
  ];
}

/** In a seize it is damage that settles the initiative, so a winning defence only stops the blow. */
export function defenceBar(label: string, attack: Attack, defence: Defence, inSeize: boolean): OddsBar {
  const { win, tie, lose } = oddsOf(attack, defence);
  const won = defence.takesInitiative && !inSeize && !isOutsideInitiative(attack) ? "takeInitiative" : "stopped";
  return bar(label, [won, lose, "good"], ["tie", tie, "even"], ["areHit", win, "grave"]);
}

/** The defence is not chosen yet, so an attack is weighed against the likely one and the strongest. */
export function attackBars(context: ViewContext<Bout>, attack: Attack, inSeize: boolean): OddsBar[] {
  const { scene } = context;
  const [likely = null, utmost = null] = [orderedDefence(scene, attack), utmostDefence(scene, attack)].map(
    (draft) => draft && defenceFrom(scene, attack.target, draft),
  );
  const against = (which: "likely" | "utmost", defence: Defence | null): OddsBar => {
    const { win, tie, lose } = oddsOf(attack, defence);
    return bar(
      textAbout(context, attack.target, `bout.odds.${which}`, {
        defence: defence ? handText(defence) : t("bout.odds.noDefence"),
      }),
      ["hit", win, "good"],
      ["tie", tie, "even"],
      [inSeize || isOutsideInitiative(attack) ? "stopped" : "loseInitiative", lose, "grave"],
    );
  };
  const differ = utmost?.dice !== likely?.dice || utmost?.tn !== likely?.tn;
  return [
    against("likely", likely),
    ...(differ ? [against("utmost", utmost)] : []),
    ...harmBars(context, t("bout.odds.likelyHarm"), attack, likely),
  ];
}

import type { Card, CardOf } from "../../../rules/clash/answers.ts";
import { isAtHand, isStanding, meleeWeapon, standing, weaponInHand } from "../../../rules/clash/battlefield.ts";
import { adjustmentOf, type Contest, type Effort } from "../../../rules/clash/checks.ts";
import { damageBonus } from "../../../rules/clash/fighter.ts";
import { canGetTo } from "../../../rules/clash/ground-tactics.ts";
import { attackEffort, defenceEffort, meleeContest, meleeTerms } from "../../../rules/clash/melee.ts";
import { inLineOfFire, shotEffort } from "../../../rules/clash/missiles.ts";
import { breakAwayContest } from "../../../rules/clash/moves.ts";
import { chanceToBeShot, chanceToPass, harmOdds, oddsOf, safestDefence } from "../../../rules/clash/odds.ts";
import type { Clash } from "../../../rules/clash/types.ts";
import { areFoes, fighterOf, footingOf } from "../../../rules/core/scene.ts";
import type { OddsBar } from "../../views/form.ts";
import { t } from "../../lib/words.ts";
import type { ViewContext } from "../../views/view.ts";
import { poolText } from "./words.ts";

export interface Outlook {
  odds: OddsBar[];
  notes: string[];
  warnings: string[];
}

export function passBar(label: string, chance: number, words: "hit" | "check" = "hit"): OddsBar {
  return {
    label,
    parts: [
      { label: t(`clash.odds.${words}.yes`), chance, tone: "good" },
      { label: t(`clash.odds.${words}.no`), chance: 1 - chance, tone: "even" },
    ],
  };
}

export function contestBar({ scene }: ViewContext<Clash>, label: string, terms: Contest): OddsBar {
  const { win, tie, lose } = oddsOf(scene, terms);
  const risky = !["guard", "evade", "hinder"].includes(terms.second.stance);
  return {
    label,
    parts: [
      { label: t("clash.odds.win"), chance: win, tone: "good" },
      { label: t("clash.odds.tie"), chance: tie, tone: "even" },
      { label: t("clash.odds.lose"), chance: lose, tone: risky ? "grave" : "bad" },
    ],
  };
}

export function harmBar(context: ViewContext<Clash>, target: string, bonus: number): OddsBar {
  const { nothing, wound, down, dead } = harmOdds(fighterOf(context.scene, target), bonus);
  return {
    label: t("clash.odds.onHit"),
    parts: [
      { label: t("clash.harm.nothing"), chance: nothing, tone: "even" },
      { label: t("clash.harm.wound"), chance: wound, tone: "bad" },
      { label: t("clash.harm.down"), chance: down, tone: "grave" },
      { label: t("clash.harm.dead"), chance: dead, tone: "fatal" },
    ],
  };
}

/** A card being redrafted replaces the revealed one, whose modifier the rules would otherwise still count. */
function extraModifier({ scene }: ViewContext<Clash>, id: string, modifier: number): number {
  return modifier - (footingOf(scene, id).play?.card.modifier ?? 0);
}

/** What the attack would come to if every armed foe in sight who can get there went for its maker. Empty if that is no worse. */
function gangBars(context: ViewContext<Clash>, id: string, card: CardOf<"melee" | "stunt">, attack: Effort): OddsBar[] {
  const { scene } = context;
  // Someone who has to close will be standing by the target.
  const there = isAtHand(scene, id, card.target) ? id : card.target;
  const armed = standing(scene).filter(
    (other) =>
      context.visible(other) &&
      areFoes(scene, id, other) &&
      meleeWeapon(scene, other) &&
      (other === there || canGetTo(scene, other, there)),
  );
  const count = Math.min(armed.length, scene.fight.state.crowd);
  const pressed = attackEffort(scene, id, card, extraModifier(context, id, card.modifier), count);
  if (pressed.count >= attack.count && adjustmentOf(pressed) >= adjustmentOf(attack)) return [];
  const terms = meleeTerms(pressed, defenceEffort(scene, card.target, id, true));
  return [contestBar(context, t("clash.odds.gangedUp", { count }), terms)];
}

/** The odds of an attack as drafted. While cards are sealed, they are given for each thing that the target might do. */
export function meleeOutlook(context: ViewContext<Clash>, id: string, card: CardOf<"melee" | "stunt">): Outlook {
  const { scene } = context;
  const { target } = card;
  if (card.action === "stunt" && card.stunt === "custom")
    return { odds: [], notes: [t("clash.odds.custom")], warnings: [] };
  const attack = attackEffort(scene, id, card, extraModifier(context, id, card.modifier));
  const odds: OddsBar[] = [];
  if (!isStanding(scene, target)) odds.push(passBar(t("clash.odds.helpless"), 1));
  else if (footingOf(scene, target).unaware) odds.push(passBar(t("clash.odds.unaware"), chanceToPass(attack)));
  else {
    const defences =
      scene.fight.state.phase === "count"
        ? [meleeContest(scene, id, card).second]
        : (meleeWeapon(scene, target) ? [true, false] : [false]).map((hitsBack) =>
            defenceEffort(scene, target, id, hitsBack),
          );
    for (const defence of defences) {
      const stance = defence.stance === "guard" || defence.stance === "evade" ? defence.stance : "fightBack";
      odds.push(contestBar(context, t(`clash.odds.if.${stance}`), meleeTerms(attack, defence)));
    }
    if (scene.fight.state.phase === "declare") odds.push(...gangBars(context, id, card, attack));
  }
  if (card.action === "melee")
    odds.push(harmBar(context, target, damageBonus(weaponInHand(scene, id, card.weapon), false)));
  return { odds, notes: [poolText(context, attack)], warnings: [] };
}

/** Empty unless the card has to get its writer out of a melee first. */
export function breakAwayOdds(context: ViewContext<Clash>, id: string, card: Card): OddsBar[] {
  const terms = breakAwayContest(context.scene, id, card, extraModifier(context, id, card.modifier));
  return terms ? [contestBar(context, t("clash.odds.breakAway"), terms)] : [];
}

export function shotOutlook(context: ViewContext<Clash>, id: string, card: CardOf<"shoot">): Outlook {
  const { scene } = context;
  const shot = shotEffort(scene, id, card.weapon, card.target, extraModifier(context, id, card.modifier));
  const melee = inLineOfFire(scene, id, card);
  const defence = safestDefence(scene, shot, card.target);
  const chance = chanceToBeShot(scene, shot, card.target, defence) / melee.length;
  return {
    odds: [passBar(t(`clash.odds.if.${defence}`), chance), harmBar(context, card.target, 0)],
    notes: [poolText(context, shot)],
    warnings: melee.length > 1 ? [t("clash.odds.intoMelee", { count: melee.length })] : [],
  };
}

import type { Card, CardOf } from "../../../rules/clash/answers.ts";
import { isAtHand, isStanding, meleeWeapon, roomAround, standing, troubles } from "../../../rules/clash/battlefield.ts";
import { adjustmentOf, type Contest } from "../../../rules/clash/checks.ts";
import { furtherAttacks } from "../../../rules/clash/further-attacks.ts";
import { canGetTo } from "../../../rules/clash/ground-tactics.ts";
import { attackEffort, defenceEffort, meleeContest, meleeTerms } from "../../../rules/clash/melee.ts";
import { inLineOfFire, shotDefence, shotEffort } from "../../../rules/clash/missiles.ts";
import { bonusOf, isPiercing, meansOf, type Effort } from "../../../rules/clash/modifiers.ts";
import { breakAwayContest } from "../../../rules/clash/moves.ts";
import { chanceToBeShot, chanceToPass, harmOdds, oddsOf, safestDefence } from "../../../rules/clash/odds.ts";
import type { Clash } from "../../../rules/clash/types.ts";
import { areFoes, fighterOf, footingOf } from "../../../rules/core/scene.ts";
import type { OddsBar } from "../../views/form.ts";
import { t } from "../../lib/words.ts";
import { modifierNotes, riderNotes } from "../../views/uses.ts";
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

export function harmBar(context: ViewContext<Clash>, target: string, bonus: number, pierces = false): OddsBar {
  const { nothing, wound, down, dead } = harmOdds(fighterOf(context.scene, target), bonus, pierces);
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

/** What a hit with this attack would do. */
export function blowBar(context: ViewContext<Clash>, attack: Effort, target: string): OddsBar {
  return harmBar(context, target, bonusOf(context.scene, attack), isPiercing(context.scene, attack));
}

/** The modifiers that have been counted in these rolls. */
export function rollNotes(context: ViewContext<Clash>, ...rolls: Effort[]): string[] {
  const notes = rolls.flatMap((roll) =>
    modifierNotes(context, roll.fighter, roll.counted ?? [], meansOf(context.scene, roll)),
  );
  return [...new Set(notes)];
}

/** The modifiers to the damage of this attack, and the uses that it may set off. */
function hitNotes(context: ViewContext<Clash>, attack: Effort, target: string): string[] {
  const means = meansOf(context.scene, attack);
  return [
    ...modifierNotes(context, attack.fighter, ["damage"], means),
    ...(isPiercing(context.scene, attack) ? [t("clash.odds.pierces")] : modifierNotes(context, target, ["armor"])),
    ...riderNotes(context, attack.fighter, means.weapon ?? null),
  ];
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
      troubles(scene, other, id) &&
      (other === there || canGetTo(scene, other, there)),
  );
  const count = Math.min(armed.length, roomAround(scene, id));
  const pressed = attackEffort(scene, id, card, extraModifier(context, id, card.modifier), count);
  if (pressed.count >= attack.count && adjustmentOf(pressed) >= adjustmentOf(attack)) return [];
  const terms = meleeTerms(scene, pressed, defenceEffort(scene, card.target, id, true));
  return [contestBar(context, t("clash.odds.gangedUp", { count }), terms)];
}

/** The odds of an attack as drafted. While cards are sealed, they are given for each thing that the target might do. */
export function meleeOutlook(context: ViewContext<Clash>, id: string, card: CardOf<"melee" | "stunt">): Outlook {
  const { scene } = context;
  const { target } = card;
  if (card.action === "stunt" && card.stunt === "custom")
    return { odds: [], notes: [t("clash.odds.custom")], warnings: [] };
  const attack = attackEffort(scene, id, card, extraModifier(context, id, card.modifier));
  const [odds, rolls]: [OddsBar[], Effort[]] = [[], [attack]];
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
      const terms = meleeTerms(scene, attack, defence);
      rolls.push(terms.first, terms.second);
      odds.push(contestBar(context, t(`clash.odds.if.${stance}`), terms));
    }
    if (scene.fight.state.phase === "declare") odds.push(...gangBars(context, id, card, attack));
  }
  const notes = [poolText(context, attack), ...rollNotes(context, ...rolls)];
  if (card.action === "melee") {
    odds.push(blowBar(context, attack, target));
    notes.push(...hitNotes(context, attack, target));
    if (furtherAttacks(scene, id) > 0) notes.push(t("clash.odds.further"));
  }
  return { odds, notes, warnings: [] };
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
  const rolls = defence === "stand" ? [shot] : [shot, shotDefence(scene, card.target, defence)];
  return {
    odds: [passBar(t(`clash.odds.if.${defence}`), chance), blowBar(context, shot, card.target)],
    notes: [poolText(context, shot), ...rollNotes(context, ...rolls), ...hitNotes(context, shot, card.target)],
    warnings: melee.length > 1 ? [t("clash.odds.intoMelee", { count: melee.length })] : [],
  };
}

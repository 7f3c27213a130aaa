import { meleeWeapon } from "../../../rules/clash/battlefield.ts";
import { effort } from "../../../rules/clash/checks.ts";
import {
  armorClass,
  checksMorale,
  dodgingSkill,
  isDying,
  isUp,
  loadoutProblems,
  timeLeft,
  wornClass,
} from "../../../rules/clash/fighter.ts";
import { CONDITIONS, MOST_HARDINESS } from "../../../rules/clash/sheet.ts";
import { damageToFell, damageToKill, woundsToFall } from "../../../rules/clash/size.ts";
import type { Clash, Fighter } from "../../../rules/clash/types.ts";
import { isAsleep } from "../../../rules/core/magic/effects.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import type { Die } from "../../views/card-builder.ts";
import { counted, sentences, t } from "../../lib/words.ts";
import { modifierNotes } from "../../views/uses.ts";
import type { RulesetView, ViewContext } from "../../views/view.ts";
import { clock } from "../../views/wording.ts";

export function conditionOf(fighter: Fighter): string {
  const { wounds } = fighter.stats;
  if (isDying(fighter)) return t("clash.dying", { time: clock(timeLeft(fighter)) });
  if (!isUp(fighter)) return t("clash.condition.stable");
  return wounds > 0 ? counted("clash.wounds", wounds) : t("clash.unhurt");
}

export function panel(context: ViewContext<Clash>, id: string): ReturnType<RulesetView<Clash>["panel"]> {
  const fighter = fighterOf(context.scene, id);
  const { stats } = fighter;
  const worn = fighter.items.armor.find((armor) => armor.equipped && armor.stats.ac === wornClass(fighter));
  const dodge = dodgingSkill(fighter);
  const armor = worn ? t("clash.sheet.acFrom", { armor: context.item(id, worn.id) }) : t("clash.sheet.unarmored");
  return {
    condition: isUp(fighter) && isAsleep(fighter) ? t("clash.tag.asleep") : conditionOf(fighter),
    problems: loadoutProblems(fighter).map((problem) => t(`clash.loadout.${problem}`)),
    context: {
      stats,
      fearful: checksMorale(fighter),
      // A player character's is shown only once a body, a size or a trait has made them a creature.
      hardiness: (!fighter.pc || fighter.creature || stats.hardiness) && {
        value: stats.hardiness ?? 0,
        most: MOST_HARDINESS,
      },
      woundsHint: t("clash.sheet.woundsHint", {
        wounds: counted("clash.wounds", woundsToFall(fighter)),
        fells: damageToFell(fighter),
        kills: damageToKill(fighter),
      }),
      dying: isDying(fighter),
      pips: Array.from({ length: woundsToFall(fighter) }, (_, index) => ({
        filled: index < stats.wounds,
        // Clicking the last filled pip empties it.
        value: index + 1 === stats.wounds ? index : index + 1,
        label: counted("clash.wounds", index + 1),
      })),
      ac: armorClass(fighter),
      acHint: sentences([armor, ...modifierNotes(context, id, ["armor"])]),
      dodge: inHand(effort(context.scene, id, meleeWeapon(context.scene, id) ? "guard" : "evade", dodge).count),
      dodgeHint: t("clash.sheet.dodgeFrom", { skill: context.skill(id, dodge) }),
      conditions: Object.fromEntries(CONDITIONS.map((condition) => [condition, t(`clash.condition.${condition}`)])),
    },
  };
}

export function inHand(count: number): Die[] {
  return Array.from({ length: count }, () => ({ sides: 6, face: "", counts: true }));
}

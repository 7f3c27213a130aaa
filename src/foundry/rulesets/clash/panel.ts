import {
  armorClass,
  dodgingSkill,
  isDying,
  isUp,
  loadoutProblems,
  rankOf,
  timeLeft,
} from "../../../rules/clash/fighter.ts";
import { CONDITIONS, WOUNDS_TO_FALL } from "../../../rules/clash/sheet.ts";
import type { Clash, Fighter } from "../../../rules/clash/types.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import type { Die } from "../../chat/telling.ts";
import { counted, t } from "../../words.ts";
import type { RulesetView, Setting } from "../view.ts";
import { clock } from "../wording.ts";

export function conditionOf(fighter: Fighter): string {
  const { wounds } = fighter.stats;
  if (isDying(fighter)) return t("clash.dying", { time: clock(timeLeft(fighter)) });
  if (!isUp(fighter)) return t("clash.condition.stable");
  return wounds > 0 ? counted("clash.wounds", wounds) : t("clash.unhurt");
}

export function panel(setting: Setting<Clash>, id: string): ReturnType<RulesetView<Clash>["panel"]> {
  const fighter = fighterOf(setting.scene, id);
  const { stats } = fighter;
  const worn = fighter.items.armor.find((armor) => armor.equipped && armor.stats.ac === armorClass(fighter));
  const dodge = dodgingSkill(fighter);
  return {
    condition: conditionOf(fighter),
    problems: loadoutProblems(fighter).map((problem) => t(`clash.loadout.${problem}`)),
    context: {
      stats,
      npc: !fighter.pc,
      dying: isDying(fighter),
      pips: Array.from({ length: WOUNDS_TO_FALL }, (_, index) => ({
        filled: index < stats.wounds,
        // Clicking the last filled pip empties it.
        value: index + 1 === stats.wounds ? index : index + 1,
        label: counted("clash.wounds", index + 1),
      })),
      ac: armorClass(fighter),
      acHint: worn ? t("clash.sheet.acFrom", { armor: setting.item(id, worn.id) }) : t("clash.sheet.unarmored"),
      dodge: inHand(rankOf(fighter, dodge)),
      dodgeHint: t("clash.sheet.dodgeFrom", { skill: setting.skill(id, dodge) }),
      conditions: Object.fromEntries(CONDITIONS.map((condition) => [condition, t(`clash.condition.${condition}`)])),
    },
  };
}

export function inHand(count: number): Die[] {
  return Array.from({ length: count }, () => ({ sides: 6, face: "", counts: true }));
}

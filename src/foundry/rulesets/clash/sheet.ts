import * as v from "valibot";
import type { Ruling } from "../../../rules/clash/answers.ts";
import { effort } from "../../../rules/clash/checks.ts";
import {
  armorClass,
  damageBonus,
  dodgingSkill,
  isDying,
  isUp,
  loadoutProblems,
  rankOf,
  timeLeft,
} from "../../../rules/clash/fighter.ts";
import { checkOdds } from "../../../rules/clash/odds.ts";
import { CONDITIONS, ItemStats, WOUNDS_TO_FALL } from "../../../rules/clash/sheet.ts";
import type { Clash, Fighter, Prompt } from "../../../rules/clash/types.ts";
import type { Item, ItemType } from "../../../rules/core/fighter.ts";
import { fighterOf, footingOf } from "../../../rules/core/scene.ts";
import type { Die } from "../../chat/telling.ts";
import type { Draft } from "../../forms/ask.ts";
import { counted, percent, t } from "../../words.ts";
import { NONE } from "../options.ts";
import type { ItemLine, RulesetView, Setting } from "../view.ts";
import { clock } from "./words.ts";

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

function inHand(count: number): Die[] {
  return Array.from({ length: count }, () => ({ sides: 6, face: "", counts: true }));
}

export function itemLine(setting: Setting<Clash>, id: string, type: ItemType, item: Item<unknown>): ItemLine {
  const { scene } = setting;
  const fighter = fighterOf(scene, id);
  if (type === "armor") return { summary: t("clash.sheet.armorLine", v.parse(ItemStats.armor, item.stats)) };
  if (type === "shield") return { summary: t("clash.sheet.shieldLine") };
  if (type === "skill") {
    const rank = rankOf(fighter, item.key);
    const hint = t("clash.sheet.checkChance", { chance: percent(checkOdds(effort(scene, id, "contest", item.key))) });
    return { summary: t(`clash.items.skill.rank.options.${rank}`), dice: inHand(rank), hint };
  }
  const weapon = fighter.items.weapon.find((each) => each.id === item.id);
  if (!weapon) return { summary: "" };
  const { skill, kind, destroyed } = weapon.stats;
  const { stuck, dropped } = footingOf(scene, id);
  const trouble = destroyed
    ? "destroyed"
    : dropped.includes(item.id)
      ? "dropped"
      : stuck.includes(item.id)
        ? "stuck"
        : null;
  const damage = damageBonus(weapon, kind === "missile") ? "1d6+1" : "1d6";
  return {
    summary: t("clash.sheet.weaponLine", { skill: setting.skill(id, skill), damage }),
    hint: t("clash.sheet.weaponHint", { count: rankOf(fighter, skill), skill: setting.skill(id, skill), damage }),
    dice: inHand(rankOf(fighter, skill)),
    flag: trouble ? t(`clash.sheet.${trouble}`) : undefined,
  };
}

export function roll(
  { scene }: Setting<Clash>,
  fighter: string,
  type: ItemType,
  item: string,
  modifier: number,
): Ruling | null {
  if (type === "weapon") return { type: "strike", fighter, weapon: item, thrown: false, modifier };
  const skill = fighterOf(scene, fighter).items.skill.find(({ id }) => id === item);
  return skill ? { type: "check", fighter, skill: skill.key, modifier } : null;
}

export function declare(
  { scene }: Setting<Clash>,
  prompt: Prompt,
  type: ItemType,
  item: string,
  modifier: number,
): Draft | null {
  if (prompt.kind !== "card" && prompt.kind !== "recard") return null;
  if (type === "spell" || type === "gear") return { action: type === "spell" ? "cast" : "item", item };
  const weapon = fighterOf(scene, prompt.fighter).items.weapon.find(({ id }) => id === item);
  if (!weapon) return null;
  const { stuck, dropped } = footingOf(scene, prompt.fighter);
  if (weapon.stats.kind === "fists") return { action: "melee", weapon: NONE, modifier };
  if (dropped.includes(item)) return { action: "recover", weapon: item };
  if (stuck.includes(item)) return { action: "free", weapon: item };
  if (!weapon.equipped && !weapon.stats.destroyed) return { action: "item", item };
  return { action: weapon.stats.kind === "missile" ? "shoot" : "melee", weapon: item, modifier };
}

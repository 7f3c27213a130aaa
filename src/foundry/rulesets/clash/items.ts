import * as v from "valibot";
import type { Ruling } from "../../../rules/clash/answers.ts";
import { effort } from "../../../rules/clash/checks.ts";
import { damageBonus, rankOf } from "../../../rules/clash/fighter.ts";
import { chanceToPass } from "../../../rules/clash/odds.ts";
import { ItemStats } from "../../../rules/clash/sheet.ts";
import type { Clash, Prompt } from "../../../rules/clash/types.ts";
import type { Item, ItemType } from "../../../rules/core/fighter.ts";
import { fighterOf, footingOf } from "../../../rules/core/scene.ts";
import type { Draft } from "../../views/ask.ts";
import { percent, t } from "../../lib/words.ts";
import { NONE } from "../../views/options.ts";
import type { ItemLine, ViewContext } from "../../views/view.ts";
import { inHand } from "./panel.ts";

export function itemLine(context: ViewContext<Clash>, id: string, type: ItemType, item: Item<unknown>): ItemLine {
  const { scene } = context;
  const fighter = fighterOf(scene, id);
  if (type === "armor") return { summary: t("clash.sheet.armorLine", v.parse(ItemStats.armor, item.stats)) };
  if (type === "shield") return { summary: t("clash.sheet.shieldLine") };
  if (type === "skill") {
    const rank = rankOf(fighter, item.key);
    const hint = t("clash.sheet.checkChance", {
      chance: percent(chanceToPass(effort(scene, id, "contest", item.key))),
    });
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
    summary: t("clash.sheet.weaponLine", { skill: context.skill(id, skill), damage }),
    hint: t("clash.sheet.weaponHint", { count: rankOf(fighter, skill), skill: context.skill(id, skill), damage }),
    dice: inHand(rankOf(fighter, skill)),
    flag: trouble ? t(`clash.sheet.${trouble}`) : undefined,
  };
}

export function roll(
  { scene }: ViewContext<Clash>,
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
  { scene }: ViewContext<Clash>,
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

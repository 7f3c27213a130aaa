import * as v from "valibot";
import type { Ruling } from "../../../rules/clash/answers.ts";
import { effort } from "../../../rules/clash/checks.ts";
import { canWield } from "../../../rules/clash/fighter.ts";
import { bonusOf } from "../../../rules/clash/modifiers.ts";
import { chanceToPass } from "../../../rules/clash/odds.ts";
import { ItemStats } from "../../../rules/clash/sheet.ts";
import type { Clash, Prompt } from "../../../rules/clash/types.ts";
import type { Item, ItemType } from "../../../rules/core/fighter.ts";
import { actionPowerOf } from "../../../rules/core/magic/powers.ts";
import { fighterOf, footingOf } from "../../../rules/core/scene.ts";
import type { Draft } from "../../views/ask.ts";
import { percent, signed, t } from "../../lib/words.ts";
import { NONE } from "../../views/options.ts";
import type { ItemLine, ViewContext } from "../../views/view.ts";
import { inHand } from "./panel.ts";

export function itemLine(context: ViewContext<Clash>, id: string, type: ItemType, item: Item<unknown>): ItemLine {
  const { scene } = context;
  const fighter = fighterOf(scene, id);
  if (type === "armor") return { summary: t("clash.sheet.armorLine", v.parse(ItemStats.armor, item.stats)) };
  if (type === "shield") return { summary: t("clash.sheet.shieldLine") };
  if (type === "skill") {
    const check = effort(scene, id, "contest", item.key);
    const hint = t("clash.sheet.checkChance", { chance: percent(chanceToPass(check)) });
    return { summary: "", dice: inHand(check.count), hint };
  }
  const weapon = fighter.items.weapon.find((each) => each.id === item.id);
  if (!weapon) return { summary: "" };
  const { skill, kind, destroyed, pierces } = weapon.stats;
  const { stuck, dropped } = footingOf(scene, id);
  const trouble = destroyed
    ? "destroyed"
    : dropped.includes(item.id)
      ? "dropped"
      : stuck.includes(item.id)
        ? "stuck"
        : canWield(fighter, weapon)
          ? null
          : "noHands";
  const attack = effort(scene, id, kind === "missile" ? "shoot" : "attack", skill, { weapon: item.id });
  const bonus = bonusOf(scene, attack);
  const damage = bonus === 0 ? "1d6" : `1d6${signed(bonus)}`;
  return {
    summary: t("clash.sheet.weaponLine", { skill: context.skill(id, skill), damage }),
    hint: t(pierces ? "clash.sheet.piercingHint" : "clash.sheet.weaponHint", {
      count: attack.count,
      skill: context.skill(id, skill),
      damage,
    }),
    dice: inHand(attack.count),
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
  const fighter = fighterOf(scene, prompt.fighter);
  const weapon = fighter.items.weapon.find(({ id }) => id === item);
  if (!weapon) return actionPowerOf(fighter, item) ? { action: "item", item } : null;
  const { stuck, dropped } = footingOf(scene, prompt.fighter);
  if (weapon.stats.kind === "fists") return { action: "melee", weapon: NONE, modifier };
  if (dropped.includes(item)) return { action: "recover", weapon: item };
  if (stuck.includes(item)) return { action: "free", weapon: item };
  if (!weapon.equipped && !weapon.stats.destroyed) return { action: "item", item };
  return { action: weapon.stats.kind === "missile" ? "shoot" : "melee", weapon: item, modifier };
}

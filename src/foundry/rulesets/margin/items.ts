import type { Item, ItemType } from "../../../rules/core/fighter.ts";
import { isSpread } from "../../../rules/core/ground/distance.ts";
import { actionPowerOf } from "../../../rules/core/magic/powers.ts";
import { checkStock } from "../../../rules/core/magic/uses.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import type { Ruling } from "../../../rules/margin/answers.ts";
import { durability, maxDurability, wearsOut } from "../../../rules/margin/armor.ts";
import { attackPool, damageBonus } from "../../../rules/margin/attack.ts";
import { castingOf, castingPool, spellOf } from "../../../rules/margin/casting.ts";
import { poolOf, skilled, USUAL_DIFFICULTY } from "../../../rules/margin/checks.ts";
import { parryPool } from "../../../rules/margin/defence.ts";
import type { Pool } from "../../../rules/margin/events.ts";
import { shieldOf, weaponOf } from "../../../rules/margin/hands.ts";
import { chanceToPass } from "../../../rules/margin/odds.ts";
import type { Armor, Margin, Prompt } from "../../../rules/margin/types.ts";
import type { Draft } from "../../views/ask.ts";
import { facts, percent, t } from "../../lib/words.ts";
import type { ItemLine, ViewContext } from "../../views/view.ts";
import { likelyAttribute, mustCharge } from "./likely.ts";
import { AFTER_TURNING } from "./opening.ts";
import { diceInHand, poolInHand } from "./panel.ts";
import { adjustmentsOf, damageText, pointsText, poolText } from "./words.ts";

const ONE_ATTACK = { style: "single", twoWeapons: false } as const;

function rolledLine(context: ViewContext<Margin>, pool: Pool, summary: string): ItemLine {
  return {
    summary: facts([summary, ...adjustmentsOf(pool, "margin.sheet.toRoll")]),
    hint: poolText(context, pool),
    dice: poolInHand(pool),
  };
}

function armorLine({ scene }: ViewContext<Margin>, armor: Armor): ItemLine {
  const { bonus, penalty } = armor.stats;
  const summary = t(armor.natural ? "margin.sheet.hideLine" : "margin.sheet.armorLine", {
    bonus,
    penalty: pointsText(-penalty),
  });
  if (!wearsOut(armor, scene.options) || bonus === 0) return { summary };
  const left = durability(armor);
  return {
    summary: facts([summary, t("margin.sheet.durability", { left, max: maxDurability(armor) })]),
    flag: left === 0 ? t("margin.sheet.wornThrough") : undefined,
  };
}

export function itemLine(context: ViewContext<Margin>, id: string, _type: ItemType, item: Item<unknown>): ItemLine {
  const { scene } = context;
  const fighter = fighterOf(scene, id);
  const weapon = weaponOf(fighter, item.id);
  if (weapon) {
    const summary = t(weapon.stats.pierces ? "margin.sheet.piercingLine" : "margin.sheet.weaponLine", {
      damage: damageText(weapon.stats.damage, damageBonus(fighter, item.id)),
    });
    const line = rolledLine(context, attackPool(scene, id, { weapon: item.id, ...ONE_ATTACK }), summary);
    return weapon.stats.broken ? { ...line, flag: t("margin.items.weapon.broken.label") } : line;
  }
  const shield = shieldOf(fighter, item.id);
  if (shield) {
    const summary = t("margin.sheet.shieldLine", { penalty: pointsText(-shield.stats.penalty) });
    return { summary, hint: poolText(context, parryPool(scene, id, item.id)), dice: diceInHand(shield.stats.die) };
  }
  const spell = spellOf(fighter, item.id);
  if (spell) {
    const { difficulty } = (actionPowerOf(fighter, item.id) ? castingOf(fighter, item.id) : spell).stats;
    const summary = difficulty ? t("margin.sheet.spellLine", { difficulty }) : t("margin.odds.gmSets");
    return rolledLine(context, castingPool(scene, id, spell), summary);
  }
  const skill = fighter.items.skill.find((each) => each.id === item.id);
  if (skill) {
    const pool = poolOf(scene, id, skilled(likelyAttribute(fighter, skill.key), skill.key));
    const chance = percent(chanceToPass(pool, USUAL_DIFFICULTY));
    return {
      ...rolledLine(context, pool, t(`margin.attribute.${pool.attribute}`)),
      hint: t("margin.sheet.skillHint", { pool: poolText(context, pool), difficulty: USUAL_DIFFICULTY, chance }),
    };
  }
  const armor = fighter.items.armor.find((each) => each.id === item.id);
  return armor ? armorLine(context, armor) : { summary: "" };
}

export function roll(
  { scene }: ViewContext<Margin>,
  fighter: string,
  type: ItemType,
  item: string,
  modifier: number,
): Ruling | null {
  if (type === "weapon") return { type: "strike", fighter, weapon: item, ...ONE_ATTACK, modifier };
  if (type === "spell") return { type: "cast", fighter, spell: item, difficulty: null, modifier };
  const roller = fighterOf(scene, fighter);
  const skill = roller.items.skill.find(({ id }) => id === item);
  if (!skill) return null;
  const traits = skilled(likelyAttribute(roller, skill.key), skill.key);
  return { type: "check", fighter, traits, modifier, difficulty: USUAL_DIFFICULTY };
}

export function declare(
  context: ViewContext<Margin>,
  prompt: Prompt,
  type: ItemType,
  item: string,
  modifier: number,
): Draft | null {
  if (prompt.kind !== "declare" && prompt.kind !== "extra") return null;
  const id = prompt.fighter;
  const fighter = fighterOf(context.scene, id);
  // A click on a weapon or a shield is for fighting with it, even if it has a use too.
  if (type !== "weapon" && type !== "shield" && type !== "spell" && actionPowerOf(fighter, item))
    return checkStock(context.scene, id, item) ? null : { action1: "use", use1: item, modifier };
  const grab = { action1: "grab", grab1: item };
  if (prompt.kind === "extra" && type === "weapon")
    return weaponOf(fighter, item)?.equipped ? { action1: "attack", weapon1: item, modifier } : grab;
  switch (type) {
    case "weapon": {
      const second = { action2: "attack", weapon2: item, modifier };
      if (!weaponOf(fighter, item)?.equipped) return { ...grab, ...second };
      // Blank actions fall to the likely ones, which follow the target as it is changed.
      if (isSpread(context.scene))
        return { ...second, weapon1: item, action1: "", move1: "", action2: "", [AFTER_TURNING]: "" };
      if (mustCharge(context, id, item)) return { action1: "move", move1: "close", ...second };
      return { action1: "attack", weapon1: item, modifier };
    }
    case "shield":
      return {
        ...(shieldOf(fighter, item)?.equipped ? {} : grab),
        action2: "parry",
        ...(isSpread(context.scene) && { [AFTER_TURNING]: "parry" }),
        parry2: item,
        defenceModifier: modifier,
      };
    case "spell":
      return { action1: "cast", cast1: item, modifier };
    case "gear":
      return { action1: "other", using1: item, text1: t("margin.form.usesIt"), modifier };
    default:
      return null;
  }
}

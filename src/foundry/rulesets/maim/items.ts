import { SKILL_BONUS } from "../../../rules/maim/checks.ts";
import { partsOf } from "../../../rules/core/creatures/body-plans.ts";
import type { Item, ItemType } from "../../../rules/core/fighter.ts";
import { modifierTo } from "../../../rules/core/magic/modifiers.ts";
import { actionPowerOf } from "../../../rules/core/magic/powers.ts";
import { fighterOf, footingOf } from "../../../rules/core/scene.ts";
import { NO_PRESSES, type Ruling } from "../../../rules/maim/answers.ts";
import { ARMOR_AC, shieldAc } from "../../../rules/maim/armor.ts";
import { isControlled } from "../../../rules/maim/battlefield.ts";
import { PARTS, PERKS, TOURNIQUET } from "../../../rules/maim/sheet.ts";
import type { Armor, Maim, Prompt, Weapon } from "../../../rules/maim/types.ts";
import { profileOf, weaponOf } from "../../../rules/maim/weapons.ts";
import type { Draft } from "../../views/ask.ts";
import { counted, facts, list, sentences, signed, t } from "../../lib/words.ts";
import { partWord } from "../../views/names.ts";
import type { ItemLine, ViewContext } from "../../views/view.ts";
import { applicable } from "../../views/wording.ts";
import { damageText, propertiesOf } from "./words.ts";

function weaponLine({ scene }: ViewContext<Maim>, id: string, weapon: Weapon): ItemLine {
  const { stats } = weapon;
  const fighter = fighterOf(scene, id);
  const bonus = fighter.stats.damageModifier + modifierTo(fighter, "damage", { weapon: weapon.id });
  const profile = { ...profileOf(weapon, "standard", false), findsGaps: stats.findsGaps };
  const close = profileOf(weapon, "close", false);
  const trouble = applicable(
    stats.broken && "broken",
    !weapon.equipped && footingOf(scene, id).dropped.some(({ item }) => item === weapon.id) && "dropped",
    isControlled(scene, id, weapon.id) && "controlled",
    stats.reloads && stats.unloaded && "unloaded",
  )[0];
  return {
    summary: facts(
      applicable(
        damageText(stats.die, stats.bonus + bonus),
        stats.twoHanded && t("maim.property.twoHanded"),
        (stats.kind === "thrown" || stats.kind === "missile") && t(`maim.property.${stats.kind}`),
        ...propertiesOf(profile),
      ),
    ),
    hint: sentences(
      applicable(
        stats.die > 1 && t("maim.sheet.explodes", { sides: stats.die }),
        t("maim.sheet.length", { length: stats.length }),
        close.manner === "bludgeon" && t("maim.sheet.atClose", { damage: damageText(close.die, bonus) }),
      ),
    ),
    flag: trouble && t(`maim.sheet.${trouble}`),
  };
}

function armorLine(context: ViewContext<Maim>, id: string, { natural, stats }: Armor): ItemLine {
  const { material, parts, sundered } = stats;
  const own = partsOf(fighterOf(context.scene, id), PARTS);
  const covered = parts.filter((part) => own.includes(part)).map((part) => partWord(context, id, part));
  const covers = covered.length === own.length ? t("maim.sheet.wholeBody") : list(covered);
  return {
    summary: t("maim.sheet.armorLine", { ac: ARMOR_AC[material], covers: covers || t("maim.sheet.noPart") }),
    hint: natural ? t("maim.sheet.naturalArmorHint") : counted("maim.sheet.armorHint", parts.length),
    flag: parts.some((part) => sundered[part] > 0) ? t("maim.sheet.dented") : undefined,
  };
}

export function itemLine(context: ViewContext<Maim>, id: string, type: ItemType, item: Item<unknown>): ItemLine {
  const { items } = fighterOf(context.scene, id);
  const among = <I extends Item<unknown>>(all: I[]): I | undefined => all.find((each) => each.id === item.id);
  const [weapon, armor, shield] = [among(items.weapon), among(items.armor), among(items.shield)];
  if (weapon) return weaponLine(context, id, weapon);
  if (armor) return armorLine(context, id, armor);
  if (shield) {
    const { hp } = shield.stats;
    const flag = hp === 0 ? t("maim.sheet.broken") : undefined;
    return { summary: t("maim.sheet.shieldLine", { ac: shieldAc(shield), hp }), flag };
  }
  if (type === "skill")
    return { summary: t("maim.sheet.skillLine", { bonus: signed(SKILL_BONUS) }), hint: t("maim.sheet.skillHint") };
  const perk = type === "trait" && PERKS.find((each) => each === item.key);
  return { summary: perk ? t(`maim.perk.${perk}`) : "" };
}

export function roll(
  { scene }: ViewContext<Maim>,
  fighter: string,
  type: ItemType,
  item: string,
  modifier: number,
): Ruling | null {
  const skill = fighterOf(scene, fighter).items.skill.find(({ id }) => id === item);
  if (skill) return { type: "check", fighter, modifier, skill: skill.key };
  if (type !== "weapon") return null;
  const plan = { weapon: item, thrown: false, presses: NO_PRESSES, brutal: false, modifier };
  return { type: "strike", fighter, ...plan, band: "standard", prone: false, free: 0 };
}

export function declare(
  { scene }: ViewContext<Maim>,
  prompt: Prompt,
  type: ItemType,
  item: string,
  modifier: number,
): Draft | null {
  if (prompt.kind !== "turn") return null;
  const fighter = fighterOf(scene, prompt.fighter);
  if (type === "spell") return { action: "cast", item };
  const power = actionPowerOf(fighter, item);
  if (type === "gear") {
    const tourniquet = fighter.items.gear.some((gear) => gear.id === item && gear.key === TOURNIQUET);
    return tourniquet && !power ? { action: "tourniquet" } : { action: "item", item };
  }
  const weapon = weaponOf(fighter, item);
  const held = weapon ?? fighter.items.shield.find(({ id }) => id === item);
  if (held && !held.equipped) return { action: "draw", item };
  if (!weapon) return power ? { action: "item", item } : null;
  if (isControlled(scene, prompt.fighter, item)) return { action: "drop", item };
  if (weapon.stats.reloads && weapon.stats.unloaded) return { action: "reload", item };
  return { action: "attack", weapon: item, modifier };
}

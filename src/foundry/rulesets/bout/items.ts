import * as v from "valibot";
import { attributeFor } from "../../../rules/core/aptitudes.ts";
import type { Ruling } from "../../../rules/bout/answers.ts";
import { weaponInHand } from "../../../rules/bout/battlefield.ts";
import { USUAL_TN } from "../../../rules/bout/checks.ts";
import { actionPool, canWield, dexterity } from "../../../rules/bout/fighter.ts";
import { ItemStats } from "../../../rules/bout/sheet.ts";
import { checkShooter } from "../../../rules/bout/shots.ts";
import type { Bout, Prompt } from "../../../rules/bout/types.ts";
import { zoneOn, ZONES } from "../../../rules/bout/zones.ts";
import { hasHands } from "../../../rules/core/creatures/body-plans.ts";
import type { Item, ItemType } from "../../../rules/core/fighter.ts";
import { rangeOf } from "../../../rules/core/ground/distance.ts";
import { actionPowerOf } from "../../../rules/core/magic/powers.ts";
import { fighterOf, footingOf } from "../../../rules/core/scene.ts";
import { namesWhere } from "../../../rules/core/values.ts";
import type { Draft } from "../../views/ask.ts";
import { feetText } from "../../views/ground.ts";
import { list, t } from "../../lib/words.ts";
import { NONE } from "../../views/options.ts";
import type { ItemLine, ViewContext } from "../../views/view.ts";
import { quickStrike } from "./out-of-fight-attack.ts";
import { handText, strokeText, zoneName } from "./words.ts";

const APTITUDES = { wits: "intelligence", senses: "perception", presence: "charisma" } as const;

export function itemLine(context: ViewContext<Bout>, id: string, type: ItemType, item: Item<unknown>): ItemLine {
  const fighter = fighterOf(context.scene, id);
  switch (type) {
    case "weapon": {
      const stats = v.parse(ItemStats.weapon, item.stats);
      const pool = actionPool(fighter, { ...item, stats });
      const shoots = stats.shot.tn !== null;
      const [swing, thrust, shot] = [strokeText(stats.swing), strokeText(stats.thrust), strokeText(stats.shot)];
      const dropped = footingOf(context.scene, id).dropped.includes(item.id);
      const flags = { needsHands: !canWield(fighter, { ...item, stats }), broken: stats.broken, dropped };
      const [flag] = namesWhere(flags);
      const range = feetText(context.scene, rangeOf(item, "shot"));
      return {
        summary: t(shoots ? "bout.sheet.missileLine" : "bout.sheet.weaponLine", { pool, reach: stats.reach, range }),
        hint: t(shoots ? "bout.sheet.missileHint" : "bout.sheet.weaponHint", { swing, thrust, shot }),
        flag: flag && t(`bout.sheet.${flag}`),
      };
    }
    case "armor": {
      const { covers, ...values } = v.parse(ItemStats.armor, item.stats);
      const zones = covers.filter((zone) => zoneOn(fighter, zone) === zone).map((zone) => zoneName(context, id, zone));
      const hint = zones.length > 0 ? t("bout.sheet.covers", { zones: list(zones) }) : t("bout.sheet.dropHint");
      return {
        summary: t("bout.sheet.armorLine", values),
        hint,
        flag: zones.length > 0 ? undefined : t("bout.sheet.coversNothing"),
      };
    }
    case "shield":
      return {
        summary: t("bout.sheet.shieldLine", v.parse(ItemStats.shield, item.stats)),
        flag: hasHands(fighter) ? undefined : t("bout.sheet.needsHands"),
      };
    case "skill": {
      const { proficiency } = v.parse(ItemStats.skill, item.stats);
      const usual = attributeFor(item.key, APTITUDES);
      const hand = handText({ dice: (usual ? fighter.stats[usual] : dexterity(fighter)) + proficiency, tn: USUAL_TN });
      const attribute = t(`bout.attribute.${usual ?? "dexterity"}`);
      return {
        summary: "",
        hint: t("bout.sheet.skillHint", { attribute, hand }),
      };
    }
    case "trait": {
      const { kind, tn, cost, effect } = v.parse(ItemStats.trait, item.stats);
      const summary = t("bout.sheet.manoeuvreLine", { kind: t(`bout.items.trait.kind.options.${kind}`), tn, cost });
      return { summary, hint: effect };
    }
    case "spell":
    case "gear":
      return { summary: "" };
  }
}

/** A piece of armour moves to the zone that it is dropped on. A suit keeps its shape. */
export function dropOn(zone: string, type: ItemType, stats: unknown): object | null {
  const piece = type === "armor" && v.is(ItemStats.armor, stats) && stats.covers.length <= 1;
  return piece && ZONES.some((each) => each === zone) ? { covers: [zone] } : null;
}

export function roll(
  { scene }: ViewContext<Bout>,
  id: string,
  _type: ItemType,
  item: string,
  modifier: number,
): Ruling | null {
  const fighter = fighterOf(scene, id);
  const weapon = fighter.items.weapon.find((each) => each.id === item);
  if (weapon) return quickStrike(fighter, weapon, modifier);
  const skill = fighter.items.skill.find((each) => each.id === item);
  if (!skill) return null;
  const attempt = {
    attribute: attributeFor(skill.key, APTITUDES) ?? "dexterity",
    skill: skill.key,
    modifier,
    reserve: 0,
  } as const;
  return { type: "check", fighter: id, attempt, tn: USUAL_TN, needed: 1 };
}

export function declare(
  context: ViewContext<Bout>,
  prompt: Prompt,
  type: ItemType,
  item: string,
  modifier: number,
): Draft | null {
  const { scene } = context;
  const { fighter, kind } = prompt;
  const inHand = weaponInHand(scene, fighter)?.id === item;
  const manoeuvre = fighterOf(scene, fighter).items.trait.find(({ id }) => id === item)?.stats.kind;
  if (kind === "defend")
    return type === "weapon" || type === "shield" || manoeuvre === "defence" ? { way: "defend", modifier } : null;
  if (kind !== "turn" && kind !== "counter") return null;
  if (kind === "turn" && type !== "weapon" && actionPowerOf(fighterOf(scene, fighter), item))
    return { action: "use", item };
  if (inHand && kind === "turn" && !checkShooter(scene, fighter)) return { action: "shoot", modifier };
  if (inHand || manoeuvre === "attack") return { action: "attack", manoeuvre: inHand ? NONE : item, modifier };
  if (kind === "counter") return null;
  if (type === "weapon") return { action: "draw", weapon: item };
  return type === "spell" || type === "gear" ? { action: "other", note: context.item(fighter, item) } : null;
}

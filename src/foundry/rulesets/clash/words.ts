import type { Card } from "../../../rules/clash/answers.ts";
import type { Pool } from "../../../rules/clash/events.ts";
import { destinationText } from "../../views/ground.ts";
import type { Names } from "../../views/names.ts";
import { counted, list, series, signed, t } from "../../lib/words.ts";
import { aimText } from "../../views/uses.ts";
import { weaponNamer } from "../../views/wording.ts";

/** A weapon of null is whatever bare attack the fighter's body has. */
export const weaponName = weaponNamer("clash.fists", "clash.slam");

/** A card in a few words, such as "Attacks Bandit (Longsword)". */
export function cardText(names: Names, fighter: string, card: Card): string {
  const named = "target" in card && card.target !== null ? names.name(card.target) : "";
  const target = "aim" in card && card.aim ? aimText(names, card.aim) : named;
  const item =
    "item" in card ? names.item(fighter, card.item) : "weapon" in card ? weaponName(names, fighter, card.weapon) : "";
  const key = card.action === "stunt" ? `stunt.${card.stunt}` : card.action;
  const optional = card.action === "cast" || card.action === "item" || card.action === "other";
  const to = card.action === "move" ? destinationText(names, card.to) : "";
  const parts = [t(`clash.doing.${key}`, { target, item, to })];
  if (optional && target) parts.push(t("clash.doing.on", { target }));
  if ("next" in card && card.next?.length)
    parts.push(t("clash.doing.next", { targets: list(card.next.map((id) => names.name(id))) }));
  if (card.modifier) parts.push(signed(card.modifier));
  if (card.note) parts.push(t("clash.doing.note", { note: card.note }));
  return parts.join(" ");
}

export function adjustmentTexts({ adjustments }: Pool): string[] {
  return adjustments.map(({ reason, value }) => t(`clash.adjustment.${reason}`, { value: signed(value) }));
}

/** Such as "Swords 3d6, −1 outnumbered". */
export function poolText(names: Names, pool: Pool): string {
  return series([
    t("clash.pool", { skill: names.skill(pool.fighter, pool.skill), count: pool.count }),
    ...(pool.fewer ? [counted("clash.fewer", pool.fewer)] : []),
    ...(pool.added ? [counted(pool.added > 0 ? "clash.added" : "clash.taken", Math.abs(pool.added))] : []),
    ...adjustmentTexts(pool),
  ]);
}

import type { BodyPlan } from "../../../rules/core/creatures/creature.ts";
import type { Presses, TurnAction } from "../../../rules/maim/answers.ts";
import type { FreePressReason } from "../../../rules/maim/events.ts";
import { DAMAGE_PER_PRESS } from "../../../rules/maim/presses.ts";
import type { Part, Tier } from "../../../rules/maim/sheet.ts";
import type { Profile } from "../../../rules/maim/weapons.ts";
import type { Option } from "../../views/ask.ts";
import { destinationText } from "../../views/ground.ts";
import { partLabel, type Names } from "../../views/names.ts";
import { list, sentences, signed, t } from "../../lib/words.ts";
import { applicable, weaponNamer } from "../../views/wording.ts";

export const weaponName = weaponNamer("maim.fists", "maim.bareBlow");

/** The bloodless have the same tiers, but nothing to call bleeding. */
export function tierName(tier: Tier, bloodless = false): string {
  return t(bloodless && (tier === "flesh" || tier === "bleeding") ? `maim.bloodlessTier.${tier}` : `maim.tier.${tier}`);
}

export function partOptions(plan: BodyPlan, parts: readonly Part[]): Option<Part>[] {
  return parts.map((value) => ({ value, label: partLabel(plan, value) }));
}

/** Such as "d6+1". */
export function damageText(sides: number, bonus: number): string {
  return `${sides === 1 ? 1 : t("maim.die", { sides })}${bonus ? signed(bonus) : ""}`;
}

export function propertiesOf({ ignoresAc, findsGaps, reach, hews }: Profile): string[] {
  return applicable(
    ignoresAc > 0 && t("maim.property.ignoresAc", { ac: ignoresAc }),
    findsGaps && t("maim.property.findsGaps"),
    reach && t("maim.property.reach"),
    hews && t("maim.property.hews"),
  );
}

export function freePressesText(openings: readonly FreePressReason[]): string {
  return list([...new Set(openings)].map((opening) => t(`maim.opening.${opening}`)));
}

export const PRESS_FLAGS = ["bypass", "wrest", "breakFree", "trip", "grapple"] as const;

export function pressesText(presses: Presses): string {
  return list(
    applicable(
      presses.part !== null && t("maim.spent.part"),
      presses.damage > 0 && t("maim.spent.damage", { bonus: presses.damage * DAMAGE_PER_PRESS }),
      presses.sunder > 0 && t("maim.spent.sunder", { ac: presses.sunder }),
      presses.control !== null && t("maim.spent.control"),
      ...PRESS_FLAGS.map((flag) => presses[flag] && t(`maim.spent.${flag}`)),
    ),
  );
}

/** An action in a few words, such as "Casts Flame dart on Bandit". Empty for one that its outcome tells well enough. */
export function actionText(names: Names, fighter: string, deed: TurnAction): string {
  if (deed.action === "advance") return t("maim.doing.advance", { target: names.name(deed.target) });
  if (deed.action === "move") return t("maim.doing.move", { where: destinationText(names, deed.to) });
  if (deed.action === "retreat" || deed.action === "rise") return t(`maim.doing.${deed.action}`);
  return sentences(
    applicable(
      "item" in deed && t(`maim.doing.${deed.action}`, { item: names.item(fighter, deed.item) }),
      "note" in deed && deed.note !== "" && t("maim.doing.note", { note: deed.note }),
      "note" in deed && deed.target !== null && t("maim.doing.on", { target: names.name(deed.target) }),
    ),
  );
}

import type { Guard } from "../../../rules/bout/answers.ts";
import type { Hand } from "../../../rules/bout/checks.ts";
import type { Profile, Stroke } from "../../../rules/bout/sheet.ts";
import type { Attack } from "../../../rules/bout/state.ts";
import { zoneOn, type Zone } from "../../../rules/bout/zones.ts";
import { PERSON, type Being } from "../../../rules/core/creatures/creature.ts";
import { partWord, type Names } from "../../views/names.ts";
import { counted, signed, t } from "../../lib/words.ts";
import { weaponNamer } from "../../views/wording.ts";

/** A card knows nothing of a fighter's sheet but the kind of body. */
function bodyOf(names: Names, fighter: string): Being {
  return { creature: { ...PERSON, body: names.bodyPlan(fighter) } };
}

export const weaponName = weaponNamer("bout.bareHands", "bout.bareBlow");

/** A zone as this fighter's body has it, to be read within a sentence. */
export function zoneName(names: Names, fighter: string, zone: Zone): string {
  return partWord(names, fighter, zoneOn(bodyOf(names, fighter), zone));
}

export function diceText(count: number): string {
  return counted("bout.dice", count);
}

/** Such as "12 dice at TN 7". */
export function handText({ dice, tn }: Hand): string {
  return t("bout.hand", { dice: diceText(dice), tn });
}

/** Such as "TN 6, +3 cutting". */
export function strokeText({ tn, bonus, type }: Profile[Stroke]): string {
  return tn === null ? t("bout.none") : t("bout.profile", { tn, bonus: signed(bonus), type: t(`bout.type.${type}`) });
}

/** Against a `shot`, the only parry is with a shield, and is called a block. */
export function guardName(names: Names, fighter: string, guard: Guard, shot = false): string {
  if (guard.kind === "manoeuvre") return names.item(fighter, guard.manoeuvre);
  if (guard.kind === "parry")
    return t(shot ? "bout.guard.block" : "bout.guard.parry", { item: names.item(fighter, guard.with) });
  if (guard.kind === "struggle") return t("bout.guard.struggle");
  return t(guard.paid ? "bout.guard.paidEvade" : "bout.guard.evade");
}

/** Such as "Hothead swings at Katana Master's head with 10 dice at TN 6." */
export function attackText(names: Names, attack: Attack): string {
  const { fighter, target, stroke, zone, manoeuvre, technique } = attack;
  return t(`bout.attack.${technique ?? (manoeuvre ? "manoeuvre" : stroke)}`, {
    name: names.name(fighter),
    target: names.name(target),
    zone: zoneName(names, target, zone),
    hand: handText(attack),
    manoeuvre: manoeuvre ? names.item(fighter, manoeuvre.id) : "",
  });
}

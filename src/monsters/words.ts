import { spelt } from "./reading/damage.ts";
import type { Problem, ReadAttack, StatLine } from "./reading/stat-line.ts";

/** Gives the system's string for a key, as plain text. */
export type Words = (key: string, fill?: Record<string, string | number>) => string;

/** A sentence that names the cause, and the monster if it is one's. */
export function describeProblem({ cause, figure, monster }: Problem, t: Words): string {
  const why = t(`importer.problem.${cause}`, { figure });
  if (!monster) return why;
  return t("importer.problemWith", { name: monster.name ?? t("importer.made.unnamed"), line: monster.line, why });
}

function describeAttack({ name, count, damage, keepsHigher }: ReadAttack, t: Words): string {
  const [words, dice] = [name ?? t("importer.read.attack"), damage && spelt(damage)];
  if (dice && keepsHigher) return t("importer.read.higher", { name: words, count, dice });
  return `${count > 1 ? `${count} × ` : ""}${words}${dice ? ` (${dice})` : ""}`;
}

/** The figures that the text gave, in one line. */
export function describeRead(line: StatLine, t: Words): string {
  const { hitDice, hitDicePlus: plus, hitPoints, armorClass, morale, speed, attacks } = line;
  const dice = hitDice === null ? null : `${hitDice}${plus > 0 ? "+" : ""}${plus || ""}`;
  const figures = Object.entries({ hitDice: dice, hitPoints, armorClass, morale, speed }).flatMap(([key, value]) =>
    value === null ? [] : [t(`importer.read.${key}`, { value })],
  );
  const blows = attacks.map((attack, index) => {
    const joint = attack.option === attacks[index - 1]?.option ? ", " : ` ${t("importer.read.or")} `;
    return (index > 0 ? joint : "") + describeAttack(attack, t);
  });
  return [...figures, blows.join("") || t("importer.read.noAttack")].join(", ");
}

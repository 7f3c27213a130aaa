import { designOf, draftOf, iconOf, type Draft } from "../../../monsters/guess.ts";
import { importedActor, type ImportedActor } from "../../../monsters/imported.ts";
import type { StatLine } from "../../../monsters/reading/stat-line.ts";
import { describeRead } from "../../../monsters/words.ts";
import { MOST_HIT_DICE, within } from "../../../rules/core/creatures/conversion.ts";
import { BODY_PLANS, CREATURE_TRAITS, MOST_ATTACKS, SIZES } from "../../../rules/core/creatures/creature.ts";
import { LIMITS } from "../../../rules/core/values.ts";
import { picture } from "../../lib/system.ts";
import { counted, facts, t } from "../../lib/words.ts";
import { FORMAT } from "../../store/upgrade.ts";

/** One monster of a paste, as the GM has adjusted it. */
export interface Row {
  /** The id that its actor will have, so that trying again after a failure can't make it twice. */
  readonly id: string;
  readonly line: StatLine;
  /** Replaced whole at each change. */
  draft: Draft;
  isWanted: boolean;
  isOpen: boolean;
}

const NUMBERS = {
  hitDice: { min: 0, max: MOST_HIT_DICE, step: 0.25 },
  armorClass: { min: 0, max: 40, step: 1 },
  morale: { min: 2, max: 12, step: 1 },
  attacks: { min: 1, max: MOST_ATTACKS, step: 1 },
};

/** A monster whose text has not changed keeps its row, and so whatever the GM did to it. */
export function rowsFor(lines: StatLine[], earlier: Row[]): Row[] {
  const spare = new Map<string, Row[]>();
  for (const row of earlier) spare.set(row.line.original, [...(spare.get(row.line.original) ?? []), row]);
  return lines.map(
    (line) =>
      spare.get(line.original)?.shift() ?? {
        id: foundry.utils.randomID(),
        line,
        draft: draftOf(line, t),
        isWanted: true,
        isOpen: lines.length === 1,
      },
  );
}

export function isCreated({ id }: Row): boolean {
  return game.actors.has(id);
}

export function actorOf({ draft, line }: Row): ImportedActor {
  return importedActor(draft, line, { format: FORMAT, picture }, t);
}

/** A blank leaves things as they were, and a number past its bounds is brought within them. */
export function adjusted(draft: Draft, { name, value, checked }: HTMLInputElement): Draft {
  const { creature } = draft;
  if (value.trim() === "") return draft;
  if (name === "name") return { ...draft, name: value.trim().slice(0, LIMITS.name) };
  const bounds = Object.entries(NUMBERS).find(([key]) => key === name)?.[1];
  if (bounds) {
    const number =
      within(bounds.min / bounds.step, Number(value) / bounds.step, bounds.max / bounds.step) * bounds.step;
    return name === "attacks" ? { ...draft, creature: { ...creature, attacks: number } } : { ...draft, [name]: number };
  }
  return { ...draft, creature: { ...creature, [name]: name === "body" || name === "size" ? value : checked } };
}

function controlsOf({ creature, ...draft }: Draft): object {
  const values: Record<string, unknown> = { ...draft, ...creature };
  const choice = (name: string, options: readonly string[]): object => ({
    name,
    label: t(`importer.field.${name}`),
    options: options.map((id) => ({ id, label: t(`creature.${name}.${id}`), isChosen: id === values[name] })),
  });
  return {
    longest: LIMITS.name,
    numbers: Object.entries(NUMBERS).map(([name, bounds]) => ({
      name,
      label: t(`importer.field.${name}`),
      value: values[name],
      ...bounds,
    })),
    choices: [choice("body", BODY_PLANS), choice("size", SIZES)],
    traits: CREATURE_TRAITS.map((name) => ({ name, label: t(`creature.trait.${name}`), isOn: creature[name] })),
  };
}

/** What it will be made as, beyond what its text says. */
function guessesOf({ draft, line }: Row): string {
  const { hitDice, armorClass, morale, creature } = draft;
  const { attacks, uses = [] } = designOf(draft, line, t);
  const figures = Object.entries({ hitDice, armorClass, morale }).filter(
    ([key, value]) => Reflect.get(line, key) !== value,
  );
  const marked = attacks.flatMap(({ name, kind, use }) => [
    ...(kind === "missile" ? [t("importer.guess.missile", { name })] : []),
    ...(use ? [t("importer.guess.poison", { name })] : []),
    ...(name === t("importer.made.feeble") ? [name] : []),
  ]);
  return facts([
    ...figures.map(([key, value]) => t(`importer.read.${key}`, { value })),
    t(`creature.size.${creature.size}`),
    t(`creature.body.${creature.body}`),
    ...(creature.attacks > 1 ? [counted("importer.guess.attacks", creature.attacks)] : []),
    ...CREATURE_TRAITS.filter((trait) => creature[trait]).map((trait) => t(`creature.trait.${trait}`)),
    ...marked,
    ...uses.map(({ name }) => t("importer.guess.area", { name })),
  ]);
}

export function viewOf(row: Row): object {
  const { id, line, draft, isWanted, isOpen } = row;
  return {
    id,
    isWanted,
    isCreated: isCreated(row),
    name: draft.name,
    img: picture(iconOf(draft, line)),
    read: describeRead(line, t),
    guesses: guessesOf(row),
    unread: line.unread,
    controls: isOpen && isWanted && !isCreated(row) && controlsOf(draft),
  };
}

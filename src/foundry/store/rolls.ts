import { sum } from "../../rules/core/dice.ts";
import type { Handful } from "./card-data.ts";

const SEPARATE_ROLLS = 6;

/** A crowd's initiative is many small rolls, each mostly packaging, so those that are `alike` are gathered into one. */
export function gathered(handfuls: Handful[], alike: (handful: Handful) => string = () => ""): Handful[] {
  if (handfuls.length <= SEPARATE_ROLLS) return handfuls;
  const groups = new Map<string, Handful>();
  for (const handful of handfuls) {
    const key = `${handful.sides} ${alike(handful)}`;
    const first = groups.get(key);
    groups.set(key, first ? { ...first, faces: [...first.faces, ...handful.faces] } : handful);
  }
  return [...groups.values()];
}

/** Dice that have been rolled, as the JSON in which a chat message stores one of Foundry's rolls. */
export function storedRoll({ sides, faces }: Handful): string {
  const results = faces.map((result) => ({ result, active: true }));
  return JSON.stringify({
    class: "Roll",
    options: {},
    dice: [],
    formula: `${faces.length}d${sides}`,
    terms: [{ class: "Die", options: {}, modifiers: [], evaluated: true, number: faces.length, faces: sides, results }],
    total: sum(faces),
    evaluated: true,
  });
}

import type { PartName } from "../../rules/core/creatures/body-plans.ts";
import { has, t, type Fill } from "../lib/words.ts";
import type { Blow, Means } from "./card-blows.ts";
import { partWord, type Names } from "./names.ts";

/**
 * The sentence that a card leads with. The language file has numbered sentences under `card.lead.<result>.<group>`, as
 * many as a translator likes. None may speak of blood, bone or hands, since it must be true of any body.
 */

/** A name that suits several of these is of the first, so that a "Practice sword" is blunt and "Claw blades" have an edge. */
const WEAPONS = ["missile", "blunt", "point", "edge", "natural"] as const;

/** A weapon's name is all that a card stores of it. The language file lists the words that such names end in. */
function meansByName({ using = "", melee }: Blow): Means | undefined {
  const words = using.toLocaleLowerCase(game.i18n.lang).match(/\p{L}+/gu) ?? [];
  const suits = (means: Means): boolean =>
    t(`card.weapons.${means}`)
      .split(",")
      .some((ending) => words.some((word) => word.endsWith(ending.trim())));
  return WEAPONS.find((means) => !(melee && means === "missile") && suits(means));
}

/** Claws cut and teeth pierce, but they are not told of as blades are. */
function meansOf(blow: Blow): Means | undefined {
  const named = meansByName(blow);
  return named === "natural" && (blow.means === "edge" || blow.means === "point") ? named : (blow.means ?? named);
}

/** The groups of sentences that are true of a blow, with the most particular first. */
function groupsFor(names: Names, blow: Blow): string[] {
  if (blow.by === undefined) return blow.means ? [blow.means] : [];
  const means = names.visible(blow.by) ? meansOf(blow) : undefined;
  if (!means) return ["any"];
  return means === "missile" ? [means, "any"] : [means, "melee", "any"];
}

function placeOf(part: PartName): string {
  if (part === "head" || part === "neck") return "high";
  return part.startsWith("left") || part.startsWith("right") ? "limb" : "trunk";
}

/** Stands for the part where none is known, so that the sentences which need one can be left out. */
const NO_PART = "\0";

function sentencesUnder(prefix: string, fill: Fill): string[] {
  const sentences: string[] = [];
  for (let number = 1; has(`${prefix}.${number}`); number++) sentences.push(t(`${prefix}.${number}`, fill));
  return sentences.filter((sentence) => !sentence.includes(NO_PART));
}

/** Null for a blow that has no sentence, such as harm that came from nobody. */
export function leadFor(names: Names, blow: Blow): string | null {
  const { at, by, using = "", part, result, seed } = blow;
  const victim = { foe: names.name(at), part: part ? partWord(names, at, part) : NO_PART };
  const fill = {
    ...victim,
    name: names.name(by ?? ""),
    source: using,
    spot: part ? t("card.spot", victim) : victim.foe,
  };
  const under = (group: string): string[] => sentencesUnder(`card.lead.${result}.${group}`, fill);
  const own = groupsFor(names, blow)
    .map(under)
    .find((sentences) => sentences.length > 0);
  if (!own) return null;
  const all = part && by !== undefined ? [...own, ...under(placeOf(part))] : own;
  const placed = all.filter((sentence) => sentence.includes(victim.part));
  const fitting = placed.length > 0 ? placed : all;
  return fitting[seed % fitting.length] ?? null;
}

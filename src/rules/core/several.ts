import * as v from "valibot";
import type { TaggedRuling } from "./authority.ts";
import { FighterRuling, type SeveralRuling } from "./fight.ts";
import type { Ruleset, Types } from "./ruleset.ts";

/** Joins rulings into one, which is made in one step and so undone in one. */
export function joinRulings(rulings: TaggedRuling<Types>[]): SeveralRuling {
  return {
    type: "several",
    rulings: rulings.map(({ type, ruling }) =>
      type === "ruling" ? { type: "own", json: JSON.stringify(ruling) } : v.parse(FighterRuling, ruling),
    ),
  };
}

/** The rulings that were joined, or null if one of them is not a ruling of this ruleset. */
export function splitRulings<T extends Types>(
  ruleset: Ruleset<T>,
  { rulings }: SeveralRuling,
): TaggedRuling<T>[] | null {
  const Own = v.pipe(v.string(), v.parseJson(), ruleset.schemas.ruling);
  const parts: TaggedRuling<T>[] = [];
  for (const ruling of rulings) {
    if (ruling.type !== "own") {
      parts.push({ type: "common", ruling });
      continue;
    }
    const parsed = v.safeParse(Own, ruling.json);
    if (!parsed.success) return null;
    parts.push({ type: "ruling", ruling: parsed.output });
  }
  return parts;
}

import {
  BODY_PLANS,
  CREATURE_TRAITS,
  MOST_ATTACKS,
  SIZES,
  type Creature,
} from "../../../rules/core/creatures/creature.ts";
import { t } from "../../lib/words.ts";
import { wordLabels } from "../../views/options.ts";

/** The context of the partial `parts/creature`. */
export function creatureFields(creature: Creature): object {
  return {
    ...creature,
    sizes: wordLabels("creature.size", SIZES),
    bodies: wordLabels("creature.body", BODY_PLANS),
    mostAttacks: MOST_ATTACKS,
    traits: CREATURE_TRAITS.map((key) => ({
      key,
      on: creature[key],
      label: t(`creature.trait.${key}`),
      hint: t(`creature.hint.${key}`),
    })),
  };
}

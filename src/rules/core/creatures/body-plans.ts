import { creatureOf, type Being, type BodyPlan } from "./creature.ts";

/**
 * Every ruleset stores wounds under the names of a person's parts. A body plan says which of those a creature has, and
 * what each is for. So a wolf's `leftArm` is its left foreleg, and a change of body loses no wound.
 */

/** The parts that any ruleset knows. One that has a `torso` has no `chest` or `belly`. */
export const BODY_PARTS = [
  "head",
  "neck",
  "torso",
  "chest",
  "belly",
  "leftArm",
  "rightArm",
  "leftHand",
  "rightHand",
  "leftLeg",
  "rightLeg",
] as const;
export type PartName = (typeof BODY_PARTS)[number];

/** A part `grips` weapons, `bears` the creature's weight on the ground or in the air, is `vital`, or can be `spare`d. */
export type Role = "grips" | "bears" | "vital" | "spare";

interface Plan {
  /** What the parts that are stored as arms and hands are for, and those that are stored as legs. */
  arms: Role;
  legs: Role;
  /** The parts that it lacks, each with where a blow to it lands instead. This is its hit table. */
  instead: Partial<Record<PartName, PartName>>;
}

const NO_HANDS = { leftHand: "leftArm", rightHand: "rightArm" } as const;

const PLANS: Readonly<Record<BodyPlan, Plan>> = {
  humanoid: { arms: "grips", legs: "bears", instead: {} },
  fourLegged: { arms: "bears", legs: "bears", instead: NO_HANDS },
  winged: { arms: "bears", legs: "bears", instead: NO_HANDS },
  serpent: {
    arms: "spare",
    legs: "bears",
    instead: { leftArm: "leftLeg", rightArm: "rightLeg", leftHand: "leftLeg", rightHand: "rightLeg" },
  },
  manyLegged: { arms: "spare", legs: "bears", instead: { ...NO_HANDS, neck: "head" } },
  formless: {
    arms: "spare",
    legs: "spare",
    instead: { ...NO_HANDS, head: "torso", neck: "torso", belly: "torso" },
  },
};

/** Where a blow lands on this creature, if on a person it would have landed on `part`. `parts` are the ruleset's own. */
export function partStruck<Part extends PartName>(fighter: Being, part: Part, parts: readonly Part[]): Part {
  const other = fighter.creature && PLANS[fighter.creature.body].instead[part];
  if (!other) return part;
  return parts.find((each) => each === other || (other === "torso" && each === "chest")) ?? part;
}

/** Those of a ruleset's parts that this creature has. */
export function partsOf<Part extends PartName>(fighter: Being, parts: readonly Part[]): readonly Part[] {
  return fighter.creature ? parts.filter((part) => partStruck(fighter, part, parts) === part) : parts;
}

export function roleOf(fighter: Being, part: PartName): Role {
  const { arms, legs } = PLANS[creatureOf(fighter).body];
  if (part.endsWith("Leg")) return legs;
  return part.endsWith("Arm") || part.endsWith("Hand") ? arms : "vital";
}

/** Without hands, a creature fights with its natural weapons alone, and can't clamp a wound or tie a bandage. */
export function hasHands(fighter: Being): boolean {
  return PLANS[creatureOf(fighter).body].arms === "grips";
}

import type { Tone } from "./form.ts";

const ARM = "M40 53q-11 1-14 13l-5 28-8 32 9 3 11-31 6-19q-2-13 1-26z";
const HAND = "M12.5 128l9.5 3 1 10-3 10q-4 5-9 2l-4-9z";
const LEG = "M39 122l20 14-2 45-2 14-2 46 2 12H36q0-5 7-10l-4-44 1-18q-5-28-1-59z";

/** The figure faces the reader, so its right side is on the left. Its left side is drawn as a mirror image. */
const REGIONS = {
  head: "M60 4c-10 0-15 8-15 17s6 19 15 19 15-10 15-19S70 4 60 4z",
  neck: "M53 40q7 4 14 0l1 7q4 3 8 4H44q4-1 8-4z",
  chest: "M42 53h36q3 14 1 26l-2 15H43l-2-15q-2-12 1-26z",
  belly: "M43 96h34q-1 10 3 24l-20 14-20-14q4-14 3-24z",
  rightArm: ARM,
  rightHand: HAND,
  rightLeg: LEG,
  leftArm: ARM,
  leftHand: HAND,
  leftLeg: LEG,
};

export type Region = keyof typeof REGIONS;

export interface BodyPart {
  /** Given to `dropOn` as the zone, and to the command's form as its `part` field. */
  id: string;
  label: string;
  /** The regions of the figure that make up this part. */
  regions: readonly Region[];
  /** The side of the figure on which its caption stands. */
  side: "left" | "right";
  /** What covers it. An armoured part is drawn with a heavy outline. */
  armor?: string | undefined;
  /** What has happened to it, a line each. */
  hurts: string[];
  /** How badly. `fatal` draws the part as an empty outline, for one that is gone. */
  tone?: Tone | undefined;
}

/** The context of the partial `parts/body`. A click or Enter on a part starts `command`. */
export function bodyDiagram(command: string, parts: BodyPart[]): object {
  return {
    command,
    parts: parts.map((part) => ({
      ...part,
      description: [part.label, part.armor, ...part.hurts].filter(Boolean).join(", "),
      shapes: part.regions.map((region) => ({ path: REGIONS[region], mirrored: region.startsWith("left") })),
    })),
    columns: ["left", "right"].map((side) => parts.filter((part) => part.side === side)),
  };
}

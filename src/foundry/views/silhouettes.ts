import type { PartName } from "../../rules/core/creatures/body-plans.ts";
import type { BodyPlan } from "../../rules/core/creatures/creature.ts";

/**
 * The outline of each kind of body, as SVG paths in a box of 120 by 258. A figure faces the reader, so its right side is on
 * the left. A left part is given as a right one, and is drawn as a mirror image.
 */

export type Region = Exclude<PartName, "torso">;
type Silhouette = Partial<Record<Region, string>>;
type Point = [x: number, y: number, sharp: boolean];

/** Reads points such as "10,20 30,40!", in which a mark makes a sharp corner. */
function pointsIn(text: string): Point[] {
  return text.split(" ").map((point) => {
    const [x = 0, y = 0] = point.replace("!", "").split(",").map(Number);
    return [x, y, point.endsWith("!")];
  });
}

/** A closed outline that is rounded off at every point but the sharp ones. */
function outline(points: Point[]): string {
  const steps = points.map(([x, y, sharp], index) => {
    const [nextX, nextY] = points[(index + 1) % points.length] ?? [x, y];
    return { turn: `${sharp ? "L" : "Q"}${x} ${y}`, midway: `${(x + nextX) / 2} ${(y + nextY) / 2}` };
  });
  return `M${steps.at(-1)?.midway}${steps.map(({ turn, midway }) => `${turn} ${midway}`).join("")}z`;
}

function shape(...outlines: string[]): string {
  return outlines.map((text) => outline(pointsIn(text))).join("");
}

/** A shape on the middle line, from the points of its left half. */
function whole(half: string): string {
  const left = pointsIn(half);
  const right = left.filter(([x]) => x < 60).map(([x, y, sharp]): Point => [120 - x, y, sharp]);
  const [top, bottom] = [left.slice(0, -1), left.slice(-1)];
  return outline([...top, ...bottom, ...right.toReversed()]);
}

function limbs(arm: string, leg: string): Silhouette {
  return { rightArm: arm, leftArm: arm, rightLeg: leg, leftLeg: leg };
}

const ARM = "M40 53q-11 1-14 13l-5 28-8 32 9 3 11-31 6-19q-2-13 1-26z";
const HAND = "M12.5 128l9.5 3 1 10-3 10q-4 5-9 2l-4-9z";
const LEG = "M39 122l20 14-2 45-2 14-2 46 2 12H36q0-5 7-10l-4-44 1-18q-5-28-1-59z";

const HUMANOID: Silhouette = {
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

/** Seen from the front, as it sits. */
const FOUR_LEGGED: Silhouette = {
  head: whole("60,22 51,24! 38,5! 37,32! 31,50! 47,60 53,80 60,81"),
  neck: whole("60,84 51,82 45,62 32,54! 30,74 25,86! 60,104!"),
  chest: whole("60,106! 37,94! 38,132 52,166! 60,172"),
  belly: whole("60,174 53,169! 54,226! 60,230"),
  ...limbs(
    shape("35,93! 25,89! 20,124 32,160 38,200 37,234 30,244 33,253! 51,253! 52,200 50,166! 36,133"),
    shape("27,154! 10,174 2,206 12,232! 0,238 1,247! 28,247! 35,232 36,200"),
  ),
};

const WINGED: Silhouette = {
  head: whole("60,14 54,15! 43,2! 47,24 53,36 55,48 60,49"),
  neck: whole("60,51 54,49! 54,66 48,80! 60,82"),
  chest: whole("60,84 47,82! 41,104 45,136! 60,139"),
  belly: whole("60,141 45,138! 45,168 54,190 57,228! 51,232! 60,256!"),
  ...limbs(
    shape("44,84! 32,72! 20,30! 2,60 -4,104 0,150! 9,126 17,144! 24,120 32,136! 40,118!"),
    shape("43,152! 30,162 25,182 33,198 31,212! 18,220! 30,221! 27,232! 36,223! 42,232! 41,212! 43,196 50,186! 43,172"),
  ),
};

/** It has no sides, so its coils are given as their own mirror image. */
const SERPENT: Silhouette = {
  head: whole("60,4 51,7 43,26 50,38! 60,41"),
  neck: shape("51,40! 60,43 69,40! 68,52 76,62! 62,74! 50,58"),
  chest: shape("78,63! 104,82 106,112 80,126 58,128! 54,108! 80,104 84,92 64,75!"),
  belly: shape("52,108! 56,128! 36,134 36,148 60,152! 58,173! 16,168 10,128 28,111"),
  leftLeg: shape("58,152! 60,173! 36,177 34,192 60,200! 59,217! 12,208 8,170 28,154"),
  rightLeg: shape("58,200! 59,217! 38,218 32,232 44,244 66,251! 30,252 14,230 28,203"),
};

const MANY_LEGGED: Silhouette = {
  head: whole("60,72! 55,71! 56,56! 48,68 47,84 50,94! 60,95"),
  chest: whole("60,97 49,96! 42,114 49,138! 60,139"),
  belly: whole("60,141 48,140 32,164 35,200 52,219 60,220"),
  ...limbs(
    shape("47,97! 36,64! 40,10! 26,64! 42,106!", "41,108! 17,82! 6,36! 7,87! 41,118!"),
    shape("41,120! 9,124! -1,184! 17,133! 43,128!", "44,130! 20,152! 20,248! 28,157! 47,138!"),
  ),
};

const FORMLESS: Silhouette = {
  chest: shape("60,122 84,132 86,164 62,180 36,168 34,136"),
  rightArm: shape("59,100! 40,104 40,76 30,44 12,52 26,80 22,112 6,130 8,152! 33,152! 33,134 59,122!"),
  leftArm: shape("59,100! 44,92 30,104 20,80 2,84 12,114 4,134 10,152! 33,152! 34,130 59,122!"),
  rightLeg: shape("8,154! 12,176 -2,196 2,214 20,208 26,230 42,226 44,208 59,214! 59,180! 35,171 33,154!"),
  leftLeg: shape("10,154! 14,172 2,184 0,204 18,206 36,204 42,222 59,214! 59,180! 33,167 33,154!"),
};

export const SILHOUETTES: Readonly<Record<BodyPlan, Silhouette>> = {
  humanoid: HUMANOID,
  fourLegged: FOUR_LEGGED,
  winged: WINGED,
  serpent: SERPENT,
  manyLegged: MANY_LEGGED,
  formless: FORMLESS,
};

import { ArrayField, NumberField, SchemaField, StringField, type DataField } from "../data/fields.ts";
import { session } from "../game/session.ts";
import { Document } from "./document.ts";
import type { Point } from "./grid.ts";

export const DOOR_TYPES = { NONE: 0, DOOR: 1, SECRET: 2 } as const;
export const DOOR_STATES = { CLOSED: 0, OPEN: 1, LOCKED: 2 } as const;

const oneOf = (initial: number, ...others: number[]): NumberField =>
  new NumberField({ required: true, initial, choices: [initial, ...others] });

/** Below 0 on the side of a wall from `a` to `b` that Foundry calls its left. A one-way wall is open from the side that it names. */
function turn(a: Point, b: Point, c: Point): number {
  return (b.y - a.y) * (c.x - a.x) - (b.x - a.x) * (c.y - a.y);
}

export class WallDocument extends Document {
  static override documentName = "Wall";
  declare c: [number, number, number, number];
  declare move: number;
  declare sight: number;
  declare dir: number;
  declare door: number;
  declare ds: number;
  declare levels?: string[];

  static override defineSchema(): Record<string, DataField> {
    const hasTwoEnds = (value: unknown): boolean => Array.isArray(value) && value.length === 4;
    return {
      c: new ArrayField(new NumberField({ required: true, nullable: false, integer: true }), { validate: hasTwoEnds }),
      move: oneOf(20, 0),
      sight: oneOf(20, 0, 10, 30, 40),
      dir: oneOf(0, 1, 2),
      door: oneOf(0, 1, 2),
      ds: oneOf(0, 1, 2),
      threshold: new SchemaField({ sight: new NumberField({ required: true }) }),
      ...(session.generation >= 14 ? { levels: new ArrayField(new StringField()) } : {}),
    };
  }

  get isOpen(): boolean {
    return this.door !== DOOR_TYPES.NONE && this.ds === DOOR_STATES.OPEN;
  }

  /** The table's own: how much of the way from one point to another is gone before this wall stops it. */
  stopsAt(from: Point, to: Point, level: unknown): number {
    const [a, b] = [
      { x: this.c[0], y: this.c[1] },
      { x: this.c[2], y: this.c[3] },
    ];
    const [start, end] = [turn(a, b, from), turn(a, b, to)];
    const elsewhere = Boolean(this.levels?.length) && !this.levels?.some((each) => each === level);
    if (this.move === 0 || this.isOpen || elsewhere || this.dir === (start < 0 ? 1 : 2)) return Infinity;
    return start !== 0 && start * end <= 0 && turn(from, to, a) * turn(from, to, b) <= 0
      ? start / (start - end)
      : Infinity;
  }
}

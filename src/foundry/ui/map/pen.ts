import type { Point } from "../../../rules/core/ground/map.ts";

/** Something round on the map: a token, or a spot. */
export interface Disc extends Point {
  radius: number;
}

/** Where a token is drawn just now, if this user can see it. */
export function discOf(token: TokenDocument | null | undefined): Disc | undefined {
  const drawn = token?.object;
  return drawn?.visible ? { x: drawn.center.x, y: drawn.center.y, radius: Math.min(drawn.w, drawn.h) / 2 } : undefined;
}

/** Draws marks that show on any map, by giving each a dark edge. Lengths are in hundredths of a space. */
export class Pen {
  readonly #graphics: PIXI.Graphics;
  readonly #unit: number;

  constructor(graphics: PIXI.Graphics, space: number) {
    this.#graphics = graphics;
    this.#unit = space / 100;
  }

  #stroke(color: number, width: number, trace: (graphics: PIXI.Graphics) => void): void {
    trace(this.#graphics.lineStyle((width + 4) * this.#unit, 0x000000, 0.7));
    trace(this.#graphics.lineStyle(width * this.#unit, color, 1));
  }

  /** A line starts and ends a little way inside each disc, so that it shows between neighbours. */
  #span(from: Disc, to: Disc, aside = 0): { length: number; at: (along: number, across?: number) => [number, number] } {
    const apart = Math.hypot(to.x - from.x, to.y - from.y);
    const [dx, dy] = [(to.x - from.x) / apart, (to.y - from.y) / apart];
    const inset = ({ radius }: Disc): number => Math.max(0, radius - 22 * this.#unit);
    const at = (along: number, across = 0): [number, number] => {
      const [forth, right] = [inset(from) + along * this.#unit, (aside + across) * this.#unit];
      return [from.x + dx * forth - dy * right, from.y + dy * forth + dx * right];
    };
    return { length: (apart - inset(from) - inset(to)) / this.#unit, at };
  }

  line(from: Disc, to: Disc, color: number): void {
    const { length, at } = this.#span(from, to);
    if (length > 0) this.#stroke(color, 6, (graphics) => graphics.moveTo(...at(0)).lineTo(...at(length)));
  }

  /** It keeps to its right, so that two who attack each other have an arrow each. */
  arrow(from: Disc, to: Disc, color: number): void {
    const { length, at } = this.#span(from, to, 20);
    if (length <= 0) return;
    const neck = Math.max(0, length - 22);
    const side = (sign: number): number[][] => [at(0, 3.5 * sign), at(neck, 3.5 * sign), at(neck, 12 * sign)];
    const outline = [...side(1), at(length), ...side(-1).toReversed()].flat();
    this.#graphics
      .lineStyle(2 * this.#unit, 0x000000, 0.8)
      .beginFill(color)
      .drawPolygon(outline)
      .endFill();
  }

  dashes(from: Disc, to: Disc, color: number): void {
    const { length, at } = this.#span(from, to);
    this.#stroke(color, 4, (graphics) => {
      for (let along = 0; along < length; along += 26)
        graphics.moveTo(...at(along)).lineTo(...at(Math.min(length, along + 14)));
    });
  }

  ring({ x, y, radius }: Disc, color: number): void {
    this.#stroke(color, 5, (graphics) => graphics.drawCircle(x, y, radius));
  }

  /** A ring with four ticks, like a gunsight. */
  sights(disc: Disc, color: number): void {
    const { x, y, radius } = disc;
    const [inner, outer] = [(radius - 10 * this.#unit) * Math.SQRT1_2, (radius + 16 * this.#unit) * Math.SQRT1_2];
    this.ring(disc, color);
    this.#stroke(color, 5, (graphics) => {
      for (const dx of [-1, 1])
        for (const dy of [-1, 1])
          graphics.moveTo(x + dx * inner, y + dy * inner).lineTo(x + dx * outer, y + dy * outer);
    });
  }
}

import { h, svg } from "../apps/html.ts";
import type { Point } from "../documents/grid.ts";
import { strict } from "../strict.ts";

export function cssColour(colour: unknown): string {
  if (!Number.isInteger(colour))
    throw new Error(`The practice table takes a colour as a number, not ${String(colour)}`);
  return `#${Number(colour).toString(16).padStart(6, "0")}`;
}

function finite(numbers: number[]): string {
  if (!numbers.every(Number.isFinite)) throw new Error(`Can't draw at ${numbers.join(", ")}`);
  return numbers.join(" ");
}

/** The part of PIXI 7's Graphics that we use, drawn as SVG. Like PIXI's, it can't be used once it has been destroyed. */
export class Graphics {
  readonly element = svg("svg", { class: "graphics", "aria-hidden": "true" });
  eventMode = "auto";
  parent: object | null = null;
  destroyed = false;
  #line: Record<string, string | number> = {};
  #fill = "none";
  #at: number[] = [0, 0];

  #add(tag: string, attributes: Record<string, string | number>): this {
    if (this.destroyed) throw new Error("This Graphics has been destroyed");
    this.element.append(svg(tag, { ...this.#line, fill: this.#fill, ...attributes }));
    return this;
  }

  clear(): this {
    this.#add("g", {}).element.replaceChildren();
    return this.lineStyle(0).endFill();
  }

  lineStyle(width: number, colour = 0, alpha = 1): this {
    this.#line = { "stroke-width": finite([width]), stroke: cssColour(colour), "stroke-opacity": alpha };
    return this;
  }

  beginFill(colour: number): this {
    this.#fill = cssColour(colour);
    return this;
  }

  endFill(): this {
    this.#fill = "none";
    return this;
  }

  moveTo(x: number, y: number): this {
    this.#at = [x, y];
    return this;
  }

  lineTo(x: number, y: number): this {
    return this.#add("polyline", { points: finite([...this.#at, x, y]) }).moveTo(x, y);
  }

  drawPolygon(points: number[]): this {
    return this.#add("polygon", { points: finite(points) });
  }

  drawCircle(x: number, y: number, radius: number): this {
    return this.#add("circle", { cx: finite([x]), cy: finite([y]), r: finite([radius]) });
  }

  destroy(): void {
    this.element.remove();
    [this.destroyed, this.parent] = [true, null];
  }
}

export const TEXT_ANCHOR_POINTS = { CENTER: 0, BOTTOM: 1, TOP: 2, LEFT: 3, RIGHT: 4 } as const;

interface TextStyle {
  fontSize?: number;
  fill?: number;
  stroke?: number;
  strokeThickness?: number;
}

/** What is drawn over the tokens, in this browser alone. */
export const overTokens = h("div", { className: "interface" });

const children = new Set<Graphics>();

export const interfaceGroup = strict("canvas.interface", {
  addChild(child: Graphics): Graphics {
    children.add(child);
    overTokens.prepend(child.element);
    return Object.assign(child, { parent: interfaceGroup });
  },

  /** The text rises and fades for two seconds. */
  async createScrollingText({ x, y }: Point, text: string, style: TextStyle = {}): Promise<void> {
    const { fontSize = 28, fill = 0xffffff, stroke = 0, strokeThickness = 1 } = style;
    const element = overTokens.appendChild(h("span", { className: "scrolling-text" }, text));
    element.style.cssText = `left: ${x}px; top: ${y}px; font-size: ${fontSize}px; color: ${cssColour(fill)};
      -webkit-text-stroke: ${strokeThickness}px ${cssColour(stroke)}`;
    await element.animate({ translate: ["-50% -100%", "-50% -350%"], opacity: [1, 1, 1, 0] }, 2000).finished;
    element.remove();
  },
});

/** Drawing a scene destroys whatever was added to the last one. */
export function tearDown(): void {
  for (const child of children) child.destroy();
  children.clear();
  overTokens.replaceChildren();
}

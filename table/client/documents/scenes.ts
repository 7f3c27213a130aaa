import { asText, getPath, type Data } from "../../shared/json.ts";
import { resolve } from "../../shared/world.ts";
import {
  ArrayField,
  BooleanField,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
  type DataField,
} from "../data/fields.ts";
import { session } from "../game/session.ts";
import { Actor, link, tokenFields } from "./actors.ts";
import { Document } from "./document.ts";
import { Grid, GRID_TYPES, type Offset, type Point } from "./grid.ts";
import { classFor, isGameMaster, worldCollection } from "./registry.ts";
import { WallDocument } from "./walls.ts";

export type { Point };

interface Bar {
  type: "bar";
  attribute: string;
  value: number;
  max: number;
  editable: boolean;
}

const number = (initial: number): NumberField => new NumberField({ required: true, nullable: false, initial });

const pixels = (): NumberField => new NumberField({ required: true, nullable: false, integer: true, initial: 0 });

/** Core's setting for diagonals, which every scene of a world follows. */
function diagonals(): number {
  return Number(session.world["settings"]?.find(({ key }) => key === "core.gridDiagonals")?.["value"] ?? 0);
}

const syntheticActors = new WeakMap<Document, Document>();

/** Any change to a scene prepares all its tokens again, and most of their actors will not have changed. */
const lastSources = new WeakMap<Document, string>();

/** The scene that this browser shows, and the objects that stand for its tokens. The canvas keeps both up to date. */
export const inView: { sceneId: string | null; objects: Map<Document, object>; show(scene: Scene): void } = {
  sceneId: null,
  objects: new Map(),
  show() {},
};

export class TokenDocument extends Document {
  static override documentName = "Token";
  declare actorId: string | null;
  declare actorLink: boolean;
  declare hidden: boolean;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare elevation: number;
  declare disposition: number;
  declare displayBars: number;
  declare displayName: number;
  declare texture: { src: string };
  declare sight: { enabled: boolean };
  declare _movementHistory: Point[];

  static override defineSchema(): Record<string, DataField> {
    return {
      ...tokenFields(),
      actorId: link(),
      x: pixels(),
      y: pixels(),
      shape: number(4),
      ...(session.generation >= 14 ? { level: new StringField({ required: true, initial: "defaultLevel0000" }) } : {}),
      elevation: number(0),
      hidden: new BooleanField(),
      delta: new ObjectField(),
      _movementHistory: new ArrayField(new ObjectField()),
    };
  }

  /** The world's actor if the token is linked, and otherwise one of its own with the same id. */
  get actor(): Actor | null {
    const actor = this.actorLink ? worldCollection("Actor").get(this.actorId ?? "") : syntheticActors.get(this);
    return actor instanceof Actor ? actor : null;
  }

  /** Null while this browser is looking at another scene. */
  get object(): object | null {
    return inView.objects.get(this) ?? null;
  }

  get isSecret(): boolean {
    return (
      this.disposition === -2 && !this.testUserPermission({ id: session.userId, isGM: isGameMaster() }, "OBSERVER")
    );
  }

  get movementHistory(): Point[] {
    return this._movementHistory;
  }

  /** Where the token has been sent. Its own `x` and `y` lag behind while it is seen to move. */
  get settled(): Point {
    return { x: Number(this._source["x"]), y: Number(this._source["y"]) };
  }

  getCenterPoint({ x = this.x, y = this.y }: Partial<Point> = {}): Point {
    const box = gridUnder(this).box(this.width, this.height);
    return { x: x + box.x / 2, y: y + box.y / 2 };
  }

  /** There are none without a grid. On v14 they are listed once for each layer of the token's height. */
  getOccupiedGridSpaceOffsets({ x = this.x, y = this.y, width = this.width, height = this.height } = {}): Offset[] {
    const grid = gridUnder(this);
    if (grid.isGridless) return [];
    const offsets = grid.footprint(width, height).map((space) => grid.getOffset({ x: x + space.x, y: y + space.y }));
    if (session.generation < 14) return offsets;
    return offsets.flatMap((offset) => Array.from({ length: Math.ceil(width) }, (_, k) => ({ ...offset, k })));
  }

  getSnappedPosition({ x, y }: Point): Point {
    const grid = gridUnder(this);
    const [first = { x: 0, y: 0 }] = grid.footprint(Math.ceil(this.width), Math.ceil(this.height));
    const middle = grid.getCenterPoint({ x: x + first.x, y: y + first.y });
    const snapped = grid.isGridless ? { x, y } : { x: middle.x - first.x, y: middle.y - first.y };
    return { x: Math.round(snapped.x), y: Math.round(snapped.y) };
  }

  /** The table's own: where a straight move ends, which is short of any wall in its way. */
  constrained(to: Point): Point {
    const from = this.settled;
    const stop = (end: Point): number =>
      Math.min(
        ...wallsOf(this.parent).map((wall) =>
          wall.stopsAt(this.getCenterPoint(from), this.getCenterPoint(end), this._source["level"]),
        ),
      );
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    if (stop(to) > 1) return to;
    const share = Math.max(0, stop(to) - gridUnder(this).size / 2 / Math.hypot(dx, dy));
    const short = this.getSnappedPosition({ x: from.x + dx * share, y: from.y + dy * share });
    return stop(short) > 1 ? short : from;
  }

  /** In the browser that shows its scene, any change of a token's position is a walk, which walls stop. */
  override async _preUpdate(changes: Data, options: Data): Promise<void> {
    const own = session.generation >= 14 ? options : getPath(options, `movement.${this.id}`);
    if (!("x" in changes || "y" in changes) || !this.object || getPath(own, "constrainOptions.ignoreWalls")) return;
    const { x, y } = { ...this.settled, ...changes };
    Object.assign(changes, this.constrained({ x, y }));
  }

  override prepareDerivedData(): void {
    const source =
      this.actorLink || !this.id ? undefined : resolve(session.world, `${this.uuid}.Actor.${this.actorId}`);
    const actor = syntheticActors.get(this);
    if (!source) syntheticActors.delete(this);
    else if (!actor) syntheticActors.set(this, new (classFor("Actor"))(source, { parent: this }));
    else if (JSON.stringify(source) !== lastSources.get(this)) actor.adopt(source);
    lastSources.set(this, JSON.stringify(source));
  }

  /** A bar can be edited only if its value is stored. */
  getBarAttribute(name: string): Bar | null {
    const attribute = asText(session.manifest[name === "bar1" ? "primaryTokenAttribute" : "secondaryTokenAttribute"]);
    const [value, max] = ["value", "max"].map((key) => getPath(this.actor?.system, `${attribute}.${key}`));
    if (typeof value !== "number" || typeof max !== "number") return null;
    const editable = getPath(this.actor?._source, `system.${attribute}.value`) !== undefined;
    return { type: "bar", attribute, value, max, editable };
  }

  override child(): Document | undefined {
    return this.actor ?? undefined;
  }

  override levelOf(user: { id: string | null; isGM: boolean }): number {
    return (
      worldCollection("Actor")
        .get(this.actorId ?? "")
        ?.levelOf(user) ?? super.levelOf(user)
    );
  }
}

export function gridUnder({ parent }: TokenDocument): Grid {
  if (!(parent instanceof Scene)) throw new Error("The practice table can't measure a token that is on no scene");
  return parent.grid;
}

export class Scene extends Document {
  static override documentName = "Scene";
  declare active: boolean;
  declare width: number;
  declare height: number;
  declare padding: number;
  declare tokenVision: boolean;
  declare grid: Grid;

  /** As in Foundry, a new scene uses token vision and has a margin round it. */
  static override defineSchema(): Record<string, DataField> {
    return {
      name: new StringField({ required: true, blank: false }),
      active: new BooleanField(),
      navigation: new BooleanField({ initial: true }),
      width: number(4000),
      height: number(3000),
      padding: number(0.25),
      tokenVision: new BooleanField({ initial: true }),
      grid: new SchemaField({
        type: new NumberField({ required: true, initial: GRID_TYPES.SQUARE, choices: Object.values(GRID_TYPES) }),
        size: number(100),
        distance: number(Number(getPath(session.manifest, "grid.distance") ?? 1)),
        units: new StringField({ required: true, initial: asText(getPath(session.manifest, "grid.units")) }),
      }),
    };
  }

  override prepareDerivedData(): void {
    this.grid = new Grid(this.grid, diagonals);
  }

  /** The map itself starts at `sceneX` and `sceneY`, inside the margin. */
  get dimensions(): Record<"width" | "height" | "sceneX" | "sceneY" | "sceneWidth" | "sceneHeight" | "size", number> {
    const { width, height, padding, grid } = this;
    const margin = (length: number): number => Math.ceil((length * padding) / grid.size) * grid.size;
    const [sceneX, sceneY] = [margin(width), margin(height)];
    return {
      sceneX,
      sceneY,
      sceneWidth: width,
      sceneHeight: height,
      width: width + 2 * sceneX,
      height: height + 2 * sceneY,
      size: grid.size,
    };
  }

  async activate(): Promise<void> {
    await Scene.updateDocuments(scenes().map(({ id }) => ({ _id: id, active: id === this.id })));
  }

  async view(): Promise<void> {
    inView.show(this);
  }

  /** Everyone is taken to a scene that becomes the active one. */
  override _onUpdate(changed: Data): void {
    if (changed["active"]) inView.show(this);
  }

  override _onCreate(data: Data): void {
    this._onUpdate(data);
  }
}

export function scenes(): Scene[] {
  return worldCollection("Scene").contents.filter((scene) => scene instanceof Scene);
}

export function viewedScene(): Scene | undefined {
  return scenes().find(({ id }) => id === inView.sceneId);
}

export function wallsOf(scene: Document | null): WallDocument[] {
  return scene?.embedded("Wall").contents.filter((wall) => wall instanceof WallDocument) ?? [];
}

export function tokensOf(scene: Scene | undefined): TokenDocument[] {
  return scene?.embedded("Token").contents.filter((token) => token instanceof TokenDocument) ?? [];
}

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
import { classFor, worldCollection } from "./registry.ts";

export interface Point {
  x: number;
  y: number;
}

interface Bar {
  type: "bar";
  attribute: string;
  value: number;
  max: number;
  editable: boolean;
}

const number = (initial: number): NumberField => new NumberField({ required: true, nullable: false, initial });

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
      x: number(0),
      y: number(0),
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

  get movementHistory(): Point[] {
    return this._movementHistory;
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

interface Grid {
  size: number;
  distance: number;
  units: string;
  getTopLeftPoint(point: Point): Point;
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
        size: number(100),
        distance: number(Number(getPath(session.manifest, "grid.distance") ?? 1)),
        units: new StringField({ required: true, initial: asText(getPath(session.manifest, "grid.units")) }),
      }),
    };
  }

  override prepareDerivedData(): void {
    const { size } = this.grid;
    this.grid.getTopLeftPoint = ({ x, y }) => ({ x: Math.floor(x / size) * size, y: Math.floor(y / size) * size });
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

export function tokensOf(scene: Scene | undefined): TokenDocument[] {
  return scene?.embedded("Token").contents.filter((token) => token instanceof TokenDocument) ?? [];
}

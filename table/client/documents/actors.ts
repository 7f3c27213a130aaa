import { asList, asText, getPath, type Data } from "../../shared/json.ts";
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
import { CONFIG } from "../game/config.ts";
import { i18n } from "../game/i18n.ts";
import { session } from "../game/session.ts";
import { sheetFor } from "../apps/sheet-registry.ts";
import { Document } from "./document.ts";
import { classFor, worldCollection } from "./registry.ts";

const DEFAULT_ICON = "icons/svg/mystery-man.svg";

export const link = (): StringField => new StringField({ required: true, nullable: true });

function tokenFields(): Record<string, DataField> {
  return {
    name: new StringField({ required: true }),
    actorLink: new BooleanField(),
    disposition: new NumberField({ initial: -1 }),
  };
}

/** What actors and items have in common. */
class Pictured extends Document {
  static override typed = true;
  declare img: string;

  static override defineSchema(): Record<string, DataField> {
    return {
      name: new StringField({ required: true, blank: false }),
      img: new StringField({ required: true }),
      folder: link(),
      sort: new NumberField({ initial: 0 }),
      ownership: new ObjectField(),
    };
  }

  static getDefaultArtwork(_data: Data): { img: string } {
    return { img: DEFAULT_ICON };
  }

  static override cleaned(data: Data): Data {
    return super.cleaned({ ...data, img: data["img"] ?? this.getDefaultArtwork(data).img });
  }

  get sheet(): ReturnType<typeof sheetFor> {
    return sheetFor(this);
  }
}

export class Item extends Pictured {
  static override documentName = "Item";

  get actor(): Document | null {
    return this.parent;
  }
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";
  declare img: string;

  static override defineSchema(): Record<string, DataField> {
    return { name: new StringField({ required: true }), img: link(), statuses: new ArrayField(new StringField()) };
  }

  static async fromStatusEffect(id: string): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find((each) => each.id === id);
    if (!status) throw new Error(`Invalid status ID "${id}"`);
    return new this({ name: i18n.localize(status.name), img: status.img, statuses: [id] });
  }

  override prepareDerivedData(): void {
    Object.assign(this, { statuses: new Set([this._source["statuses"]].flat()) });
  }
}

export class Actor extends Pictured {
  static override documentName = "Actor";
  declare statuses: Set<string>;
  declare effectsWereReset: boolean;

  static override defineSchema(): Record<string, DataField> {
    return { ...super.defineSchema(), prototypeToken: new SchemaField(tokenFields()) };
  }

  get token(): Document | null {
    return this.parent;
  }

  override prepareBaseData(): void {
    this.effectsWereReset = true;
  }

  override prepareEmbeddedDocuments(): void {
    if (session.generation >= 14 && !this.effectsWereReset)
      throw new Error("Actor#prepareBaseData was overridden without calling super");
    this.effectsWereReset = false;
    this.statuses = new Set(
      asList(this._source["effects"]).flatMap(({ statuses }) => (Array.isArray(statuses) ? statuses : [])),
    );
  }

  /** Writes straight to the path, so a derived bar is lost unless a system overrides this. */
  modifyTokenAttribute(attribute: string, value: number, isDelta = false): Promise<unknown> {
    const current = Number(getPath(this.system, `${attribute}.value`));
    return this.update({ [`system.${attribute}.value`]: isDelta ? current + value : value });
  }

  async toggleStatusEffect(
    id: string,
    { active, overlay = false }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<unknown> {
    const existing = this.embedded("ActiveEffect").filter((effect) => getPath(effect._source, "statuses.0") === id);
    if (existing.length > 0) return active || Promise.all(existing.map((effect) => effect.delete()));
    if (active === false) return undefined;
    const data = { ...(await ActiveEffect.fromStatusEffect(id)).toObject(), flags: { core: { overlay } } };
    return classFor("ActiveEffect").create(data, { parent: this });
  }
}

interface Bar {
  type: "bar";
  attribute: string;
  value: number;
  max: number;
  editable: boolean;
}

const syntheticActors = new WeakMap<Document, Document>();

export class TokenDocument extends Document {
  static override documentName = "Token";
  declare actorId: string | null;
  declare actorLink: boolean;
  declare hidden: boolean;

  static override defineSchema(): Record<string, DataField> {
    return { ...tokenFields(), actorId: link(), hidden: new BooleanField(), delta: new ObjectField() };
  }

  /** The world's actor if the token is linked, and otherwise one of its own with the same id. */
  get actor(): Actor | null {
    const actor = this.actorLink ? worldCollection("Actor").get(this.actorId ?? "") : syntheticActors.get(this);
    return actor instanceof Actor ? actor : null;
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

/** Any change to a scene prepares all its tokens again, and most of their actors will not have changed. */
const lastSources = new WeakMap<Document, string>();

export class Scene extends Document {
  static override documentName = "Scene";

  static override defineSchema(): Record<string, DataField> {
    return { name: new StringField({ required: true }) };
  }
}

/** The table has at most one scene, and everyone is looking at it. */
export function viewedScene(): Document | undefined {
  return worldCollection("Scene").contents[0];
}

export function tokensInView(): TokenDocument[] {
  return (
    viewedScene()
      ?.embedded("Token")
      .contents.filter((token) => token instanceof TokenDocument) ?? []
  );
}

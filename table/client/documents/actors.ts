import { asData, getPath, merge, type Data } from "../../shared/json.ts";
import { BooleanField, NumberField, ObjectField, SchemaField, StringField, type DataField } from "../data/fields.ts";
import { session } from "../game/session.ts";
import { sheetFor } from "../apps/sheet-registry.ts";
import { Document } from "./document.ts";
import { ActiveEffect, applyChanges, SHOW_ICON } from "./effects.ts";
import { classFor, worldCollection } from "./registry.ts";

const DEFAULT_ICON = "icons/svg/mystery-man.svg";

export const link = (): StringField => new StringField({ required: true, nullable: true });

export const DISPLAY_MODES = { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 } as const;

/** As in Foundry, a token has no sight, and shows neither its name nor its bars, unless it is told to. */
export function tokenFields(): Record<string, DataField> {
  const mode = (): NumberField => new NumberField({ initial: 0, choices: Object.values(DISPLAY_MODES) });
  return {
    name: new StringField({ required: true }),
    actorLink: new BooleanField(),
    appendNumber: new BooleanField(),
    disposition: new NumberField({ initial: -1 }),
    width: new NumberField({ initial: 1 }),
    height: new NumberField({ initial: 1 }),
    texture: new SchemaField({ src: new StringField({ initial: DEFAULT_ICON }) }),
    sight: new SchemaField({ enabled: new BooleanField() }),
    displayName: mode(),
    displayBars: mode(),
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
      _stats: new ObjectField(),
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

export class Actor extends Pictured {
  static override documentName = "Actor";
  declare statuses: Set<string>;
  declare effectsWereReset: boolean;

  static override defineSchema(): Record<string, DataField> {
    return { ...super.defineSchema(), prototypeToken: new SchemaField(tokenFields()) };
  }

  /** A new actor's tokens take its name and its picture. */
  override async _preCreate(data: Data): Promise<void> {
    const given = asData(data["prototypeToken"]);
    this.updateSource({ prototypeToken: { name: this.name, texture: { src: this.img }, ...given } });
  }

  get token(): Document | null {
    return this.parent;
  }

  /** The effects whose icons are drawn on tokens and in the tracker. */
  get shownEffects(): Data[] {
    return this.appliedEffects.filter(({ isShown, img }) => isShown && img).map(({ _source }) => _source);
  }

  /** Its own effects that are switched on, and those that its items pass on, whether or not they are equipped. */
  get appliedEffects(): ActiveEffect[] {
    return [this, ...this.embedded("Item")]
      .flatMap((holder) => holder.embedded("ActiveEffect").contents)
      .filter((effect) => effect instanceof ActiveEffect)
      .filter(({ active, transfer, parent }) => active && (transfer || parent === this));
  }

  /** A token for this actor that is on no scene yet. Foundry numbers it by the actor's tokens on the scene in view. */
  async getTokenDocument(changes: object = {}): Promise<Document> {
    const data = asData(this.toObject()["prototypeToken"]);
    if (data["appendNumber"] && !data["actorLink"]) {
      const placed = worldCollection("Scene").contents.flatMap((scene) =>
        scene.embedded("Token").filter(({ _source }) => _source["actorId"] === this.id),
      );
      data["name"] = `${String(data["name"])} (${placed.length + 1})`;
    }
    return new (classFor("Token"))(merge({ ...data, actorId: this.id }, { ...changes }));
  }

  override prepareBaseData(): void {
    this.effectsWereReset = true;
  }

  override prepareEmbeddedDocuments(): void {
    if (session.generation >= 14 && !this.effectsWereReset)
      throw new Error("Actor#prepareBaseData was overridden without calling super");
    this.effectsWereReset = false;
    this.statuses = new Set(this.appliedEffects.flatMap(({ statuses }) => [...statuses]));
    applyChanges(this, this.appliedEffects, "initial");
  }

  /** v14 applies some changes after the derived data. */
  override prepareData(): void {
    super.prepareData();
    if (session.generation >= 14) applyChanges(this, this.appliedEffects, "final");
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
    const effect = await ActiveEffect.fromStatusEffect(id);
    const data = { ...effect.toObject(), showIcon: SHOW_ICON.ALWAYS, flags: { core: { overlay } } };
    return classFor("ActiveEffect").create(data, { parent: this });
  }
}

/** A pack's document as the data of a new one in the world, which records where it came from. */
export function fromCompendium(document: Document): Data {
  const { _id, folder: _folder, sort: _sort, ownership: _ownership, ...data } = document.toObject();
  return { ...data, _stats: { compendiumSource: document.uuid } };
}

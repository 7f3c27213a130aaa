import { asData, asList, asText, copy, expand, isData, merge, randomID, type Data } from "../../shared/json.ts";
import { collectionOf, EMBEDDED, levelIn, LEVELS, type Operation } from "../../shared/world.ts";
import { Collection } from "../data/collection.ts";
import { ObjectField, SchemaField, StringField, type DataField } from "../data/fields.ts";
import { isModel, migrated, TypeDataModel } from "../data/model.ts";
import { DOCUMENTS, subtypesOf } from "../game/config.ts";
import { session } from "../game/session.ts";
import { createDocuments, existing, send, updateDocuments } from "./database.ts";
import { classFor, isGameMaster, syncCollection, worldCollection } from "./registry.ts";

/** Whatever else a context holds is an option of the write, and reaches every browser with it. */
export interface Context {
  parent?: Document | null;
  pack?: string | null;
  keepId?: boolean;
}

interface Viewer {
  id: string | null;
  isGM: boolean;
}

export interface OpenApp {
  render(): Promise<unknown>;
  close(): Promise<unknown>;
}

const schemas = new Map<string, SchemaField>();

/**
 * As in Foundry, a document is cleaned, validated and prepared inside this constructor. So neither this class nor its
 * subclasses may rely on class fields or private members: those do not exist yet.
 */
export class Document {
  static documentName = "";
  static typed = false;

  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly documentName: string;
  declare readonly apps: Set<OpenApp>;
  declare readonly collections: Record<string, Collection<Document>>;
  declare _source: Data;
  declare name: string;
  declare type: string;
  declare system: TypeDataModel | Data;

  static get implementation(): typeof Document {
    return classFor(this.documentName);
  }

  static defineSchema(): Record<string, DataField> {
    return {};
  }

  /** Source data as it would be stored. Throws if it is not valid. */
  static cleaned(data: Data): Data {
    const { documentName, typed } = this;
    const schema =
      schemas.get(documentName) ??
      new SchemaField({
        _id: new StringField({ required: true, nullable: true }),
        flags: new ObjectField(),
        ...(typed ? { type: new StringField({ required: true, initial: "base" }), system: new ObjectField() } : {}),
        ...this.defineSchema(),
      });
    schemas.set(documentName, schema);
    const source = schema.cast(data);
    const problems = schema.problems(source, documentName);
    const type = asText(source["type"]);
    if (typed && !subtypesOf(documentName).includes(type))
      problems.push(`"${type}" is not a valid type for the ${documentName} Document class`);
    if (problems.length > 0) throw new Error(`Validation errors: ${problems.join("; ")}`);
    const model = DOCUMENTS[documentName]?.dataModels[type];
    if (isModel(model)) source["system"] = new model(copy(asData(source["system"]))).toObject();
    for (const child of EMBEDDED[documentName] ?? []) {
      source[collectionOf(child)] = asList(data[collectionOf(child)]).map((each) =>
        classFor(child).cleaned({ ...each, _id: each["_id"] ?? randomID() }),
      );
    }
    return source;
  }

  constructor(data: Data, { parent = null, pack = parent?.pack ?? null }: Context = {}) {
    const { documentName } = new.target;
    const constants = { parent, pack, documentName, apps: new Set(), collections: {} };
    for (const [name, value] of Object.entries(constants)) Object.defineProperty(this, name, { value });
    this.adopt(data);
  }

  /** Takes new source data, and derives everything afresh from it. */
  adopt(data: Data): void {
    this._source = classFor(this.documentName).cleaned(data);
    Object.assign(this, copy(this._source));
    const model = DOCUMENTS[this.documentName]?.dataModels[this.type];
    if (isModel(model)) this.system = new model(copy(asData(this._source["system"])), { parent: this });
    for (const child of EMBEDDED[this.documentName] ?? []) {
      const collection = (this.collections[child] ??= new Collection());
      Object.assign(this, { [collectionOf(child)]: collection });
      syncCollection(collection, child, asList(this._source[collectionOf(child)]), this);
    }
    this.prepareData();
  }

  prepareData(): void {
    if (this.system instanceof TypeDataModel) this.system.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    if (this.system instanceof TypeDataModel) this.system.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareBaseData(): void {}

  prepareEmbeddedDocuments(): void {}

  prepareDerivedData(): void {}

  get id(): string | null {
    return asText(this._source["_id"]) || null;
  }

  get uuid(): string {
    return [this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`), this.documentName, this.id]
      .filter(Boolean)
      .join(".");
  }

  get isEmbedded(): boolean {
    return this.parent !== null;
  }

  embedded(documentName: string): Collection<Document> {
    const collection = this.collections[documentName];
    if (!collection) throw new Error(`${this.documentName} has no embedded ${documentName}`);
    return collection;
  }

  child(documentName: string, id: string): Document | undefined {
    return this.embedded(documentName).get(id);
  }

  levelOf(user: Viewer): number {
    if (user.isGM) return LEVELS.OWNER;
    return (
      this.parent?.levelOf(user) ?? (this.pack ? LEVELS.OBSERVER : levelIn(this._source["ownership"], user.id ?? ""))
    );
  }

  testUserPermission(user: Viewer, level: keyof typeof LEVELS): boolean {
    return this.levelOf(user) >= LEVELS[level];
  }

  get permission(): number {
    return this.levelOf({ id: session.userId, isGM: isGameMaster() });
  }

  get isOwner(): boolean {
    return this.permission === LEVELS.OWNER;
  }

  get limited(): boolean {
    return this.permission === LEVELS.LIMITED;
  }

  get visible(): boolean {
    return this.permission >= LEVELS.LIMITED;
  }

  toObject(): Data {
    return copy(this._source);
  }

  /** The source as it would be after these changes. Throws if they are not valid. */
  preview(changes: Data): Data {
    const partial = copy(expand(changes));
    const model = DOCUMENTS[this.documentName]?.dataModels[this.type];
    if (isModel(model) && isData(partial["system"])) partial["system"] = migrated(model, partial["system"]);
    return classFor(this.documentName).cleaned(merge(this.toObject(), partial));
  }

  updateSource(changes: Data): void {
    this.adopt(this.preview(changes));
  }

  static async create(data: Data, context: Context = {}): Promise<Document | undefined> {
    return (await createDocuments(this.documentName, [data], context))[0];
  }

  static createDocuments(data: Data[], context: Context = {}): Promise<Document[]> {
    return createDocuments(this.documentName, data, context);
  }

  /** These are the world's documents, even where a token's actor has the same id. */
  static updateDocuments(updates: Data[], options: Data = {}): Promise<Document[]> {
    return updateDocuments(
      updates.map((changes) => [existing(worldCollection(this.documentName), changes["_id"]), changes]),
      options,
    );
  }

  async update(changes: Data, options: Data = {}): Promise<Document | undefined> {
    return (await updateDocuments([[this, changes]], options))[0];
  }

  async delete(): Promise<Document | undefined> {
    return (await send("delete", this.documentName, this, [{ _id: this.id }], {}))[0];
  }

  createEmbeddedDocuments(documentName: string, data: Data[], options: Data = {}): Promise<Document[]> {
    return createDocuments(documentName, data, { ...options, parent: this });
  }

  updateEmbeddedDocuments(documentName: string, updates: Data[], options: Data = {}): Promise<Document[]> {
    return updateDocuments(
      updates.map((changes) => [existing(this.embedded(documentName), changes["_id"]), changes]),
      options,
    );
  }

  deleteEmbeddedDocuments(documentName: string, ids: string[], options: Data = {}): Promise<Document[]> {
    return send(
      "delete",
      documentName,
      { parent: this, pack: this.pack },
      ids.map((_id) => ({ _id })),
      options,
    );
  }

  /** A last look, in the asking browser, at an operation on this document's children. */
  beforeChildOperation(_operation: Operation): void {}

  /** Sees a whole batch at once, after each document's own `_preCreate`. */
  static async _preCreateOperation(_documents: Document[], _operation: Data, _user: unknown): Promise<boolean | void> {}

  async _preCreate(_data: Data, _options: Data, _user: unknown): Promise<boolean | void> {}

  async _preUpdate(_changes: Data, _options: Data, _user: unknown): Promise<boolean | void> {}

  _onCreate(_data: Data, _options: Data, _userId: string): void {}

  _onUpdate(_changed: Data, _options: Data, _userId: string): void {}

  _onDelete(_options: Data, _userId: string): void {}
}

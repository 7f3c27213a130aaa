import { copy, isData, type Data } from "../../shared/json.ts";
import { SchemaField, type DataField } from "./fields.ts";

const schemas = new WeakMap<object, SchemaField>();

/** The model behind a document's `system`. Its values are set in this constructor, before a subclass's own fields. */
export class TypeDataModel {
  declare readonly parent: object | null;
  declare readonly _source: Data;

  static defineSchema(): Record<string, DataField> {
    throw new Error(`${this.name} must define its schema`);
  }

  static get schema(): SchemaField {
    const schema = schemas.get(this) ?? new SchemaField(this.defineSchema());
    schemas.set(this, schema);
    return schema;
  }

  static migrateData(source: Data): Data {
    return source;
  }

  constructor(source: Data = {}, { parent = null }: { parent?: object | null } = {}) {
    const { schema } = new.target;
    const cleaned = schema.cast(migrated(new.target, source));
    const problems = schema.problems(cleaned, "system");
    if (problems.length > 0) throw new Error(`Validation errors: ${problems.join("; ")}`);
    Object.defineProperties(this, { parent: { value: parent }, _source: { value: cleaned } });
    Object.assign(this, copy(cleaned));
  }

  toObject(): Data {
    return copy(this._source);
  }

  prepareBaseData(): void {}

  prepareDerivedData(): void {}
}

export function isModel(value: unknown): value is typeof TypeDataModel {
  return typeof value === "function" && value.prototype instanceof TypeDataModel;
}

/** Runs on whole sources and on the partial payload of every update alike. */
export function migrated(model: typeof TypeDataModel, source: Data): Data {
  const result: unknown = model.migrateData(source);
  if (!isData(result)) throw new Error(`${model.name}.migrateData must return its data`);
  return result;
}

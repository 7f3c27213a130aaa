import { asData, copy, isData, type Data } from "../../shared/json.ts";

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  initial?: unknown;
  blank?: boolean;
  integer?: boolean;
  min?: number | undefined;
  max?: number | undefined;
  choices?: readonly unknown[];
  validate?(value: unknown): unknown;
}

const IMPLEMENTED = ["required", "nullable", "initial", "blank", "integer", "min", "max", "choices", "validate"];

/** Cleaning coerces what it can, without complaint. Validation then refuses what is left. */
export abstract class DataField {
  readonly options: FieldOptions;
  parent: object | undefined;

  constructor(defaults: FieldOptions, options: FieldOptions = {}) {
    const unknown = Object.keys(options).find((key) => !IMPLEMENTED.includes(key));
    if (unknown) throw new Error(`The practice table does not implement the field option "${unknown}"`);
    this.options = { ...defaults, ...options };
  }

  clean(value: unknown): unknown {
    // `initial` replaces undefined but never null.
    if (value === null) return null;
    if (value !== undefined) return this.cast(value);
    const { initial, required, nullable } = this.options;
    if (initial !== undefined) return typeof initial === "function" ? initial() : copy(initial);
    return required ? (nullable ? null : this.empty()) : undefined;
  }

  /** Each problem with a cleaned value, as a path and a complaint. */
  problems(value: unknown, path: string): string[] {
    const { required, nullable, choices, validate } = this.options;
    if (value === undefined) return required ? [`${path}: may not be undefined`] : [];
    if (value === null) return nullable ? [] : [`${path}: may not be null`];
    if (choices && !choices.includes(value)) return [`${path}: ${JSON.stringify(value)} is not a valid choice`];
    return validate?.(value) === false ? [`${path}: is not valid`] : this.check(value, path);
  }

  protected abstract cast(value: unknown): unknown;

  protected empty(): unknown {
    return undefined;
  }

  protected check(_value: unknown, _path: string): string[] {
    return [];
  }
}

export class BooleanField extends DataField {
  constructor(options?: FieldOptions) {
    super({ required: true, initial: false }, options);
  }

  protected override cast(value: unknown): boolean {
    return typeof value === "string" ? value === "true" : Boolean(value);
  }
}

export class NumberField extends DataField {
  constructor(options?: FieldOptions) {
    super({ nullable: !options?.choices }, options);
  }

  protected override cast(value: unknown): number | null {
    const { integer, nullable, min = -Infinity, max = Infinity } = this.options;
    if (value === "" && nullable) return null;
    return Math.min(max, Math.max(min, integer ? Math.round(Number(value)) : Number(value)));
  }

  protected override check(value: unknown, path: string): string[] {
    return Number.isFinite(value) ? [] : [`${path}: must be a number`];
  }
}

export class StringField extends DataField {
  constructor(options?: FieldOptions) {
    super({ blank: !options?.choices }, options);
  }

  protected override cast(value: unknown): string {
    return String(value).trim();
  }

  protected override empty(): unknown {
    return this.options.blank ? "" : undefined;
  }

  protected override check(value: unknown, path: string): string[] {
    return value === "" && !this.options.blank ? [`${path}: may not be a blank string`] : [];
  }
}

export class HTMLField extends StringField {
  constructor(options?: FieldOptions) {
    super({ required: true, ...options });
  }
}

export class ObjectField extends DataField {
  constructor(options?: FieldOptions) {
    super({ required: true, initial: {} }, options);
  }

  protected override cast(value: unknown): Data {
    return asData(value);
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;

  constructor(element: DataField, options?: FieldOptions) {
    super({ required: true, initial: [] }, options);
    this.element = element;
  }

  /** An update to `list.1.x` arrives as an object, and becomes the whole of the new array. */
  protected override cast(value: unknown): unknown[] {
    return (Array.isArray(value) ? value : isData(value) ? Object.values(value) : [value]).map((each) =>
      this.element.clean(each),
    );
  }

  protected override check(value: unknown, path: string): string[] {
    return Array.isArray(value) ? value.flatMap((each, index) => this.element.problems(each, `${path}.${index}`)) : [];
  }
}

export class SchemaField extends DataField {
  readonly fields: Record<string, DataField>;

  constructor(fields: Record<string, DataField>, options?: FieldOptions) {
    super({ required: true }, options);
    for (const [name, field] of Object.entries(fields)) {
      if (field.parent) throw new Error(`The field "${name}" already belongs to another schema`);
      field.parent = this;
    }
    this.fields = fields;
  }

  /** Keys outside the schema are dropped. */
  override cast(value: unknown): Data {
    const cleaned = Object.entries(this.fields).map(([name, field]) => [name, field.clean(asData(value)[name])]);
    return Object.fromEntries(cleaned.filter(([, each]) => each !== undefined));
  }

  protected override empty(): Data {
    return this.cast({});
  }

  protected override check(value: unknown, path: string): string[] {
    return Object.entries(this.fields).flatMap(([name, field]) =>
      field.problems(asData(value)[name], `${path}.${name}`),
    );
  }
}

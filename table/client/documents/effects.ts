import { asList, asText, getPath, setPath, type Data } from "../../shared/json.ts";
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
import { time } from "../game/time.ts";
import { Document } from "./document.ts";

/** On v14, a lasting effect's icon is drawn only if the effect asks for it. */
export const SHOW_ICON = { NEVER: 0, CONDITIONAL: 1, ALWAYS: 2 } as const;

/** v14's names for the kinds of change, in the order of v13's numbers. */
const KINDS = ["custom", "multiply", "add", "downgrade", "upgrade", "override"];

const SECONDS_IN: Record<string, number> = { seconds: 1, minutes: 60, hours: 3600, days: 86_400 };
const UNITS = [...Object.keys(SECONDS_IN), "months", "years", "rounds", "turns"];

const IMAGE = /\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)(\?.*)?$|^data:image\//i;

const isV14 = (): boolean => session.generation >= 14;
const count = (): NumberField => new NumberField({ required: true, integer: true });

function fieldsOfV13(): Record<string, DataField> {
  const change = {
    key: new StringField({ required: true }),
    value: new StringField({ required: true }),
    mode: new NumberField({ required: true, nullable: false, integer: true, initial: KINDS.indexOf("add") }),
    priority: new NumberField(),
  };
  return {
    changes: new ArrayField(new SchemaField(change)),
    duration: new SchemaField({ startTime: count(), seconds: count(), rounds: count(), turns: count() }),
  };
}

function fieldsOfV14(): Record<string, DataField> {
  return {
    duration: new SchemaField({
      value: count(),
      units: new StringField({ required: true, choices: UNITS, initial: "seconds" }),
      expiry: new StringField({ required: true, nullable: true }),
      expired: new BooleanField(),
    }),
    start: new ObjectField({ nullable: true, initial: null }),
    showIcon: new NumberField({ initial: SHOW_ICON.CONDITIONAL }),
  };
}

export interface Change {
  key: string;
  kind: string;
  value: unknown;
  priority: number;
  phase: string;
}

export class ActiveEffect extends Document {
  static override documentName = "ActiveEffect";
  static override typed = true;
  declare img: string;
  declare disabled: boolean;
  declare transfer: boolean;
  declare duration: Data;
  declare statuses: Set<string>;

  static override defineSchema(): Record<string, DataField> {
    return {
      name: new StringField({ required: true, blank: false }),
      img: new StringField({ required: true, nullable: true, validate: (path) => IMAGE.test(asText(path)) }),
      statuses: new ArrayField(new StringField()),
      disabled: new BooleanField(),
      transfer: new BooleanField({ initial: true }),
      ...(isV14() ? fieldsOfV14() : fieldsOfV13()),
    };
  }

  /** v14 would convert v13's shape, with a warning. */
  static override cleaned(data: Data): Data {
    if (isV14() && "changes" in data) throw new Error("On v14, an effect's changes belong in system.changes");
    return super.cleaned(data);
  }

  static async fromStatusEffect(id: string): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find((each) => each.id === id);
    if (!status) throw new Error(`Invalid status ID "${id}"`);
    return new this({ name: i18n.localize(status.name), img: status.img, statuses: [id] });
  }

  /** An effect on an actor notes when it began. */
  override async _preCreate(data: Data): Promise<void> {
    const path = isV14() ? "start.time" : "duration.startTime";
    if (this.parent?.documentName !== "Actor") return;
    this.updateSource({ [path]: getPath(data, path) ?? time.worldTime, transfer: false });
  }

  override prepareDerivedData(): void {
    Object.assign(this, { statuses: new Set([this._source["statuses"]].flat()) });
  }

  get active(): boolean {
    return !this.disabled && !this.duration["expired"];
  }

  /** The table's own: whether its icon is drawn. v13 draws those that have a duration or a status. */
  get isShown(): boolean {
    const { value, seconds, rounds, turns } = this.duration;
    const mode = this._source["showIcon"];
    if (isV14()) return mode === SHOW_ICON.ALWAYS || (mode === SHOW_ICON.CONDITIONAL && Boolean(value));
    return Boolean(seconds || rounds || turns) || this.statuses.size > 0;
  }

  /** The table's own: whether v14 would now mark it as expired by the world's clock. */
  get hasLapsed(): boolean {
    const seconds = Number(this.duration["value"]) * (SECONDS_IN[asText(this.duration["units"])] ?? 0);
    return this.active && seconds > 0 && Number(getPath(this._source, "start.time")) + seconds <= time.worldTime;
  }

  /** The table's own: its changes in one shape for both versions. */
  get listedChanges(): Change[] {
    return asList(getPath(this._source, isV14() ? "system.changes" : "changes")).map((change) => {
      const kind = isV14() ? asText(change["type"] ?? "add") : (KINDS[Number(change["mode"])] ?? "custom");
      return {
        key: asText(change["key"]),
        kind,
        value: change["value"],
        priority: Number(change["priority"] ?? 10 * KINDS.indexOf(kind === "subtract" ? "add" : kind)),
        phase: asText(change["phase"] ?? "initial"),
      };
    });
  }
}

/** A change's value, as the type of what it is applied to. */
function cast(value: unknown, current: unknown): unknown {
  if (typeof current === "number") return Number(value) || 0;
  if (typeof current === "string") return String(value);
  try {
    return JSON.parse(String(value));
  } catch {
    return value;
  }
}

function changed(current: unknown, { kind, value }: Change): unknown {
  const delta = cast(value, current);
  if (kind === "custom") return current;
  if (kind === "override" || current === undefined) return delta;
  if (kind === "add" && typeof current === "string") return current + String(delta);
  if (kind === "add" && Array.isArray(current)) return [...current, delta];
  if (typeof current !== "number") return current;
  const by = Number(delta);
  const results: Record<string, number> = {
    add: current + by,
    subtract: current - by,
    multiply: current * by,
    upgrade: Math.max(current, by),
    downgrade: Math.min(current, by),
  };
  return results[kind] ?? current;
}

/** Changes a document's prepared data, and never its source. Nothing checks that the result is valid. */
export function applyChanges(document: Document, effects: ActiveEffect[], phase: string): void {
  const changes = effects.flatMap(({ listedChanges }) => listedChanges).filter((change) => change.phase === phase);
  for (const change of changes.toSorted((a, b) => a.priority - b.priority)) {
    const [first = "", ...rest] = change.key.split(".");
    const [holder, value] = [getPath(document, first), changed(getPath(document, change.key), change)];
    if (first === "" || value === undefined) continue;
    if (rest.length === 0) Reflect.set(document, first, value);
    else if (holder instanceof Object) setPath(Object(holder), rest.join("."), value);
  }
}

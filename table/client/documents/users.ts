import { asText, type Data } from "../../shared/json.ts";
import { hasPermission, isGM } from "../../shared/world.ts";
import { NumberField, ObjectField, StringField, type DataField } from "../data/fields.ts";
import { session } from "../game/session.ts";
import { registered } from "../game/settings.ts";
import { Document } from "./document.ts";
import { worldCollection } from "./registry.ts";

/** The tokens that this browser's user has targeted. */
export const targets = new Set<{ document: Document; actor: Document | null }>();

export class User extends Document {
  static override documentName = "User";
  declare role: number;

  static override defineSchema(): Record<string, DataField> {
    return {
      name: new StringField({ required: true }),
      role: new NumberField({ initial: 1 }),
      hotbar: new ObjectField(),
    };
  }

  get isGM(): boolean {
    return isGM(this._source);
  }

  get isSelf(): boolean {
    return this.id === session.userId;
  }

  get active(): boolean {
    return session.activeUsers.includes(this.id ?? "");
  }

  get isActiveGM(): boolean {
    return this === activeGM();
  }

  can(permission: string): boolean {
    return hasPermission(session.world, this._source, permission);
  }

  assignHotbarMacro({ id }: Document, slot: number): Promise<unknown> {
    return this.update({ hotbar: { [slot]: id } });
  }

  get targets(): typeof targets {
    return this.isSelf ? targets : new Set();
  }
}

export function users(): User[] {
  return worldCollection("User").contents.filter((user) => user instanceof User);
}

/** A full GM before an assistant, and then by id. */
export function activeGM(): User | null {
  const gms = users().filter((user) => user.isGM && user.active);
  return gms.toSorted((a, b) => b.role - a.role || (a.id ?? "").localeCompare(b.id ?? ""))[0] ?? null;
}

export function currentUser(): User {
  const user = users().find(({ isSelf }) => isSelf);
  if (!user) throw new Error("game.user does not exist yet");
  return user;
}

export class Setting extends Document {
  static override documentName = "Setting";

  static override defineSchema(): Record<string, DataField> {
    return { key: new StringField({ required: true }), value: new StringField({ required: true }) };
  }

  override _onCreate(data: Data): void {
    this._onUpdate(data);
  }

  override _onUpdate(_changed: Data): void {
    registered.get(asText(this._source["key"]))?.onChange?.(JSON.parse(asText(this._source["value"])));
  }
}

import { asText, type Data } from "../../shared/json.ts";
import { byId, LEVELS, type Operation } from "../../shared/world.ts";
import { confirm } from "../apps/dialog.ts";
import { BooleanField, NumberField, type DataField } from "../data/fields.ts";
import { CONFIG } from "../game/config.ts";
import { Hooks } from "../game/hooks.ts";
import { Actor, link } from "./actors.ts";
import { Document } from "./document.ts";
import { classFor, documentAt, worldCollection } from "./registry.ts";
import { TokenDocument, viewedScene } from "./scenes.ts";
import { currentUser } from "./users.ts";

export class Combatant extends Document {
  static override documentName = "Combatant";
  static override typed = true;
  declare img: string;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Record<string, DataField> {
    return {
      actorId: link(),
      tokenId: link(),
      sceneId: link(),
      name: link(),
      img: link(),
      initiative: new NumberField({ required: true }),
      hidden: new BooleanField(),
      defeated: new BooleanField(),
    };
  }

  get token(): TokenDocument | null {
    const token = documentAt(`Scene.${asText(this._source["sceneId"])}.Token.${asText(this._source["tokenId"])}`);
    return token instanceof TokenDocument ? token : null;
  }

  get actor(): Actor | null {
    const actor = this.token ? this.token.actor : worldCollection("Actor").get(asText(this._source["actorId"]));
    return actor instanceof Actor ? actor : null;
  }

  get isDefeated(): boolean {
    return this.defeated || (this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED) ?? false);
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override levelOf(user: { id: string | null; isGM: boolean }): number {
    return user.isGM ? LEVELS.OWNER : (this.actor?.levelOf(user) ?? LEVELS.NONE);
  }

  override prepareDerivedData(): void {
    this.name = asText(this._source["name"]) || (this.token?.name ?? this.actor?.name ?? "Unknown combatant");
    this.img =
      asText(this._source["img"]) || (this.token?.texture.src ?? this.actor?.img ?? "icons/svg/mystery-man.svg");
  }
}

const lastPositions = new WeakMap<Combat, Data>();

export class Combat extends Document {
  static override documentName = "Combat";
  static override typed = true;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];

  static override defineSchema(): Record<string, DataField> {
    return {
      scene: link(),
      active: new BooleanField(),
      round: new NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 0 }),
      turn: new NumberField({ required: true, integer: true, min: 0 }),
    };
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  override prepareDerivedData(): void {
    this.turns = this.sorted(this.embedded("Combatant").contents);
    if (!lastPositions.has(this)) lastPositions.set(this, this.position);
  }

  get position(): Data {
    return { round: this.round, turn: this.turn, combatantId: this.combatant?.id ?? null };
  }

  /** The comparator is passed unbound, and every browser may start from a different order. */
  sorted(documents: Document[]): Combatant[] {
    const shuffled = documents.map((document) => ({ document, lot: Math.random() })).toSorted((a, b) => a.lot - b.lot);
    return shuffled
      .map(({ document }) => document)
      .filter((each) => each instanceof Combatant)
      .toSorted(this._sortCombatants);
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || ((a.id ?? "") > (b.id ?? "") ? 1 : -1);
  }

  /** Core shifts `turn` so that it stays on the same combatant when the order changes. */
  override beforeChildOperation({ action, entries, options }: Operation): void {
    const current = this.combatant;
    if (!current) return;
    const kept = this.turns.filter(({ id }) => action !== "delete" || !byId(entries, id));
    const sources = kept.map((each) => ({ ...each._source, ...byId(entries, each.id) }));
    const after = [...sources, ...(action === "create" ? entries : [])].map(
      (source) => new (classFor("Combatant"))(source, { parent: this }),
    );
    options["combatTurn"] = Math.max(
      0,
      this.sorted(after).findIndex(({ id }) => id === current.id),
    );
  }

  override _onUpdate(changed: Data, _options: Data, _userId: string): void {
    const previous = lastPositions.get(this);
    lastPositions.set(this, this.position);
    if ("round" in changed || "turn" in changed) Hooks.callAll("combatTurnChange", this, previous, this.position);
  }

  _canChangeRound(_user: unknown): boolean {
    return true;
  }

  _canChangeTurn(_user: unknown): boolean {
    return true;
  }

  canUserModify(user: { isGM: boolean }, _action: "update", changes: Data): boolean {
    if ("round" in changes && !this._canChangeRound(user)) return false;
    return !("turn" in changes) || this._canChangeTurn(user);
  }

  override async _preUpdate(changes: Data): Promise<void> {
    const user = currentUser();
    if (!this.canUserModify(user, "update", changes))
      throw new Error(`User ${user.name} lacks permission to update Combat [${this.id}]`);
  }

  /** The table has no speakers, so it only says what would have been played. */
  _playCombatSound(name: string): void {
    Hooks.callAll("table.sound", name);
  }

  async clearMovementHistories(): Promise<void> {
    for (const { token } of this.turns) if (token?.movementHistory.length) await token.update({ _movementHistory: [] });
  }

  async activate(): Promise<void> {
    await Combat.updateDocuments(combats().map(({ id }) => ({ _id: id, active: id === this.id })));
  }

  resetAll(): Promise<unknown> {
    return this.updateEmbeddedDocuments(
      "Combatant",
      this.turns.map(({ id }) => ({ _id: id, initiative: null })),
    );
  }

  rollAll(): Promise<unknown> {
    return this.rollInitiative(this.turns.filter(({ initiative }) => initiative === null).map(({ id }) => id));
  }

  rollNPC(): Promise<unknown> {
    return this.rollAll();
  }

  rollInitiative(_ids: unknown): Promise<unknown> {
    return Promise.reject(new Error("The practice table does not implement core's initiative roll"));
  }

  async endCombat(): Promise<void> {
    if (
      await confirm({ window: { title: "End encounter" }, content: "<p>End this encounter and empty the tracker?</p>" })
    )
      await this.delete();
  }
}

export function combats(): Combat[] {
  return worldCollection("Combat").contents.filter((combat) => combat instanceof Combat);
}

/** The encounters of the scene in view, and those that belong to no scene. */
export function combatsInView(): Combat[] {
  return combats().filter(({ _source }) => [null, viewedScene()?.id].includes(asText(_source["scene"]) || null));
}

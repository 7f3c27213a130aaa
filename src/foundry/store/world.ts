import type { DiceRequest } from "../../rules/core/dice.ts";
import type { Side } from "../../rules/core/fighter.ts";
import type { BattleMap, Spot } from "../../rules/core/ground/map.ts";
import type { FighterEffect } from "../../rules/core/magic/terms.ts";
import type { Refusal } from "../../rules/core/values.ts";
import type { CardData, Handful } from "./card-data.ts";
import type { Edit } from "./edits.ts";
import type { FightFields } from "./stored-fight.ts";

/**
 * All that a fight needs of the world, as plain data. `foundry-world.ts` and `foundry-store.ts` provide it from Foundry's
 * documents, and the soak test provides it from memory.
 */

export interface UserRecord {
  id: string;
  isGM: boolean;
  /** Whether they are connected. */
  active: boolean;
  /** The sizes of the dice that they roll by hand. */
  manualDice: number[];
}

export interface FighterRecord {
  /** In a fight, their combatant's id. Outside one, their actor's UUID. */
  id: string;
  /** Their actor's UUID. */
  uuid: string;
  name: string;
  portrait: string;
  hidden: boolean;
  disposition: Side;
  /** Marked as defeated by a macro or module. */
  sidelined: boolean;
  /** What their actor and its items and effects store, as JSON, so that a change is found by comparing two strings. */
  sheet: string;
}

export interface Audience {
  /** The ids of the users who may read a card. With none, everyone may. */
  whisper: string[];
  blind: boolean;
}

export const PUBLIC: Audience = { whisper: [], blind: false };

export const ROLL_MODES = ["public", "gm", "blind", "self"] as const;

/** Who may read a roll that a user makes in this mode. The roller is named too, since the referee may be the card's author. */
export function audienceFor(world: World, mode: (typeof ROLL_MODES)[number], roller = world.userId): Audience {
  const gms = world.users().flatMap(({ id, isGM }) => (isGM ? [id] : []));
  const readers = { public: [], gm: [...gms, roller], blind: gms, self: [roller] }[mode];
  return { whisper: [...new Set(readers)], blind: mode === "blind" };
}

export interface Card extends Audience {
  id: string;
  data: CardData;
  /** Foundry's rolls, as JSON. */
  rolls: string[];
}

/** What any browser can read. */
export interface World {
  /** The id of this browser's user. */
  readonly userId: string;
  users(): UserRecord[];
  /** The id of the GM whose tabs may referee, if a GM is connected. */
  activeGm(): string | null;
  owns(userId: string, actorUuid: string): boolean;
  /** The text of the setting that says which tab is the referee. */
  lease(): string;
  /** Milliseconds between exchanges. */
  pace(): number;
  /** The settings of the ruleset in play. */
  options(): unknown;
  /** The world's clock, in seconds. */
  time(): number;
  encounters(): string[];
  /** Null if the encounter is gone. */
  fields(encounter: string): FightFields | null;
  /** In the same order in every browser. */
  fighters(encounter: string): FighterRecord[];
  /** The map that most of an encounter's tokens are on. Its `walls` are the same array for as long as no wall changes. */
  map(encounter: string): BattleMap | undefined;
  card(id: string): Card | null;
  /** The `system` of an actor, or of one of its items. Null if it is gone. */
  sheet(actorUuid: string, item: string | null): object | null;
  /** An actor's effects that are switched on, by key, whatever the time. */
  effects(actorUuid: string): Record<string, FighterEffect>;
  icons(actorUuid: string): string[];
}

/** Says who made a write, so that one which arrives after its referee has been replaced can be put right. */
export interface Stamp {
  term: number;
  /** The step that the write is part of, if any. */
  step: string | null;
}

/** A write that has just reached this browser, with what it replaced. Only the referee's writes have a stamp. */
export type SeenWrite =
  | { kind: "lease" }
  | { kind: "sheet"; stamp: Stamp | null; edits: Edit[] }
  | { kind: "card"; stamp: Stamp | null; id: string; was: Card | null; created: boolean }
  | { kind: "icons"; stamp: Stamp | null; actorUuid: string }
  | { kind: "token"; stamp: Stamp | null; uuid: string; byPlayer: boolean }
  | { kind: "order"; stamp: Stamp | null; encounter: string }
  | { kind: "deleted"; fields: FightFields; actors: string[] };

/** A token, by its UUID, that is to be moved. */
export interface TokenMove {
  uuid: string;
  from: Spot;
  to: Spot;
}

/** Core's round, and the fighter whose turn it is. */
export interface Position {
  round: number;
  current: string | null;
}

/** What the referee can write as well. Each write passes over whatever has been deleted, and is safe to repeat. */
export interface Store extends World {
  /** Calls back at once, in the order in which the server stored them, for the writes that the referee must know of. */
  watchWrites(listener: (write: SeenWrite) => void): void;
  /** Whether this user is allowed to write the lease. */
  mayReferee(): boolean;
  writeLease(text: string): Promise<void>;
  /** Brings the world up to today's format, or says why nothing may be written to it. `guard` throws to stop it. */
  prepare(guard: () => void): Promise<Refusal | null>;
  /** Whether the ruleset has been changed since this page was loaded. */
  awaitsReload(): boolean;
  /** The edits that end every effect in the world whose time has run out. */
  lapsedEffects(): Edit[];
  roll(request: DiceRequest): Promise<number[]>;
  /** Shows a card's new dice being thrown, and waits until they have landed. */
  showDice(encounter: string, card: Card, dice: Handful[]): Promise<void>;

  writeFight(encounter: string, fields: FightFields, position: Position | null): Promise<void>;
  /** `guard` runs before each of the writes that this takes. */
  writeSheets(edits: Edit[], stamp: Stamp, guard: () => void): Promise<void>;
  /** A token that is no longer at `from` is left where it is, since someone has moved it by hand. */
  writeTokens(moves: TokenMove[], stamp: Stamp, guard: () => void): Promise<void>;
  /** Hides or reveals these fighters' tokens and combatants. */
  writeHidden(encounter: string, fighters: string[], hidden: boolean, stamp: Stamp, guard: () => void): Promise<void>;
  /** Makes an actor's icons agree with its sheet, and turns the fight's own `on` and `off`. */
  writeIcons(actorUuid: string, on: string[], off: string[], stamp: Stamp, guard: () => void): Promise<void>;
  writeCards(encounter: string | null, cards: Card[], stamp: Stamp, guard: () => void): Promise<void>;
  deleteCards(ids: string[], guard: () => void): Promise<void>;
  /** Sets core's initiative for each fighter, and takes core's defeated mark off those who have been `revived`. */
  writeOrder(
    encounter: string,
    initiatives: Map<string, number | null>,
    revived: string[],
    stamp: Stamp,
  ): Promise<void>;
}

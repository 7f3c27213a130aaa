import type * as core from "../core/fighter.ts";
import type * as contract from "../core/ruleset.ts";
import type { Answer, Ruling } from "./answers.ts";
import type { Event } from "./events.ts";
import type * as sheet from "./sheet.ts";
import type { Attack, State } from "./state.ts";

export type Prompt = contract.Prompt &
  (
    | { kind: "bid"; most: number }
    | { kind: "turn" }
    /** Answered with `defend`, `nothing`, or `seize` when that is open. */
    | { kind: "defend"; attack: Attack; maySeize: boolean }
    | { kind: "outbid"; seizer: string; bid: number }
    /** The seizer's own attack, which lands `first` if they won the bidding. */
    | { kind: "counter"; target: string; first: boolean }
    | { kind: "verdict"; note: string }
  );

export interface Bout extends contract.StoredBy<typeof sheet> {
  state: State;
  prompt: Prompt;
  answer: Answer;
  ruling: Ruling;
  event: Event;
}

export type Scene = contract.Scene<Bout>;
export type Fighter = core.Fighter<Bout>;
export type Weapon = core.Item<Bout["items"]["weapon"]>;
export type Shield = core.Item<Bout["items"]["shield"]>;
export type Trait = core.Item<Bout["items"]["trait"]>;

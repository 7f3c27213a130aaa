import type * as core from "../core/fighter.ts";
import type * as contract from "../core/ruleset.ts";
import type { Answer, Defence, Ruling, Stakes } from "./answers.ts";
import type { Event } from "./events.ts";
import type * as sheet from "./sheet.ts";
import type { Matter, State } from "./state.ts";

export type Prompt = contract.Prompt &
  (
    | { kind: "card" }
    /** `retarget` keeps the card's action; otherwise any card will do. */
    | { kind: "recard"; reason: string; retarget: boolean }
    | { kind: "defend"; attacker: string; defences: Defence[] }
    | { kind: "grip"; attacker: string }
    | { kind: "stakes"; target: string }
    | { kind: "accept"; target: string; stakes: Stakes }
    | { kind: "verdict"; rolled: boolean }
    | Matter
  );

export interface Clash extends contract.StoredBy<typeof sheet> {
  state: State;
  prompt: Prompt;
  answer: Answer;
  ruling: Ruling;
  event: Event;
}

export type Scene = contract.Scene<Clash>;
export type Fighter = core.Fighter<Clash>;
export type Weapon = core.Item<Clash["items"]["weapon"]>;

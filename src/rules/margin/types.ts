import type * as core from "../core/fighter.ts";
import type * as contract from "../core/ruleset.ts";
import type { Answer, Ruling } from "./answers.ts";
import type { Event } from "./events.ts";
import type * as sheet from "./sheet.ts";
import type { Matter, State, TurnAction } from "./state.ts";

export type Prompt = contract.Prompt &
  (
    | { kind: "declare" }
    | { kind: "extra" }
    | { kind: "retarget"; deed: TurnAction; reason: string; targets: string[] }
    | { kind: "difficulty"; spell: string; disturbed: number }
    | Matter
  );

export interface Margin extends contract.StoredBy<typeof sheet> {
  state: State;
  prompt: Prompt;
  answer: Answer;
  ruling: Ruling;
  event: Event;
}

export type Scene = contract.Scene<Margin>;
export type Fighter = core.Fighter<Margin>;
export type Weapon = core.Item<Margin["items"]["weapon"]>;
export type Armor = core.Item<Margin["items"]["armor"]>;
export type Shield = core.Item<Margin["items"]["shield"]>;
export type Spell = core.Item<Margin["items"]["spell"]>;

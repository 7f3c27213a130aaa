import type * as core from "../core/fighter.ts";
import type * as contract from "../core/ruleset.ts";
import type { Answer, Ruling } from "./answers.ts";
import type { Event } from "./events.ts";
import type * as sheet from "./sheet.ts";
import type { Part } from "./sheet.ts";
import type { State } from "./state.ts";

export type Prompt = contract.Prompt &
  (
    | { kind: "turn"; actions: number; moves: number }
    | { kind: "block"; attacker: string; part: Part; shield: string }
    /** `parry` is the weapon whose die may take the place of one of the `hitDice`. */
    | { kind: "dodge"; attacker: string; part: Part; damage: number; hitDice: number; parry: string | null }
    | { kind: "verdict" }
    | { kind: "limb"; part: Part }
  );

export interface Maim extends contract.StoredBy<typeof sheet> {
  state: State;
  prompt: Prompt;
  answer: Answer;
  ruling: Ruling;
  event: Event;
}

export type Scene = contract.Scene<Maim>;
export type Fighter = core.Fighter<Maim>;
export type Weapon = core.Item<Maim["items"]["weapon"]>;
export type Armor = core.Item<Maim["items"]["armor"]>;
export type Shield = core.Item<Maim["items"]["shield"]>;

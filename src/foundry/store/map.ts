import type { BattleMap } from "../../rules/core/ground/map.ts";
import type { Roles } from "./roles.ts";
import type { Stamp, TokenMove } from "./world.ts";

export function mapOf(_roles: Roles): BattleMap | undefined {
  return undefined;
}

export async function moveTokens(_moves: TokenMove[], _stamp: Stamp, _guard: () => void): Promise<void> {}

import { CONDITIONS, type Ruling } from "../../../rules/bout/answers.ts";
import type { Scene } from "../../../rules/bout/types.ts";

export function statusRuling(_scene: Scene, fighter: string, status: string, on: boolean): Ruling | null {
  const condition = CONDITIONS.find((each) => each === status);
  if (condition) return { type: "effect", fighter, effect: { kind: "condition", condition, on } };
  return status === "bleeding" && !on ? { type: "effect", fighter, effect: { kind: "treat", wound: null } } : null;
}

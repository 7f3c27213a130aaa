import type { Magic } from "../core/magic/contract.ts";
import type { Clash } from "./types.ts";

export const MAGIC: Magic<Clash> = {
  idle: [],
  isStanding: () => true,
  health: () => 1,
  ailing: () => false,
  *inflict() {},
  *resist() {
    return false;
  },
  chanceToResist: () => 0,
};

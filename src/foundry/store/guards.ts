import { LIMITS } from "../../rules/core/values.ts";
import { property } from "../lib/property.ts";
import { SYSTEM_ID } from "../lib/system.ts";
import { t, warn } from "../lib/words.ts";
import { activeManifest } from "../rulesets/index.ts";
import { peekFight } from "./foundry-world.ts";

/** Core's settings form may save every setting, changed or not, so the ruleset in play is always allowed. */
export function mayPlay(ruleset: unknown): boolean {
  const { id } = activeManifest();
  if (ruleset === id || ruleset === JSON.stringify(id)) return true;
  const fighting = game.combats.some((combat) => peekFight(combat)?.fight.stage === "running");
  if (fighting) warn(t("refusal.rulesetInUse"));
  return !fighting;
}

function guardRuleset({ key }: Setting, changes: object): boolean {
  return key !== `${SYSTEM_ID}.ruleset` || mayPlay(property(changes, "value"));
}

export function hasRoom(combat: Combat | null, newcomers = 1): boolean {
  const full = (combat?.combatants.size ?? 0) + newcomers > LIMITS.fighters;
  if (full) warn(t("refusal.tooManyFighters", { most: LIMITS.fighters }));
  return !full;
}

/** Stops, with the reason, changes that core would allow but a fight could not bear. */
export function registerGuards(): void {
  Hooks.on("preCreateSetting", guardRuleset);
  Hooks.on("preUpdateSetting", guardRuleset);
}

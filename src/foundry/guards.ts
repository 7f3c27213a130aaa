import { LIMITS } from "../rules/core/values.ts";
import { property } from "./data/shape.ts";
import { peekFight } from "./fight/stored.ts";
import { activeOutline } from "./rulesets/index.ts";
import { SYSTEM_ID } from "./system.ts";
import { t, warn } from "./words.ts";

function guardRuleset(setting: Setting, changes: object): boolean {
  // Core's settings form may save every setting, changed or not.
  const unchanged = [activeOutline().id, JSON.stringify(activeOutline().id)].some(
    (id) => id === property(changes, "value"),
  );
  if (setting.key !== `${SYSTEM_ID}.ruleset` || unchanged) return true;
  const fighting = game.combats.some((combat) => peekFight(combat)?.fight.stage === "running");
  if (fighting) warn(t("refusal.rulesetInUse"));
  return !fighting;
}

export function hasRoom(combat: Combat | null): boolean {
  const full = (combat?.combatants.size ?? 0) >= LIMITS.fighters;
  if (full) warn(t("refusal.tooManyFighters", { most: LIMITS.fighters }));
  return !full;
}

/** Stops, with the reason, changes that core would allow but a fight could not bear. */
export function registerGuards(): void {
  Hooks.on("preCreateSetting", guardRuleset);
  Hooks.on("preUpdateSetting", guardRuleset);
  Hooks.on("preCreateCombatant", ({ parent }) => hasRoom(parent));
}

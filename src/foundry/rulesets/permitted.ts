import { checkAuthority, mayMake, type Maker } from "../../rules/core/authority.ts";
import type { Ruleset, Types } from "../../rules/core/ruleset.ts";
import type { AnyView, Deed, Setting } from "./view.ts";

/** A sheet's buttons work only for someone who owns its fighter, so a view takes its user to be such an owner. */
function ownerOf({ gm }: Setting<Types>, fighter: string): Maker {
  return { gm, owns: (id) => id === fighter };
}

/** Whether this user may now make this ruling from this fighter's sheet. */
export function permits(
  rules: Ruleset<Types>,
  setting: Setting<Types>,
  fighter: string,
  ruling: Types["ruling"],
): boolean {
  return checkAuthority(rules, setting.scene, { type: "ruling", ruling }, ownerOf(setting, fighter)) === null;
}

/** Whether this user may now make rulings of this type from this fighter's sheet. */
export function permitsType(rules: Ruleset<Types>, setting: Setting<Types>, fighter: string, type: string): boolean {
  return mayMake(rules, setting.scene, type, fighter, ownerOf(setting, fighter));
}

/** What this user is offered for this fighter in one place: all that suits the fighter and would not be refused to them. */
export function offeredDeeds(
  { rules, deeds }: AnyView,
  setting: Setting<Types>,
  fighter: string,
  place: "sheet" | "tracker",
): Deed<Types>[] {
  return deeds.filter(
    (deed) =>
      deed.places.includes(place) &&
      permitsType(rules, setting, fighter, deed.makes) &&
      (deed.offered?.(setting, fighter) ?? true),
  );
}

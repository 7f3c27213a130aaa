import { checkAuthority, mayMake, type Maker } from "../../rules/core/authority.ts";
import type { Ruleset, Types } from "../../rules/core/ruleset.ts";
import type { AnyView, Command, ViewContext } from "./view.ts";

/** A sheet's buttons work only for someone who owns its fighter, so a view takes its user to be such an owner. */
function ownerOf({ gm }: ViewContext<Types>, fighter: string): Maker {
  return { gm, owns: (id) => id === fighter };
}

/** Whether this user may now make this ruling from this fighter's sheet. */
export function permits(
  rules: Ruleset<Types>,
  context: ViewContext<Types>,
  fighter: string,
  ruling: Types["ruling"],
): boolean {
  return checkAuthority(rules, context.scene, { type: "ruling", ruling }, ownerOf(context, fighter)) === null;
}

/** Whether this user may now make rulings of this type from this fighter's sheet. */
export function permitsType(
  rules: Ruleset<Types>,
  context: ViewContext<Types>,
  fighter: string,
  type: string,
): boolean {
  return mayMake(rules, context.scene, type, fighter, ownerOf(context, fighter));
}

/** What this user is offered for this fighter in one place: all that suits the fighter and would not be refused to them. */
export function offeredCommands(
  { rules, commands }: AnyView,
  context: ViewContext<Types>,
  fighter: string,
  place: "sheet" | "notes" | "tracker",
): Command<Types>[] {
  return commands.filter(
    (command) =>
      command.places.includes(place) &&
      permitsType(rules, context, fighter, command.makes) &&
      (command.offered?.(context, fighter) ?? true),
  );
}

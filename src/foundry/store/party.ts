import { property } from "../lib/property.ts";
import { SYSTEM_ID } from "../lib/system.ts";
import { alphabetically } from "../lib/words.ts";
import { actorBasics, isFighter } from "./fighters.ts";
import { isScratch } from "./scratch.ts";
import { isTemplate } from "./stand-ins.ts";

export function userAt(id: string): User.Stored | undefined {
  return game.users.get(id);
}

export function isPlayers(actor: Actor): boolean {
  return game.users.some((user) => !user.isGM && actor.testUserPermission(user, "OWNER"));
}

/** The living who could be in the party: whoever a player owns, and any other character whose token would be friendly. */
export function companions(): Actor[] {
  const isFriend = ({ type, prototypeToken }: Actor): boolean =>
    type === "character" && prototypeToken.disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  return game.actors
    .filter((actor) => isFighter(actor) && !isScratch(actor) && actorBasics(actor).life !== "dead")
    .filter((actor) => isFriend(actor) || (isPlayers(actor) && !isTemplate(actor)))
    .toSorted((a, b) => alphabetically(a.name, b.name));
}

/** The GM has left them out of the party for now. */
export function isAway({ flags }: Actor): boolean {
  return property(property(flags, SYSTEM_ID), "away") === true;
}

export function party(): Actor[] {
  return companions().filter((actor) => !isAway(actor));
}

/** A character who has nothing yet, and so is offered a start. */
export function isBlank({ type, items }: Actor): boolean {
  return type === "character" && items.size === 0;
}

export function charactersOf(user: User): Actor[] {
  return game.actors.filter(
    (actor) =>
      actor.type === "character" && actor.testUserPermission(user, "OWNER") && actorBasics(actor).life !== "dead",
  );
}

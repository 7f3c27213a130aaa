import { parseJson } from "../lib/json.ts";
import { property } from "../lib/property.ts";
import { SYSTEM_ID } from "../lib/system.ts";
import { isFighter } from "./fighters.ts";
import { Handover } from "./handover.ts";

function storedOn(source: unknown): unknown {
  return property(property(property(source, "flags"), SYSTEM_ID), "giving");
}

/** A token or a duplicate may have inherited the flag of another actor, so the handover must name this one. */
export function givingOf(actor: Actor): Handover | null {
  const handover = parseJson(Handover, storedOn(actor._source));
  return handover?.from === actor.uuid ? handover : null;
}

/** The UUIDs of the actors who are in the middle of a handover. Asking every token for its actor would build them all. */
export function givers(): string[] {
  const actors = game.actors.filter(({ _source }) => Boolean(storedOn(_source)));
  const tokens = game.scenes.contents.flatMap((scene) =>
    scene.tokens.filter(({ _source }) => Boolean(storedOn(property(_source, "delta")))),
  );
  return [...actors, ...tokens.map(({ actor }) => actor)]
    .filter(isFighter)
    .flatMap((actor) => (givingOf(actor) ? [actor.uuid] : []));
}

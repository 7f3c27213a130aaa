import { effectKeyIn, systemOf, type Edit } from "./edits.ts";
import { isFighter } from "./fighters.ts";
import { movedFrom } from "./moved.ts";
import type { Stamp } from "./world.ts";
import { stamped, toExisting } from "./writing.ts";

/** By UUID, because an unlinked token's actor has the same id as the actor that it was made from. */
export function actorAt(uuid: string): Actor | null {
  const found = fromUuidSync(uuid, { strict: false }) ?? movedFrom(uuid);
  return found instanceof Actor && isFighter(found) ? found : null;
}

export function documentOf({ uuid, item }: Pick<Edit, "uuid" | "item">): Actor | Item | null {
  const actor = actorAt(uuid);
  return item === null ? actor : (actor?.items.get(item) ?? null);
}

export function actorsIn(edits: Edit[]): Actor[] {
  return [...new Set([...new Set(edits.map(({ uuid }) => uuid))].flatMap((uuid) => actorAt(uuid) ?? []))];
}

/** Writes each collection once, and leaves the icons to the caller. `guard` runs before each write, and throws to stop the rest. */
export async function writeEdits(
  edits: Edit[],
  stamp: Stamp | null = null,
  guard: () => void = () => {},
): Promise<void> {
  const placed = edits.map((edit) => ({ ...edit, uuid: actorAt(edit.uuid)?.uuid ?? edit.uuid }));
  const of = (actor: Actor, item: string | null): Edit[] =>
    placed.filter((edit) => edit.uuid === actor.uuid && edit.item === item && effectKeyIn(edit) === null);
  // Every value is sent, changed or not, so that whoever is watching for stale writes sees that it has been written.
  const options = (): { diff: boolean; bbbIconsFollow: boolean } => ({
    diff: false,
    bbbIconsFollow: true,
    ...stamped(stamp),
  });
  const changed = actorsIn(edits).filter((actor) => of(actor, null).length > 0);
  const { world = [], token = [] } = Object.groupBy(changed, (actor) => (actor.token ? "token" : "world"));
  await toExisting(world, guard, (actors) =>
    Actor.updateDocuments(
      actors.map((actor) => ({ _id: actor.id ?? "", system: systemOf(of(actor, null)) })),
      options(),
    ),
  );
  for (const actor of token)
    await toExisting([actor], guard, () => actor.update({ system: systemOf(of(actor, null)) }, options()));
  for (const actor of actorsIn(edits)) {
    await toExisting(
      actor.items.filter(({ id }) => of(actor, id).length > 0),
      guard,
      (items) =>
        actor.updateEmbeddedDocuments(
          "Item",
          items.map(({ id }) => ({ _id: id, system: systemOf(of(actor, id)) })),
          options(),
        ),
    );
    const effects = placed.filter((edit) => edit.uuid === actor.uuid && effectKeyIn(edit) !== null);
    if (effects.length > 0) await (await import("./effects.ts")).writeEffects(actor, effects, stamp, guard);
  }
}

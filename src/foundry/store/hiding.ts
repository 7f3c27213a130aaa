import type { Stamp } from "./world.ts";
import { stamped, toExisting } from "./writing.ts";

/** Hides or reveals fighters, on the map and in the tracker. */
export async function writeHidden(
  combat: Combat.Stored,
  fighters: string[],
  hidden: boolean,
  stamp: Stamp,
  guard: () => void,
): Promise<void> {
  const combatants = fighters.flatMap((id) => combat.combatants.get(id) ?? []);
  const changes = (left: { id: string | null }[]): { _id: string; hidden: boolean }[] =>
    left.map(({ id }) => ({ _id: id ?? "", hidden }));
  const tokens = new Set(combatants.flatMap(({ token }) => (token && token.hidden !== hidden ? [token] : [])));
  for (const [scene, batch] of Map.groupBy(tokens, ({ parent }) => parent))
    await toExisting(batch, guard, async (left) =>
      scene?.updateEmbeddedDocuments("Token", changes(left), stamped(stamp)),
    );
  await toExisting(
    combatants.filter((combatant) => combatant.hidden !== hidden),
    guard,
    (left) => combat.updateEmbeddedDocuments("Combatant", changes(left), stamped(stamp)),
  );
}

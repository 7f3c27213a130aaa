import { valueAt } from "../lib/diff.ts";
import type { CardData } from "../store/card-data.ts";
import { effectKeyIn, isSameAt, placeOf, type Edit } from "../store/edits.ts";
import type { Rewind } from "../store/history.ts";
import type { StoredFight } from "../store/stored-fight.ts";
import type { World } from "../store/world.ts";

/** What undoing the latest card would do. */
export interface UndoPlan {
  card: CardData;
  /** Newest first. */
  rewinds: Rewind[];
  /** The steps to strike through, and the cards that they are on. */
  struck: { card: string; step: string }[];
  history: StoredFight["history"];
  /** Values to put back that are as the card left them. */
  edits: Edit[];
  /** Values to put back that someone has since changed by hand. */
  conflicts: Edit[];
}

export function currentValue(world: World, edit: Edit): unknown {
  const [{ uuid, item, path }, key] = [edit, effectKeyIn(edit)];
  return key === null ? valueAt(world.sheet(uuid, item), path) : world.effects(uuid)[key];
}

/** Null if there is nothing to undo, or if the latest card has been deleted, which ends the history. */
export function planUndo(world: World, { history }: StoredFight): UndoPlan | null {
  const card = world.card(history.card ?? "")?.data;
  if (!card) return null;
  const rewinds: Rewind[] = [];
  const struck: UndoPlan["struck"] = [];
  let left = history;
  for (const { id, link, undone } of card.steps.toReversed()) {
    if (!link || undone) continue;
    if (left.card !== history.card) break;
    rewinds.push(...left.quiet.toReversed(), link.rewind);
    struck.push(...link.cards.map((each) => ({ card: each, step: id })));
    left = { card: link.previous, quiet: link.quiet };
  }
  if (rewinds.length === 0) return null;
  const reversals = reverse(rewinds).filter(
    (edit) => world.sheet(edit.uuid, edit.item) && !isSameAt(edit, currentValue(world, edit), edit.now),
  );
  const isUntouched = (edit: Edit): boolean => isSameAt(edit, currentValue(world, edit), edit.was);
  const [edits, conflicts] = [reversals.filter(isUntouched), reversals.filter((edit) => !isUntouched(edit))];
  return { card, rewinds, struck, history: left, edits, conflicts };
}

/** One edit for each value, from what the newest step left to what the oldest found. */
function reverse(newestFirst: Rewind[]): Edit[] {
  const reversed = new Map<string, Edit>();
  for (const edit of newestFirst.flatMap(({ edits }) => edits))
    reversed.set(placeOf(edit), {
      ...edit,
      was: (reversed.get(placeOf(edit)) ?? { was: edit.now }).was,
      now: edit.was,
    });
  return [...reversed.values()];
}

import { isSameAt, type Edit } from "../store/edits.ts";
import { FOUNDRY_WORLD } from "../store/foundry-world.ts";
import type { DowntimeNote } from "../store/notes.ts";
import { currentValue } from "./undo-plan.ts";

/** The edits that take a downtime back: those whose values are as it left them, and those that have been changed since. */
export function reversalOf({ edits }: DowntimeNote): { untouched: Edit[]; changed: Edit[] } {
  const holds = (edit: Edit, value: unknown): boolean => isSameAt(edit, currentValue(FOUNDRY_WORLD, edit), value);
  const reversed = edits
    .map((edit) => ({ ...edit, was: edit.now, now: edit.was }))
    .filter((edit) => FOUNDRY_WORLD.sheet(edit.uuid, edit.item) && !holds(edit, edit.now));
  return {
    untouched: reversed.filter((edit) => holds(edit, edit.was)),
    changed: reversed.filter((edit) => !holds(edit, edit.was)),
  };
}

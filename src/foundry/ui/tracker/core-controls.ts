import { property } from "../../lib/property.ts";

/** The fight alone settles initiative, so these controls of core's could only refuse. */
const BUTTONS = "[data-action=rollInitiative], [data-action=rollAll], [data-action=rollNPC]";
const MENU_ENTRIES = /CombatantClear|CombatantReroll|InitiativeReset/;

/** Takes them out of a part of the tracker, and leaves each initiative as a plain number. */
export function removeInitiativeControls(part: HTMLElement): void {
  for (const button of part.querySelectorAll(BUTTONS)) button.remove();
  for (const input of part.querySelectorAll<HTMLInputElement>(".token-initiative input"))
    input.replaceWith(Object.assign(part.ownerDocument.createElement("span"), { textContent: input.value }));
}

/** An entry of a context menu has a `name` on v13, and a `label` on v14. */
export function withoutInitiativeEntries<T>(entries: T[]): T[] {
  return entries.filter((entry) => !MENU_ENTRIES.test(String(property(entry, "label") ?? property(entry, "name"))));
}

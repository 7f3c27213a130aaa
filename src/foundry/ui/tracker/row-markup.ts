import type { LiveFight } from "../../fight/live.ts";
import { knownAs, type Role } from "../../store/roles.ts";
import { draw } from "../drawing/templates.ts";
import { rowsOf } from "./rows.ts";

/**
 * What this user has unfolded: rows by their combatant's id, and the fallen and the notes by those words. The sidebar's
 * tracker and the popped-out one share it.
 */
export const unfolded = new Set<string>();

/** Core's row takes no notice of a hidden token, and shows a fighter who has no token as their sheet does. */
function showAsKnown(row: HTMLElement, role: Role): void {
  const { name, portrait } = knownAs(role);
  row.querySelector(".token-name .name")?.replaceChildren(name);
  const image = row.querySelector<HTMLImageElement>("img.token-image");
  if (image && !role.combatant?.token) Object.assign(image, { src: portrait, alt: name });
}

async function fill(row: HTMLElement, context: object): Promise<void> {
  const add = async (selector: string, where: InsertPosition, part: string): Promise<void> =>
    row.querySelector(selector)?.insertAdjacentHTML(where, await draw(`tracker/${part}`, context));
  await add(".token-name", "afterbegin", "side");
  await add(".token-name", "beforeend", "row");
  await add(".combatant-controls", "afterbegin", "quick");
  await add(".token-initiative", "afterbegin", "count");
  // Core's other controls show only when the row is pointed at, but its icons are worth a glance.
  const icons = row.querySelector(".token-effects");
  if (icons) row.querySelector(".token-name .name")?.after(icons);
}

/** Adds our part to each of core's rows, and gathers the fallen under a fold at the foot of the list. */
export async function fillRows(list: HTMLElement, live: LiveFight): Promise<void> {
  const rows = rowsOf(live);
  const fallen: HTMLElement[] = [];
  for (const element of list.querySelectorAll<HTMLElement>(".combatant[data-combatant-id]")) {
    const id = element.dataset["combatantId"] ?? "";
    const [row, role] = [rows.get(id), live.bound.roles.get(id)];
    if (!row || !role) continue;
    if (!knownAs(role).seen) {
      element.remove();
      continue;
    }
    showAsKnown(element, role);
    element.classList.add("bbb-combatant");
    await fill(element, { ...row.context, open: unfolded.has(id) });
    if (row.fallen) fallen.push(element);
  }
  const parent = fallen[0]?.parentElement;
  if (!parent) return;
  const open = unfolded.has("fallen");
  parent.insertAdjacentHTML("beforeend", await draw("tracker/fallen", { count: fallen.length, open }));
  for (const element of fallen) element.classList.toggle("bbb-folded-away", !open);
  parent.append(...fallen);
}

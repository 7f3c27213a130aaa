import { bout } from "./bout/outline.ts";
import { clash } from "./clash/outline.ts";
import { maim } from "./maim/outline.ts";
import { margin } from "./margin/outline.ts";
import type { AnyOutline } from "./outline.ts";
import type { AnyView } from "./view.ts";

/** Every ruleset. The first is a new world's. */
export const OUTLINES: readonly [AnyOutline, ...AnyOutline[]] = [clash, maim, margin, bout];

let active = OUTLINES[0];
const views = new Map<string, AnyView>();

export function outlineOf(id: string): AnyOutline | undefined {
  return OUTLINES.find((outline) => outline.id === id);
}

/** Fixes the ruleset for as long as this page stays loaded. */
export function chooseRuleset(id: string): void {
  active = outlineOf(id) ?? OUTLINES[0];
}

export function activeOutline(): AnyOutline {
  return active;
}

export async function loadView(outline: AnyOutline = active): Promise<AnyView> {
  const view = views.get(outline.id) ?? (await outline.load()).view;
  views.set(outline.id, view);
  return view;
}

/** Undefined until it has been loaded. */
export function viewOf(id: string): AnyView | undefined {
  return views.get(id);
}

/** Every way in from Foundry awaits `loadView` first, so that the code beyond it need not. */
export function activeView(): AnyView {
  const view = viewOf(active.id);
  if (!view) throw new Error(`The ruleset "${active.id}" has not been loaded`);
  return view;
}

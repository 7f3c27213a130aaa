import { boutView } from "./bout/index.ts";
import { clashView } from "./clash/index.ts";
import { maimView } from "./maim/index.ts";
import { marginView } from "./margin/index.ts";
import type { AnyView } from "./view.ts";

/** Every ruleset. The first is a new world's. */
export const VIEWS: readonly [AnyView, ...AnyView[]] = [clashView, maimView, marginView, boutView];

let active = VIEWS[0];

export function viewOf(id: string): AnyView | undefined {
  return VIEWS.find(({ rules }) => rules.id === id);
}

/** Fixes the ruleset for as long as this page stays loaded. */
export function chooseView(id: string): AnyView {
  return (active = viewOf(id) ?? VIEWS[0]);
}

export function activeView(): AnyView {
  return active;
}

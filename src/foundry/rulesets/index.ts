import { oddsInWords, withOddsInWords } from "../views/in-words.ts";
import { bout } from "./bout/manifest.ts";
import { clash } from "./clash/manifest.ts";
import { maim } from "./maim/manifest.ts";
import { margin } from "./margin/manifest.ts";
import type { AnyManifest } from "../views/manifest.ts";
import type { AnyView } from "../views/view.ts";

/** Every ruleset. The first is a new world's. */
export const MANIFESTS: readonly [AnyManifest, ...AnyManifest[]] = [clash, maim, margin, bout];

let active = MANIFESTS[0];
const views = new Map<string, AnyView>();

export function manifestOf(id: string): AnyManifest | undefined {
  return MANIFESTS.find((manifest) => manifest.id === id);
}

/** Fixes the ruleset for as long as this page stays loaded. */
export function chooseRuleset(id: string): void {
  active = manifestOf(id) ?? MANIFESTS[0];
}

export function activeManifest(): AnyManifest {
  return active;
}

/** Every prompt of every ruleset passes through here, so that none can give exact odds to someone who gets words. */
function mindingFoes(view: AnyView): AnyView {
  return {
    ...view,
    prompt(context, prompt, ask) {
      const form = view.prompt(context, prompt, ask);
      return oddsInWords(context) ? withOddsInWords(form) : form;
    },
  };
}

export async function loadView(manifest: AnyManifest = active): Promise<AnyView> {
  const view = views.get(manifest.id) ?? mindingFoes((await manifest.load()).view);
  views.set(manifest.id, view);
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

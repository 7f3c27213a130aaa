import { activeView } from "./rulesets/index.ts";
import { template } from "./system.ts";

const PARTIALS = ["parts/dice", "parts/field", "parts/odds", "parts/block-input", "parts/item-list", "parts/body"];

let loading: Promise<unknown> | undefined;

/** Chat and the tracker are drawn while the game is still loading, so whoever needs a partial waits for this. */
export function loadPartials(): Promise<unknown> {
  return (loading ??= foundry.applications.handlebars.loadTemplates([
    ...PARTIALS.map(template),
    ...activeView().templates,
  ]));
}

export async function draw(name: string, context: object): Promise<string> {
  await loadPartials();
  return foundry.applications.handlebars.renderTemplate(template(name), { ...context });
}

import { loadView } from "../../rulesets/index.ts";
import { template } from "../../lib/system.ts";

const PARTIALS = ["dice", "field", "odds", "item-list", "body", "creature", "rules", "item-magic"];

let loading: Promise<unknown> | undefined;

/** Chat and the tracker are drawn while the game is still loading, so they wait for the ruleset and its partials. */
export function readyToDraw(): Promise<unknown> {
  return (loading ??= loadView().then(({ templates }) =>
    foundry.applications.handlebars.loadTemplates([...PARTIALS.map((name) => template(`parts/${name}`)), ...templates]),
  ));
}

export async function draw(name: string, context: object): Promise<string> {
  await readyToDraw();
  return foundry.applications.handlebars.renderTemplate(template(name), { ...context });
}

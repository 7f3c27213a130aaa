import { SIDES } from "../../../rules/core/fighter.ts";
import { everyone, fighterOf, isPresent, isWaiting, sideOf } from "../../../rules/core/scene.ts";
import { joinRulings } from "../../../rules/core/several.ts";
import { LIMITS } from "../../../rules/core/values.ts";
import type { BoundScene } from "../../fight/bound-scene.ts";
import type { LiveFight } from "../../fight/live.ts";
import type { AnyRuling } from "../../fight/rulings.ts";
import { rollMode } from "../../lib/compat.ts";
import { t } from "../../lib/words.ts";
import { selectedTokens } from "../../store/roles.ts";
import { Ask, type Field } from "../../views/ask.ts";
import type { Form } from "../../views/form.ts";
import { fighterOptions } from "../../views/options.ts";
import { pageForm, pagesFor } from "./menu.ts";
import { startRuling } from "./rulings.ts";

/** The pages of a fighter's menu that mean the same for anyone. */
const PAGES = ["effect", "check", "bringOn", "side", "edge", "cover", "presence", "offStage"];

/** Those whose tokens are selected, to begin with, or else a whole side. */
function askWho(bound: BoundScene, ask: Ask): string[] {
  const { scene, roles } = bound;
  const inFight = everyone(scene).filter(
    (id) => isPresent(scene, id) || (isWaiting(scene, id) && fighterOf(scene, id).life === "alive"),
  );
  const sides = SIDES.filter((side) => inFight.some((id) => sideOf(scene, id) === side));
  const who = ask.chips("who", t("several.who"), [
    { value: "chosen", label: t("several.choose") },
    ...sides.map((side) => ({ value: side, label: t(`side.${side}`) })),
  ]);
  if (who !== "chosen") return inFight.filter((id) => sideOf(scene, id) === who);
  const selected = everyone(scene).filter((id) =>
    selectedTokens().some((token) => token === roles.get(id)?.combatant?.token),
  );
  return ask.several(
    "fighters",
    t("several.fighters"),
    fighterOptions(bound, () => true),
    selected,
    LIMITS.fighters,
  );
}

function labelOf({ options, value }: Field): string {
  return options?.find(({ chosen }) => chosen)?.label ?? String(value);
}

/** A warning for each field that can't be for this fighter what it is for the first, such as a limb that they lack. */
function differences(name: string, shown: Field[], own: Field[]): string[] {
  return own
    .filter((field) => shown.find((each) => each.name === field.name)?.value !== field.value)
    .map((field) => t("several.differs", { name, field: field.label, value: labelOf(field) }));
}

/** The form is the first fighter's. Each of the others gets their own, filled in alike, and all are joined into one ruling. */
function severalForm(bound: BoundScene, ask: Ask): Form<AnyRuling> {
  const chosen = askWho(bound, ask);
  const [first, ...others] = chosen;
  if (first === undefined) return { sentence: t("several.hint"), choices: [] };
  const offered = others.map((id) => pagesFor(bound, id));
  const pages = PAGES.flatMap((page) => pagesFor(bound, first).filter(({ value }) => value === page)).filter((page) =>
    offered.every((own) => own.some(({ value }) => value === page.value)),
  );
  const page = ask.namedChips("command", t("form.ruling"), pages);
  const asked = ask.fields.length;
  const model = pageForm(bound, first, page, ask);
  const shown = ask.fields.slice(asked);
  const draft = Object.fromEntries(shown.map(({ name, value }) => [name, value]));
  const copies = others.map((id) => {
    const own = new Ask(draft);
    return { form: pageForm(bound, id, page, own), warnings: differences(bound.name(id), shown, own.fields) };
  });
  const choices = [model, ...copies.map(({ form }) => form)].flatMap((form) => form.choices);
  const isPublicAnyway = rollMode() !== "public" && choices.some(({ answer }) => answer.type === "ruling");
  return {
    sentence: t("several.each", { count: chosen.length }),
    warnings: [...copies.flatMap(({ warnings }) => warnings), ...(isPublicAnyway ? [t("several.public")] : [])],
    choices: [...Map.groupBy(choices, ({ label }) => label)].map(([label, alike]) => ({
      label,
      answer: { type: "common", ruling: joinRulings(alike.map(({ answer }) => answer)) },
    })),
  };
}

export function ruleOnSeveral({ combat }: LiveFight): void {
  startRuling(combat, { key: `${combat.id}-several`, name: t("several.title") }, ({ bound }, ask) =>
    severalForm(bound, ask),
  );
}

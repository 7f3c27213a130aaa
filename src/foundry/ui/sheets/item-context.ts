import { bulkOf, MOST_BULK, MOST_COIN, THINGS } from "../../../rules/core/carrying.ts";
import type { ItemType } from "../../../rules/core/fighter.ts";
import { MOST_FEET, USUAL_RANGE } from "../../../rules/core/ground/ground.ts";
import { LIMITS } from "../../../rules/core/values.ts";
import { property } from "../../lib/property.ts";
import { SYSTEM_ID, template } from "../../lib/system.ts";
import { alphabetically, t } from "../../lib/words.ts";
import { activeManifest, MANIFESTS } from "../../rulesets/index.ts";
import { itemBasics, keyOf } from "../../store/fighters.ts";
import type { AnyManifest } from "../../views/manifest.ts";
import { richText } from "../drawing/rich-text.ts";
import { inputsOf } from "./block-inputs.ts";
import { COUNTABLE, EQUIPPABLE } from "./inventory.ts";

type Skills = Map<string, string>;

/** The skills that a weapon or a modifier could name, by key: the compendium's, the world's and its owner's. */
export async function knownSkills({ actor }: Item): Promise<Skills> {
  const packed = (await game.packs.get(`${SYSTEM_ID}.skills`)?.getDocuments()) ?? [];
  const items = [...packed, ...game.items.filter((item) => item.visible), ...(actor?.items ?? [])];
  const skills = items.filter((item) => item instanceof Item).filter((item) => item.type === "skill");
  const named = new Map(skills.map((skill) => [keyOf(skill), skill.name]));
  return new Map([...named].toSorted(([, a], [, b]) => alphabetically(a, b)));
}

async function blockOf(rules: AnyManifest, item: Item, skills: Skills): Promise<object> {
  const layout = template(`${rules.id}/item`);
  await foundry.applications.handlebars.loadTemplates([layout, template("parts/block-input")]);
  return {
    layout,
    name: `system.${rules.id}`,
    ruleset: t(`${rules.id}.name`),
    defined: property(property(item.system, rules.id), "defined"),
    [item.type]: inputsOf(rules, item, skills),
  };
}

/** What an item's sheet shows, with the figures of the ruleset whose id is `shown`. The world's own ruleset comes first. */
export async function itemContext(item: Item, type: ItemType, shown: string, skills: Skills): Promise<object> {
  const basics = itemBasics(item);
  const figured = MANIFESTS.filter(({ id }) => property(item.system, id) !== undefined);
  const rulesets = figured.length > 0 ? [...new Set([activeManifest(), ...figured])] : [];
  const rules = figured.find(({ id }) => id === shown);
  return {
    ...basics,
    limits: { ...LIMITS, bulk: MOST_BULK, coin: MOST_COIN },
    equippable: EQUIPPABLE.includes(type) && item.isEmbedded,
    thing: THINGS.includes(type) && { usualBulk: bulkOf(type, { ...basics, bulk: null }) },
    ranged: type === "weapon" && { most: MOST_FEET, hint: t("sheet.rangeHint", USUAL_RANGE) },
    mayBeNatural: type === "armor",
    countable: COUNTABLE.includes(type) && { label: t(type === "weapon" ? "sheet.flies" : "sheet.consumable") },
    keyed: (type === "skill" || type === "trait") && keyOf(item),
    keyTaken: basics.key !== "" && basics.key !== keyOf(item),
    rulesets: rulesets.map(({ id }) => ({ id, name: t(`${id}.name`), shown: id === shown })),
    nothingToSet: !rules && figured.length > 0 && t("sheet.nothingToSet", { ruleset: t(`${shown}.name`) }),
    block: rules && (await blockOf(rules, item, skills)),
    description: await richText(item, basics.description),
  };
}

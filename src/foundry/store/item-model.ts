import * as v from "valibot";
import { MOST_BULK, MOST_COIN } from "../../rules/core/carrying.ts";
import type { ItemType } from "../../rules/core/fighter.ts";
import { MAGIC_LIMITS, ModifierList, Use } from "../../rules/core/magic/terms.ts";
import { LIMITS, whole } from "../../rules/core/values.ts";
import type { Stored } from "./formats.ts";
import { upgrade } from "./upgrade.ts";
import { MANIFESTS } from "../rulesets/index.ts";
import { feetField, fieldsFor, versionField } from "./fields.ts";
import { shapeOf } from "../lib/shape.ts";

const { fields } = foundry.data;

const sharedSchema = () => ({
  version: versionField(),
  description: new fields.HTMLField(),
  /** How weapons and rules name a skill or trait. Blank until the item is first renamed. */
  key: new fields.StringField({ required: true, validate: (key: unknown) => String(key).length <= LIMITS.name }),
  equipped: new fields.BooleanField(),
  /** Whether using it takes one from `quantity`. */
  consumable: new fields.BooleanField(),
  quantity: new fields.NumberField({
    required: true,
    nullable: false,
    integer: true,
    min: 0,
    max: LIMITS.quantity,
    initial: 1,
  }),
  /** How many feet a weapon carries when it is shot or thrown, or 0 for what is usual. */
  range: feetField(0),
  /** Whether armour is part of its wearer, as a hide is. */
  natural: new fields.BooleanField(),
});

/** They are the same under every ruleset. A `bulk` of null is what is usual, and `used` counts the item's uses since the last rest. */
const SHARED = {
  bulk: shapeOf(v.optional(v.nullable(whole(0, MOST_BULK)), null)),
  price: shapeOf(v.optional(whole(0, MOST_COIN), 0)),
  modifiers: shapeOf(ModifierList),
  use: shapeOf(Use),
  used: shapeOf(v.optional(whole(0, MAGIC_LIMITS.perRest), 0)),
};

export class ItemData extends foundry.abstract.TypeDataModel<ReturnType<typeof sharedSchema>, Item.Implementation> {
  static override migrateData(source: Stored): Stored {
    return super.migrateData(upgrade("item", source));
  }

  static override defineSchema(): ReturnType<typeof sharedSchema> {
    return sharedSchema();
  }
}

/** The model of one item type: the shared fields, and a block for each ruleset that has figures for that type. */
export function itemModel(type: ItemType): typeof ItemData {
  return class extends ItemData {
    static override defineSchema(): ReturnType<typeof sharedSchema> {
      const blocks = MANIFESTS.flatMap((rules) => {
        const shape = shapeOf(rules.schemas.items[type]);
        if (shape.kind !== "group") return [];
        // Without `defined`, a block's defaults would pass for figures that someone had chosen.
        const block = { defined: new fields.BooleanField(), ...fieldsFor(shape.entries, rules.initial.items[type]) };
        return [[rules.id, new fields.SchemaField(block)] as const];
      });
      return { ...Object.fromEntries(blocks), ...fieldsFor(SHARED, {}), ...super.defineSchema() };
    }
  };
}

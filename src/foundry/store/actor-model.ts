import { MOST_COIN } from "../../rules/core/carrying.ts";
import { Creature } from "../../rules/core/creatures/creature.ts";
import { LIVES } from "../../rules/core/fighter.ts";
import { USUAL_SPEED } from "../../rules/core/ground/ground.ts";
import { modifierTo } from "../../rules/core/magic/modifiers.ts";
import { MODIFIER_TARGETS } from "../../rules/core/magic/terms.ts";
import { TEMPERAMENTS } from "../../rules/core/tactics.ts";
import { readFighter } from "./fighters.ts";
import type { Stored } from "./formats.ts";
import { upgrade } from "./upgrade.ts";
import { activeManifest, MANIFESTS } from "../rulesets/index.ts";
import type { Bars } from "../views/manifest.ts";
import { feetField, fieldsFor, versionField } from "./fields.ts";
import { shapeOf } from "../lib/shape.ts";

const { fields } = foundry.data;

const sharedSchema = () => ({
  version: versionField(),
  life: new fields.StringField({ required: true, choices: LIVES, initial: "alive" }),
  temperament: new fields.StringField({ required: true, choices: TEMPERAMENTS, initial: "steady" }),
  /** How many feet they go in one move. */
  speed: feetField(USUAL_SPEED),
  /** An NPC that answers its own prompts. */
  autopilot: new fields.BooleanField(),
  coin: new fields.NumberField({ required: true, nullable: false, integer: true, min: 0, max: MOST_COIN, initial: 0 }),
  /** The nights of rest that they have had towards their next natural healing. */
  mending: new fields.NumberField({ required: true, nullable: false, integer: true, min: 0, initial: 0 }),
  notes: new fields.HTMLField(),
  /** The ids of the latest attack cards applied to this actor, and of handovers made to them, so that twice is once. */
  applied: new fields.ArrayField(new fields.StringField({ required: true })),
});

/** Characters and NPCs store the same things: what is shared, and one block for each ruleset. */
export class FighterData extends foundry.abstract.TypeDataModel<ReturnType<typeof sharedSchema>, Actor.Implementation> {
  declare bars: Bars;
  /** Never stored. Active Effects are aimed here, and it ends up holding what the rules add to each kind of roll. */
  declare modifiers: Record<string, number>;

  static override migrateData(source: Stored): Stored {
    return super.migrateData(upgrade("actor", source));
  }

  static override defineSchema(): ReturnType<typeof sharedSchema> {
    const blocks = MANIFESTS.flatMap((rules) => {
      const shape = shapeOf(rules.schemas.stats);
      return shape.kind === "group"
        ? [[rules.id, new fields.SchemaField(fieldsFor(shape.entries, rules.initial.stats))] as const]
        : [];
    });
    return { ...Object.fromEntries(blocks), ...fieldsFor({ creature: shapeOf(Creature) }, {}), ...sharedSchema() };
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.modifiers = Object.fromEntries(MODIFIER_TARGETS.map((target) => [target, 0]));
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    const fighter = readFighter(this.parent);
    this.bars = activeManifest().bars(fighter);
    this.modifiers = Object.fromEntries(MODIFIER_TARGETS.map((target) => [target, modifierTo(fighter, target)]));
  }
}

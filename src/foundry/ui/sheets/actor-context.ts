import { MOST_COIN } from "../../../rules/core/carrying.ts";
import { statusesOf } from "../../../rules/core/engine.ts";
import { LIVES } from "../../../rules/core/fighter.ts";
import { MOST_FEET } from "../../../rules/core/ground/ground.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import { TEMPERAMENTS } from "../../../rules/core/tactics.ts";
import { LIMITS } from "../../../rules/core/values.ts";
import { sceneAround } from "../../fight/rulings.ts";
import { property } from "../../lib/property.ts";
import { SYSTEM_ID } from "../../lib/system.ts";
import { facts, t } from "../../lib/words.ts";
import { activeView } from "../../rulesets/index.ts";
import { actorBasics } from "../../store/fighters.ts";
import { isBlank } from "../../store/party.ts";
import { isTemplate } from "../../store/stand-ins.ts";
import { wordLabels } from "../../views/options.ts";
import { offeredCommands, permitsType } from "../../views/permitted.ts";
import { richText } from "../drawing/rich-text.ts";
import { loadOf } from "../things/load.ts";
import { creatureFields } from "./creature.ts";
import { inventory } from "./inventory.ts";

function showsBudget({ flags }: Actor): boolean {
  return property(property(flags, SYSTEM_ID), "budget") === true;
}

/** What an actor's sheet shows to someone who may see all of it. */
export async function actorContext(actor: Actor, editable: boolean): Promise<object> {
  const view = activeView();
  const { bound, id } = sceneAround(actor);
  const { life, notes, temperament, autopilot, speed, creature, coin } = actorBasics(actor);
  const [panel, fighter] = [view.panel(bound, id), fighterOf(bound.scene, id)];
  const record = bound.cast.get(id)?.actor;
  const hasMagic = fighter.powers || (record && [record, ...record.items].some((each) => each.effects.length > 0));
  const magic = hasMagic ? (await import("./magic.ts")).sheetMagicOf(actor, bound, id) : undefined;
  const commandsOn = (place: "sheet" | "notes"): object[] =>
    (life === "alive" ? offeredCommands(view, bound, id, place) : []).map((command) => ({
      id: command.id,
      icon: command.icon,
      label: t(`${view.rules.id}.deeds.${command.id}`),
    }));
  const [gives, blank] = [editable && !isTemplate(actor), editable && isBlank(actor)];
  return {
    kind: facts([game.i18n.localize(`TYPES.Actor.${actor.type}`), t(`${view.rules.id}.name`)]),
    life,
    condition: life === "alive" ? panel.condition : t(`life.${life}`),
    ailing: statusesOf(view.rules, fighter).length > 0,
    lives: game.user.isGM && life !== "alive" && wordLabels("life", LIVES),
    weighDeath: game.user.isGM && life === "doomed",
    pilot: actor.type === "npc" && { autopilot, temperament, temperaments: wordLabels("temperament", TEMPERAMENTS) },
    blank,
    budget: editable && !blank && showsBudget(actor) && (await (await import("../start/budget.ts")).budgetOf(actor)),
    problems: panel.problems,
    panel: {
      ...panel.context,
      template: view.templates[0],
      editable,
      // Typing away a wound is healing too, so the figures for harm are shut to whoever may not heal.
      harmLocked: !permitsType(view.rules, bound, id, "effect"),
    },
    commands: commandsOn("sheet"),
    pastCommands: commandsOn("notes"),
    creature: creatureFields(creature),
    speed: { feet: speed, most: MOST_FEET },
    modifierLimit: LIMITS.modifier,
    load: loadOf(fighter),
    purse: { coin, most: MOST_COIN, gives: gives && coin > 0 },
    magic,
    columns: inventory(actor, { bound, id, uses: magic?.uses, gives }),
    notes: await richText(actor, notes),
  };
}

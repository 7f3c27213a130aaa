import * as v from "valibot";
import { partsOf } from "../../../rules/core/creatures/body-plans.ts";
import type { ItemType } from "../../../rules/core/fighter.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import { armorOn, pieceAc } from "../../../rules/maim/armor.ts";
import { isBleeding } from "../../../rules/maim/bleeding.ts";
import { isAt, isBloodless, isSevered, tierOf, wouldBleed } from "../../../rules/maim/fighter.ts";
import { Arm, ItemStats, Part, PARTS } from "../../../rules/maim/sheet.ts";
import type { Fighter, Maim } from "../../../rules/maim/types.ts";
import { counted, t } from "../../lib/words.ts";
import { bodyDiagram, type BodyPart } from "../../views/body.ts";
import { partLabel } from "../../views/names.ts";
import type { ViewContext } from "../../views/view.ts";
import { applicable } from "../../views/wording.ts";
import { TONES } from "./odds.ts";
import { tierName } from "./words.ts";

/** From the head down, as the captions stand. */
const LAYOUT: readonly (Pick<BodyPart, "regions" | "side"> & { id: Part })[] = [
  { id: "head", regions: ["head", "neck"], side: "left" },
  { id: "torso", regions: ["chest", "belly"], side: "right" },
  { id: "rightArm", regions: ["rightArm", "rightHand"], side: "left" },
  { id: "leftArm", regions: ["leftArm", "leftHand"], side: "right" },
  { id: "rightLeg", regions: ["rightLeg"], side: "left" },
  { id: "leftLeg", regions: ["leftLeg"], side: "right" },
];

function bleedText(fighter: Fighter, part: Part): string | null {
  if (!wouldBleed(fighter, part)) return null;
  return t(`maim.stanch.${isBleeding(fighter, part) ? "open" : fighter.stats.parts[part].stanch}`);
}

export function captionOf(context: ViewContext<Maim>, id: string, part: Part): Pick<BodyPart, "armor" | "hurts"> {
  const fighter = fighterOf(context.scene, id);
  const armor = armorOn(fighter, part);
  const { wounds } = fighter.stats.parts[part];
  const tier = tierOf(fighter, part);
  const held = tier === "bleeding" && !isBleeding(fighter, part);
  const tally = {
    wounds: counted("maim.wounds", wounds),
    tier: held ? t("maim.sheet.deepWound") : tierName(tier, isBloodless(fighter)),
  };
  return {
    armor: armor
      ? t(armor.stats.sundered[part] > 0 ? "maim.sheet.sundered" : "maim.sheet.armor", {
          material: armor.natural
            ? context.item(id, armor.id)
            : t(`maim.items.armor.material.options.${armor.stats.material}`),
          ac: pieceAc(armor, part),
        })
      : undefined,
    hurts: applicable(
      wounds > 0 && t("maim.sheet.tally", tally),
      isSevered(fighter, part) && t("maim.sheet.severed"),
      bleedText(fighter, part),
    ),
  };
}

export function diagram(context: ViewContext<Maim>, id: string): object {
  const fighter = fighterOf(context.scene, id);
  const [plan, parts] = [context.bodyPlan(id), partsOf(fighter, PARTS)];
  const toneOf = (part: Part): BodyPart["tone"] => {
    if (isSevered(fighter, part)) return "fatal";
    // The empty outline is kept for a part that is gone.
    if (isAt(fighter, part, "maimed")) return "grave";
    return isAt(fighter, part, "scratch") ? TONES[tierOf(fighter, part)] : undefined;
  };
  return bodyDiagram(
    plan,
    "part",
    // A wound from before a change of body keeps its caption, though the figure has no such part.
    LAYOUT.filter((place) => parts.includes(place.id) || fighter.stats.parts[place.id].wounds > 0).map((place) => ({
      ...place,
      ...captionOf(context, id, place.id),
      label: partLabel(plan, place.id),
      tone: toneOf(place.id),
    })),
  );
}

/** A single piece moves to the part that it is dropped on, dents and all. A suit is worn as it is. */
export function dropOn(zone: string, type: ItemType, stats: unknown): object | null {
  if (type === "weapon" || type === "shield") return v.is(Arm, zone) ? { hand: zone } : null;
  if (!v.is(ItemStats.armor, stats)) return null;
  if (stats.parts.length > 1 || !v.is(Part, zone)) return {};
  const dents = Math.max(...Object.values(stats.sundered));
  return { parts: [zone], sundered: Object.fromEntries(PARTS.map((part) => [part, part === zone ? dents : 0])) };
}

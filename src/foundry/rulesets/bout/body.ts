import { armorAt } from "../../../rules/bout/battlefield.ts";
import { flowOf } from "../../../rules/bout/fighter.ts";
import { DAMAGE_TYPES, type Wound } from "../../../rules/bout/sheet.ts";
import type { Fighter, Scene } from "../../../rules/bout/types.ts";
import { zoneOn, ZONES, type Zone } from "../../../rules/bout/zones.ts";
import { partsOf } from "../../../rules/core/creatures/body-plans.ts";
import { creatureOf } from "../../../rules/core/creatures/creature.ts";
import { fighterOf } from "../../../rules/core/scene.ts";
import type { Tone } from "../../views/form.ts";
import { t } from "../../lib/words.ts";
import { bodyDiagram, type BodyPart } from "../../views/body.ts";
import { partLabel } from "../../views/names.ts";

/** The zones captioned on each side of the figure, from the top down. */
const CAPTIONS: Record<BodyPart["side"], Zone[]> = {
  left: ["head", "chest", "rightArm", "rightHand", "rightLeg"],
  right: ["neck", "belly", "leftArm", "leftHand", "leftLeg"],
};

function woundText(fighter: Fighter, wound: Wound): string {
  const flow = flowOf(fighter, wound);
  return t(`bout.wound.${wound.treated ? "treated" : flow > 0 ? "bleeding" : "dry"}`, { level: wound.level, flow });
}

function toneOf(fighter: Fighter, wounds: Wound[]): Tone | undefined {
  if (wounds.length === 0) return undefined;
  return wounds.some((wound) => flowOf(fighter, wound) > 0) ? "grave" : "bad";
}

export function body(scene: Scene, id: string): object {
  const fighter = fighterOf(scene, id);
  const [plan, zones] = [creatureOf(fighter).body, partsOf(fighter, ZONES)];
  const part = (zone: Zone, side: BodyPart["side"]): BodyPart => {
    const wounds = fighter.stats.wounds.filter((wound) => zoneOn(fighter, wound.zone) === zone);
    const armor = DAMAGE_TYPES.map((type) => armorAt(scene, id, zone, type));
    return {
      id: zone,
      label: partLabel(plan, zone),
      regions: [zone],
      side,
      armor: armor.some((value) => value > 0) ? t("bout.sheet.armor", { values: armor.join("/") }) : undefined,
      hurts: wounds.map((wound) => woundText(fighter, wound)),
      tone: toneOf(fighter, wounds),
    };
  };
  return bodyDiagram(
    plan,
    "body",
    (["left", "right"] as const).flatMap((side) =>
      CAPTIONS[side].filter((zone) => zones.includes(zone)).map((zone) => part(zone, side)),
    ),
  );
}

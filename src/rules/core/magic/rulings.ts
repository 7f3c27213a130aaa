import type { Rolling } from "../dice.ts";
import { checkSubject } from "../parties.ts";
import type { Scene, Types } from "../ruleset.ts";
import { emit, fighterOf, isOnRoster, isRunning, openCard, rosterEntryOf } from "../scene.ts";
import { refuse, type Refusal } from "../values.ts";
import type { Magic } from "./contract.ts";
import { endEffects } from "./effects.ts";
import type { MagicRuling } from "./events.ts";
import { undergo } from "./outcomes.ts";
import { actionPowerOf, tiredItems } from "./powers.ts";
import { checkStock, checkUse, useItem } from "./uses.ts";

function checkFreeUse<T extends Types>(
  magic: Magic<T>,
  scene: Scene<T>,
  { fighter, item, aim, later }: MagicRuling & { type: "use" },
): Refusal | null {
  if (!magic.isStanding(scene, fighter)) return refuse("unfitToUse");
  const use = actionPowerOf(fighterOf(scene, fighter), item)?.use;
  const most = use?.targets === "self" ? 0 : use?.targets === "one" ? 1 : (use?.most ?? Infinity);
  if (later.length > 0 && aim.targets.length + later.length > most) return refuse("tooManyTargets");
  const allLater = later.length > 0 && aim.targets.length === 0;
  return allLater ? checkStock(scene, fighter, item) : checkUse(scene, fighter, item, aim);
}

export function checkMagicRuling<T extends Types>(
  magic: Magic<T>,
  scene: Scene<T>,
  ruling: MagicRuling,
): Refusal | null {
  if (ruling.type === "practice") return scene.fight.stage === "over" ? refuse("notRunning") : null;
  const unfit = checkSubject(scene, ruling.fighter, ruling.type === "dismiss");
  if (unfit) return unfit;
  const fighter = fighterOf(scene, ruling.fighter);
  switch (ruling.type) {
    case "use":
      return checkFreeUse(magic, scene, ruling);
    case "impact":
      if (ruling.impact.success.length + ruling.impact.failure.length === 0) return refuse("noOutcome");
      return ruling.others.every((id) => isOnRoster(scene, id)) ? null : refuse("noSuchFighter");
    case "dismiss":
      return Object.hasOwn(fighter.effects ?? {}, ruling.effect) ? null : refuse("noSuchEffect");
    case "regain":
      return tiredItems(fighter).length > 0 ? null : refuse("nothingToRegain");
    case "offStage":
      return ruling.round !== null && ruling.round <= scene.fight.round ? refuse("roundHasBegun") : null;
  }
}

/** A rest of any kind gives back every use that is limited between rests. */
export function regainUses(scene: Scene<Types>, id: string): void {
  const tired = tiredItems(fighterOf(scene, id));
  for (const item of tired) item.used = 0;
  if (tired.length > 0) emit(scene, { type: "regained", fighter: id });
}

export function* applyMagicRuling<T extends Types>(magic: Magic<T>, scene: Scene<T>, ruling: MagicRuling): Rolling {
  // Reinforcements are the GM's secret, so nothing is told of them until they arrive.
  if (ruling.type === "offStage") {
    const entry = Object.assign(rosterEntryOf(scene, ruling.fighter), { presence: "waiting" as const });
    if (ruling.round === null) delete entry.arrives;
    else entry.arrives = ruling.round;
    return;
  }
  openCard(scene);
  switch (ruling.type) {
    case "practice":
      scene.fight.practice = ruling.on;
      if (isRunning(scene)) emit(scene, ruling);
      return;
    case "dismiss":
      return endEffects(scene, ruling.fighter, (_effect, key) => key === ruling.effect);
    case "regain":
      return regainUses(scene, ruling.fighter);
    case "use": {
      const { fighter, item, aim, later, modifier = 0 } = ruling;
      yield* useItem(magic, scene, fighter, item, aim, { later, modifier });
      break;
    }
    case "impact":
      for (const id of new Set([ruling.fighter, ...ruling.others])) {
        emit(scene, { type: "struckBy", fighter: id, name: ruling.impact.name });
        yield* undergo(magic, scene, id, ruling.impact, null);
      }
  }
  if (magic.afterwards) yield* magic.afterwards(scene);
}

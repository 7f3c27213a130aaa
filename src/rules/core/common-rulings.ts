import { ANY_GM, checkAuthority, type TaggedRuling } from "./authority.ts";
import type { Rolling } from "./dice.ts";
import { end, playOn, sidesStanding } from "./ending.ts";
import type { CommonRuling, SeveralRuling } from "./fight.ts";
import type { GroundRuling } from "./ground/ground.ts";
import { applyGroundRuling, checkGroundRuling } from "./ground/rulings.ts";
import { MagicRuling } from "./magic/events.ts";
import { bringOn } from "./magic/rounds.ts";
import { applyMagicRuling, checkMagicRuling } from "./magic/rulings.ts";
import type { Ruleset, Scene, Types } from "./ruleset.ts";
import { emit, fighterOf, isOnRoster, openCard, rosterEntryOf, setPresence } from "./scene.ts";
import { splitRulings } from "./several.ts";
import { refuse, type Refusal } from "./values.ts";

export function canSkip<T extends Types>(ruleset: Ruleset<T>, scene: Scene<T>, id: string): boolean {
  return scene.fight.stage === "running" && ruleset.order(scene).current === id;
}

function isAboutGround(ruling: CommonRuling): ruling is GroundRuling {
  return ruling.type === "ground" || ruling.type === "cover" || ruling.type === "dragged";
}

function isAboutMagic(ruling: CommonRuling): ruling is MagicRuling {
  return MagicRuling.options.some(({ entries }) => entries.type.literal === ruling.type);
}

/** Why nobody may make this ruling now, if nobody may. Who is asking is for the host to check. */
export function checkAnyRuling<T extends Types>(
  ruleset: Ruleset<T>,
  scene: Scene<T>,
  tagged: TaggedRuling<T>,
): Refusal | null {
  return (
    checkAuthority(ruleset, scene, tagged, ANY_GM) ??
    (tagged.type === "common"
      ? checkCommonRuling(ruleset, scene, tagged.ruling)
      : ruleset.checkRuling(scene, tagged.ruling))
  );
}

function checkSeveral<T extends Types>(ruleset: Ruleset<T>, scene: Scene<T>, ruling: SeveralRuling): Refusal | null {
  const parts = splitRulings(ruleset, ruling);
  if (!parts) return refuse("wrongAnswer");
  return parts.map((part) => checkAnyRuling(ruleset, scene, part)).find((refusal) => refusal !== null) ?? null;
}

export function checkCommonRuling<T extends Types>(
  ruleset: Ruleset<T>,
  scene: Scene<T>,
  ruling: CommonRuling,
): Refusal | null {
  if (ruling.type === "several") return checkSeveral(ruleset, scene, ruling);
  if (isAboutGround(ruling)) return checkGroundRuling(scene, ruling);
  if (isAboutMagic(ruling)) return checkMagicRuling(ruleset.magic, scene, ruling);
  if ("fighter" in ruling && !isOnRoster(scene, ruling.fighter)) return refuse("noSuchFighter");
  if (ruling.type === "death" && fighterOf(scene, ruling.fighter).life !== "doomed") return refuse("notDoomed");
  if (ruling.type === "life" && fighterOf(scene, ruling.fighter).life === ruling.life)
    return ruling.life === "dead" ? refuse("dead") : refuse("notDead");
  if (!("fighter" in ruling) && scene.fight.stage !== "running") return refuse("notRunning");
  if (ruling.type === "skip" && !canSkip(ruleset, scene, ruling.fighter)) return refuse("notTheirTurn");
  if (ruling.type === "playOn" && sidesStanding(ruleset, scene).length === 0) return refuse("nobodyStanding");
  return null;
}

export function* makeCommonRuling<T extends Types>(
  ruleset: Ruleset<T>,
  scene: Scene<T>,
  ruling: Exclude<CommonRuling, SeveralRuling>,
): Rolling {
  if (isAboutMagic(ruling)) yield* applyMagicRuling(ruleset.magic, scene, ruling);
  else applyCommonRuling(ruleset, scene, ruling);
}

/** Those common rulings that roll no dice. */
export function applyCommonRuling<T extends Types>(
  ruleset: Ruleset<T>,
  scene: Scene<T>,
  ruling: Exclude<CommonRuling, MagicRuling | SeveralRuling>,
): void {
  if (isAboutGround(ruling)) return applyGroundRuling(ruleset, scene, ruling);
  // A death is told on the card of the blow that caused it.
  if (ruling.type !== "death") openCard(scene);
  switch (ruling.type) {
    case "side":
      rosterEntryOf(scene, ruling.fighter).side = ruling.side;
      if (scene.fight.stage === "running") emit(scene, ruling);
      return;
    case "presence":
      if (ruling.presence === "present" && rosterEntryOf(scene, ruling.fighter).presence === "waiting")
        return bringOn(scene, ruling.fighter);
      return setPresence(scene, ruling.fighter, ruling.presence);
    case "death":
      fighterOf(scene, ruling.fighter).life = ruling.confirmed ? "dead" : "alive";
      emit(scene, { type: "life", fighter: ruling.fighter, life: ruling.confirmed ? "dead" : "spared" });
      if (!ruling.confirmed) ruleset.spare(scene, ruling.fighter);
      return;
    case "life":
      fighterOf(scene, ruling.fighter).life = ruling.life;
      emit(scene, { type: "life", fighter: ruling.fighter, life: ruling.life === "dead" ? "dead" : "spared" });
      if (ruling.life === "alive") (ruleset.revive ?? ruleset.spare)(scene, ruling.fighter);
      return;
    case "skip":
      scene.fight.beat++;
      emit(scene, { type: "skipped", fighter: ruling.fighter });
      return ruleset.skip(scene, ruling.fighter);
    case "edge":
      rosterEntryOf(scene, ruling.fighter).edge = ruling.modifier;
      return emit(scene, ruling);
    case "end":
      return end(ruleset, scene);
    case "playOn":
      emit(scene, { type: "playedOn" });
      return playOn(ruleset, scene);
  }
}

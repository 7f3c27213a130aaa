import type { Ruleset, Scene, Types } from "../ruleset.ts";
import { emit, everyone, isOnRoster, isRunning, openCard } from "../scene.ts";
import { refuse, type Refusal } from "../values.ts";
import { inMapUnits, noteWalked } from "./distance.ts";
import type { Drag, GroundEvent, GroundRuling } from "./ground.ts";
import { feetWalked, SLACK } from "./routes.ts";

/** Keeps the ground in step with the roster and the map: those who have gone are forgotten, and new tokens are noted. */
export function survey(scene: Scene<Types>): void {
  const { fight, map } = scene;
  const { ground } = fight;
  const [ids, unbegun] = [everyone(scene), fight.stage === "muster"];
  if (unbegun && !ground.chosen) ground.way = map && ids.every((id) => map.tokens[id]) ? "map" : "together";
  for (const record of [ground.at, ground.walked, ground.cover])
    for (const id in record) if (!isOnRoster(scene, id)) delete record[id];
  ground.stuck = ground.stuck.filter((id) => isOnRoster(scene, id));
  const known = unbegun ? {} : ground.spots;
  ground.spots = {};
  for (const id of ground.way === "map" ? ids : []) {
    const token = map?.tokens[id];
    if (token) ground.spots[id] = known[id] ?? [...token.spot];
  }
}

export function checkGroundRuling(scene: Scene<Types>, ruling: GroundRuling): Refusal | null {
  if (ruling.type === "cover") return isOnRoster(scene, ruling.fighter) ? null : refuse("noSuchFighter");
  if (ruling.type === "dragged") {
    if (!isRunning(scene)) return refuse("notRunning");
    return ruling.drags.every(({ fighter }) => Object.hasOwn(scene.fight.ground.spots, fighter))
      ? null
      : refuse("noTokens");
  }
  const { way, places, shotsOnly, at } = ruling;
  if (way === "map" && !scene.map) return refuse("noTokens");
  if (way === "places" && places.length < 2) return refuse("needTwoPlaces");
  if (new Set(places).size < places.length) return refuse("samePlace");
  if (!Object.keys(at).every((id) => isOnRoster(scene, id))) return refuse("noSuchFighter");
  return [...shotsOnly.flat(), ...Object.values(at)].every((place) => places.includes(place))
    ? null
    : refuse("noSuchPlace");
}

export function applyGroundRuling<T extends Types>(ruleset: Ruleset<T>, scene: Scene<T>, ruling: GroundRuling): void {
  const { fight } = scene;
  if (ruling.type === "dragged") {
    const overstepped = ruling.drags.flatMap((drag) => followDrag(ruleset, scene, drag) ?? []);
    const { card } = fight;
    if (overstepped.length > 0) openCard(scene);
    for (const event of overstepped) emit(scene, event);
    // That card is for the GM alone, so nothing else may be added to it.
    fight.card = card;
    return;
  }
  openCard(scene);
  if (ruling.type === "cover") {
    fight.ground.cover[ruling.fighter] = ruling.cover;
    if (isRunning(scene)) emit(scene, ruling);
    return;
  }
  const { way, places, shotsOnly, at } = ruling;
  const before = { ...fight.ground };
  Object.assign(fight.ground, { way, places, shotsOnly, at: { ...at }, chosen: true });
  survey(scene);
  if (!isRunning(scene)) return;
  emit(scene, { type: "ground", way });
  for (const [fighter, place] of Object.entries(way === "places" && before.way === way ? at : {}))
    if (place !== (before.at[fighter] ?? before.places[0])) emit(scene, { type: "entered", fighter, place });
}

/**
 * A drag always stands. On the fighter's own turn it is their move, unless the GM has put them further off than they could
 * go. Returns what the GM must be told of it, if anything.
 */
function followDrag<T extends Types>(
  { footwork }: Ruleset<T>,
  scene: Scene<T>,
  { fighter, spot, byPlayer }: Drag,
): GroundEvent | null {
  const { spots } = scene.fight.ground;
  const feet = scene.map ? feetWalked(scene.map.grid, spots[fighter] ?? spot, spot) : 0;
  const allowance = feet > 0 ? footwork.allowance(scene, fighter) : null;
  spots[fighter] = spot;
  const isWithin = feet <= (allowance?.most ?? 0) + SLACK;
  if (allowance && (byPlayer || isWithin)) {
    noteWalked(scene, fighter, feet);
    footwork.dragged?.(scene, fighter);
  }
  if (!byPlayer || isWithin) return null;
  return { type: "overstepped", fighter, why: allowance ? "tooFar" : "outOfTurn", ...inMapUnits(scene, feet) };
}

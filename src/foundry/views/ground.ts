import { bodyOf, distance, inMapUnits, inReach, isSpread, placeOf } from "../../rules/core/ground/distance.ts";
import type { Destination } from "../../rules/core/ground/ground.ts";
import type { Point } from "../../rules/core/ground/map.ts";
import type { Trip } from "../../rules/core/ground/movement.ts";
import type { Scene, Types } from "../../rules/core/ruleset.ts";
import { areFoes, isPresent } from "../../rules/core/scene.ts";
import type { Refusal } from "../../rules/core/values.ts";
import { facts, has, t } from "../lib/words.ts";
import { pointText, type Ask, type Draft, type Option } from "./ask.ts";
import type { Form } from "./form.ts";
import type { Names } from "./names.ts";
import { fighterOptions } from "./options.ts";
import type { ViewContext } from "./view.ts";

/** The parts of a prompt that are about where everyone is. When all are together, they add nothing. */

export function distanceText({ distance: amount, units }: { distance: number; units: string }): string {
  return t("ground.length", { amount: amount.toLocaleString(game.i18n.lang), units: units || t("ground.feet") });
}

export function feetText(scene: Scene<Types>, feet: number): string {
  return distanceText(inMapUnits(scene, feet));
}

/** How far off the other fighter is, or the place that they are in. Blank if positions do not count for them. */
function whereIs(scene: Scene<Types>, id: string, other: string): string {
  const onMap = bodyOf(scene, id) && bodyOf(scene, other) && id !== other;
  return placeOf(scene, other) ?? (onMap ? feetText(scene, distance(scene, id, other)) : "");
}

/** The same fighters, nearest first. Those who are in reach come before any who are as near but behind a wall. */
export function byDistance(scene: Scene<Types>, id: string, others: readonly string[]): string[] {
  if (!isSpread(scene)) return [...others];
  const far = (other: string): number => (inReach(scene, id, other) ? 0 : distance(scene, id, other));
  return others.toSorted((a, b) => far(a) - far(b));
}

/** Options that name fighters, nearest first, each with where they are and with a few words on `why` they can't be got at. */
export function nearestFirst<T extends Types>(
  { scene }: ViewContext<T>,
  id: string,
  options: readonly Option[],
  why: (target: string) => Refusal | null = () => null,
): Option[] {
  if (!isSpread(scene)) return [...options];
  const order = byDistance(
    scene,
    id,
    options.map(({ value }) => value),
  );
  return options
    .toSorted((a, b) => order.indexOf(a.value) - order.indexOf(b.value))
    .map((option) => {
      const key = `ground.why.${why(option.value)?.reason}`;
      const parts = [option.label, whereIs(scene, id, option.value), has(key) ? t(key) : ""];
      return { ...option, label: facts(parts.filter(Boolean)) };
    });
}

/** Offers a point to go by when the straight way to the target is shut, and keeps one that has been picked. */
export function askVia<T extends Types>(
  { scene }: ViewContext<T>,
  ask: Ask,
  id: string,
  direct: Trip,
): { via?: Point } {
  const shut = direct.shortfall?.reason === "wallBetween" || direct.shortfall?.reason === "noRoom";
  const via = bodyOf(scene, id) && (shut || ask.hasSpot("via")) ? ask.spot("via", t("ground.via")) : null;
  return via ? { via } : {};
}

export function viaDraft({ via }: { via?: Point | undefined }): Draft {
  return via ? { via: pointText(via) } : {};
}

const [SPOT, AWAY, PLACE, TOWARD] = ["spot", "away", "place:", "toward:"];

/**
 * Asks where a move goes, under field names that start with `name`. Null if there is nowhere, or if a spot has yet to be
 * picked. A `suggested` place or fighter is filled in, unless the user has targeted someone.
 */
export function askDestination<T extends Types>(
  context: ViewContext<T>,
  ask: Ask,
  id: string,
  name = "to",
  suggested?: Destination,
): Destination | null {
  const { scene } = context;
  const here = placeOf(scene, id);
  if (here !== undefined) {
    const places = scene.fight.ground.places.filter((place) => place !== here);
    const options = places.map((place) => ({ value: PLACE + place, label: place }));
    const chosen = ask.select(
      name,
      t("ground.to"),
      options,
      suggested?.kind === "place" ? PLACE + suggested.place : null,
    );
    return chosen === null ? null : { kind: "place", place: chosen.slice(PLACE.length) };
  }
  if (!bodyOf(scene, id)) return null;
  const others = fighterOptions(context, (other) => other !== id && isPresent(scene, other) && !!bodyOf(scene, other));
  const toward = nearestFirst(context, id, others)
    .toSorted((a, b) => Number(areFoes(scene, id, b.value)) - Number(areFoes(scene, id, a.value)))
    .map(({ value, label }) => ({ value: TOWARD + value, label: t("ground.toward", { name: label }) }));
  const options = [{ value: SPOT, label: t("ground.aSpot") }, ...toward, { value: AWAY, label: t("ground.away") }];
  const quarry = context.target ?? (suggested?.kind === "toward" ? suggested.fighter : undefined);
  const likely = ask.hasSpot(`${name}Spot`) ? SPOT : quarry ? TOWARD + quarry : toward[0]?.value;
  const chosen = ask.select(name, t("ground.to"), options, likely) ?? SPOT;
  // Picking a spot is always one click away, and chooses "a spot" in the list too.
  const point = ask.spot(`${name}Spot`, t("ground.spot"), { sets: { [name]: SPOT }, inUse: chosen === SPOT });
  if (chosen === SPOT) return point && { kind: "spot", ...point };
  return chosen === AWAY ? { kind: "away" } : { kind: "toward", fighter: chosen.slice(TOWARD.length) };
}

/** The draft with which `askDestination` gives this destination, or in places the one that it comes to as `trip`. */
export function destinationDraft(to: Destination, trip: Trip, name = "to"): Draft {
  const place = trip.place ?? (to.kind === "place" ? to.place : undefined);
  if (place !== undefined) return { [name]: PLACE + place };
  if (to.kind === "spot") return { [name]: SPOT, [`${name}Spot`]: pointText(to) };
  return { [name]: to.kind === "toward" ? TOWARD + to.fighter : AWAY };
}

/** Where a move goes, as the words that follow "moves". */
export function destinationText(names: Names, to: Destination): string {
  const name = to.kind === "toward" ? names.name(to.fighter) : to.kind === "place" ? to.place : "";
  return t(`ground.goes.${to.kind}`, { name });
}

/** What a form says of a trip: how far it goes, and why it falls short if the rules allow it all the same. */
export function tripNotes(scene: Scene<Types>, trip: Trip): Required<Pick<Form<never>, "notes" | "warnings">> {
  const { spots, place, feet, shortfall } = trip;
  const going =
    place !== undefined ? t("ground.enters", { place }) : t("ground.walks", { length: feetText(scene, feet) });
  const key = `ground.short.${shortfall?.reason}`;
  return { notes: place !== undefined || spots.length > 0 ? [going] : [], warnings: has(key) ? [t(key)] : [] };
}

/** The form with a trip's notes before its own. */
export function withTrip<A>(scene: Scene<Types>, form: Form<A>, trip: Trip): Form<A> {
  const { notes, warnings } = tripNotes(scene, trip);
  return { ...form, notes: [...notes, ...(form.notes ?? [])], warnings: [...warnings, ...(form.warnings ?? [])] };
}

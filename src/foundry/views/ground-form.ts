import { placeOf } from "../../rules/core/ground/distance.ts";
import { MOST_PLACES, WAYS, type GroundRuling } from "../../rules/core/ground/ground.ts";
import type { Types } from "../../rules/core/ruleset.ts";
import { everyone, sideOf } from "../../rules/core/scene.ts";
import { LIMITS } from "../../rules/core/values.ts";
import { list, t } from "../lib/words.ts";
import type { Ask } from "./ask.ts";
import { applying, type Form } from "./form.ts";
import { wordOptions } from "./options.ts";
import type { ViewContext } from "./view.ts";

type Layout = GroundRuling & { type: "ground" };

/** Names as people type a list of them. One that is given twice, in any case, counts once. */
function namesIn(text: string): string[] {
  const names = text
    .normalize()
    .split(/[,;，、]/)
    .map((name) => name.replace(/\s+/g, " ").trim());
  const keys = names.map((name) => name.toLowerCase());
  return names.filter((name, index) => name !== "" && keys.indexOf(name.toLowerCase()) === index);
}

function askPlaces(context: ViewContext<Types>, ask: Ask): Form<Layout> {
  const { scene } = context;
  const old = scene.fight.ground;
  const sentence = t("ground.about.places");
  const places = namesIn(ask.text("places", t("ground.places"), old.places.join(", ") || t("ground.usualPlaces")));
  const problem =
    places.length < 2
      ? t("refusal.needTwoPlaces")
      : places.length > MOST_PLACES
        ? t("ground.tooManyPlaces", { most: MOST_PLACES })
        : places.some(({ length }) => length > LIMITS.name) && t("ground.longName", { most: LIMITS.name });
  if (problem) return { sentence, warnings: [problem], choices: [] };

  // Fields go by a place's number and not its name, so that they keep their values while a name is being typed.
  const wasShotsOnly = (a: number, b: number): boolean =>
    old.shotsOnly.some((pair) => pair.every((place) => place === old.places[a] || place === old.places[b]));
  const shotsOnly = places.flatMap((first, a) =>
    places.flatMap((second, b): [string, string][] =>
      a < b && ask.toggle(`shots-${a}-${b}`, t("ground.shotsOnly", { first, second }), wasShotsOnly(a, b))
        ? [[first, second]]
        : [],
    ),
  );
  const options = places.map((place, index) => ({ value: String(index), label: place }));
  const at = everyone(scene).map((id): [string, string] => {
    const place = old.at[id] ?? placeOf(scene, id);
    const known = place === undefined ? -1 : places.includes(place) ? places.indexOf(place) : old.places.indexOf(place);
    const likely = known >= 0 ? known : Number(sideOf(scene, id) !== "friendly");
    return [id, places[Number(ask.select(`at-${id}`, context.name(id), options, String(likely)))] ?? ""];
  });
  return {
    sentence,
    choices: applying({ type: "ground", way: "places", places, shotsOnly, at: Object.fromEntries(at) }),
  };
}

/** The GM's choice of how the fight knows where everyone is. Places that have been named are kept for when they return. */
export function groundForm(context: ViewContext<Types>, ask: Ask): Form<Layout> {
  const { map, fight } = context.scene;
  const { places, shotsOnly, at } = fight.ground;
  const way = ask.chips("way", t("ground.title"), wordOptions("ground.way", WAYS), fight.ground.way) ?? "together";
  if (way === "places") return askPlaces(context, ask);
  const sentence = t(`ground.about.${way}`);
  if (way === "map" && !map) return { sentence, warnings: [t("refusal.noTokens")], choices: [] };
  const unplaced = everyone(context.scene).filter((id) => way === "map" && !map?.tokens[id]);
  return {
    sentence,
    warnings:
      unplaced.length > 0 ? [t("ground.unplaced", { names: list(unplaced.map((id) => context.name(id))) })] : [],
    choices: applying({ type: "ground", way, places, shotsOnly, at }),
  };
}

import { FIGHTS, Forecast } from "../../../rules/core/forecast.ts";
import type { Scene, Types } from "../../../rules/core/ruleset.ts";
import type { LiveFight } from "../../fight/live.ts";
import { activeView, loadView, MANIFESTS } from "../../rulesets/index.ts";
import { castOf, sceneOf } from "../../store/cast.ts";
import { optionsOf } from "../../store/settings.ts";
import type { AnyView } from "../../views/view.ts";
import { describeOmissions } from "./left-out.ts";

/** Short enough that the page stays live. A Worker would not load where a host serves systems from another origin. */
const SLICE_MS = 10;

export interface Column {
  ruleset: string;
  forecast: Forecast<Types>;
  /** What it does not play, in sentences. */
  leftOut: string[];
}

/** The same fighters on the same sides and in the same positions, before a fight under another ruleset. */
function sceneUnder(view: AnyView, { bound }: LiveFight): Scene<Types> {
  const { fight, map, time } = bound.scene;
  const scene = sceneOf(
    view.rules,
    castOf(view.rules, [...bound.cast.values()]),
    optionsOf(view.rules),
    undefined,
    map,
    time,
  );
  Object.assign(scene.fight, structuredClone({ roster: fight.roster, ground: fight.ground }));
  return scene;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

/** A fight under way belongs to its ruleset. One that has not begun is forecast under them all. */
export async function columnsFor(live: LiveFight): Promise<Column[]> {
  const seed = randomSeed();
  const views = live.isRunning ? [activeView()] : await Promise.all(MANIFESTS.map((manifest) => loadView(manifest)));
  return views.map((view) => ({
    ruleset: view.rules.id,
    forecast: new Forecast(view.rules, view === activeView() ? live.bound.scene : sceneUnder(view, live), seed),
    leftOut: describeOmissions(view.rules, live),
  }));
}

export function progressOf(columns: Pick<Column, "forecast">[], fights: number = FIGHTS): number {
  return columns.reduce((total, { forecast }) => total + forecast.fights, 0) / (fights * columns.length);
}

/** Plays the columns level with each other for one slice, then lets the page breathe. */
export async function playSlice(columns: Pick<Column, "forecast">[], fights: number = FIGHTS): Promise<void> {
  const until = performance.now() + SLICE_MS;
  do {
    const [behind] = columns.toSorted((a, b) => a.forecast.fights - b.forecast.fights);
    if (!behind || behind.forecast.fights >= fights) break;
    behind.forecast.playOne();
  } while (performance.now() < until);
  // Unlike a timer, a message is not held back, nor slowed in a background tab.
  await new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.addEventListener("message", resolve, { once: true });
    port1.start();
    port2.postMessage(null);
  });
}

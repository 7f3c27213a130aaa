import { setScene } from "../../rules/core/engine.ts";
import { newFight } from "../../rules/core/fight.ts";
import { FIGHTS, Forecast } from "../../rules/core/forecast.ts";
import type { Scene, Types } from "../../rules/core/ruleset.ts";
import { readFighter } from "../bridge/read.ts";
import type { LiveFight } from "../fight/live.ts";
import { activeView, loadView, OUTLINES } from "../rulesets/index.ts";
import type { AnyView } from "../rulesets/view.ts";
import { optionsOf } from "../settings.ts";

/** Short enough that the page stays live. A Worker would not load where a host serves systems from another origin. */
const SLICE_MS = 10;

export interface Column {
  ruleset: string;
  forecast: Forecast<Types>;
}

/** The same fighters on the same sides, before a fight under another ruleset. */
function sceneUnder(view: AnyView, { stage }: LiveFight): Scene<Types> {
  const fighters = [...stage.roles.values()].map(({ actor, combatant }) => readFighter(actor, combatant, view.rules));
  const scene = setScene(view.rules, fighters, optionsOf(view.rules), newFight(view.rules.newState()));
  Object.assign(scene.fight.roster, structuredClone(stage.scene.fight.roster));
  return scene;
}

export function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 31);
}

/** A fight under way belongs to its ruleset. One that has not begun is forecast under them all. */
export async function columnsFor(live: LiveFight): Promise<Column[]> {
  const seed = randomSeed();
  const views = live.isRunning ? [activeView()] : await Promise.all(OUTLINES.map((outline) => loadView(outline)));
  return views.map((view) => ({
    ruleset: view.rules.id,
    forecast: new Forecast(view.rules, view === activeView() ? live.stage.scene : sceneUnder(view, live), seed),
  }));
}

export function progressOf(columns: Column[], fights: number = FIGHTS): number {
  return columns.reduce((total, { forecast }) => total + forecast.fights, 0) / (fights * columns.length);
}

/** Plays the columns level with each other for one slice, then lets the page breathe. */
export async function playSlice(columns: Column[], fights: number = FIGHTS): Promise<void> {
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

import type { Trial } from "../../../rules/core/crew.ts";
import { commonestFoes, type EvenFight, type Kind } from "../../../rules/core/even-fight.ts";
import { withoutWalls } from "../../../rules/core/forecast.ts";
import { emptyTally, type Tally } from "../../../rules/core/outlook.ts";
import type { Ruleset, Scene, Types } from "../../../rules/core/ruleset.ts";
import type { LiveFight } from "../../fight/live.ts";
import { activeView, loadView, MANIFESTS } from "../../rulesets/index.ts";
import { castOf, sceneOf } from "../../store/cast.ts";
import { optionsOf } from "../../store/settings.ts";
import type { AnyView } from "../../views/view.ts";
import { describeOmissions } from "./left-out.ts";

/** The forecast under one ruleset. */
export interface Column {
  rules: Ruleset<Types>;
  trial: Trial;
  tally: Tally;
  /** The commonest foe, if the party has any, and how many of them make an even fight once that is known. */
  foe: (Kind & { name: string }) | undefined;
  even?: EvenFight;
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

/** Tokens of one actor are alike, and go by that actor's name. */
function commonestFoe(view: AnyView, scene: Scene<Types>, { bound }: LiveFight): Column["foe"] {
  const actorOf = (id: string): Actor | undefined => bound.roles.get(id)?.actor;
  const ids = commonestFoes(view.rules, scene, (id) => actorOf(id)?.id);
  const first = scene.fighters[ids[0] ?? ""];
  if (!first) return undefined;
  const name = game.actors.get(actorOf(first.id)?.id ?? "")?.name ?? bound.name(first.id);
  return { ids, name, model: { ...first, stats: view.unhurt(first.stats) } };
}

/** A fight under way belongs to its ruleset. One that has not begun is forecast under them all. */
export async function columnsFor(live: LiveFight): Promise<Column[]> {
  const seed = randomSeed();
  const views = live.isRunning ? [activeView()] : await Promise.all(MANIFESTS.map((manifest) => loadView(manifest)));
  return views.map((view) => {
    const { rules } = view;
    const scene = withoutWalls(view === activeView() ? live.bound.scene : sceneUnder(view, live));
    const [foe, leftOut] = [commonestFoe(view, scene, live), describeOmissions(rules, live)];
    return { rules, trial: { ruleset: rules.id, scene, seed }, tally: emptyTally(), foe, leftOut };
  });
}

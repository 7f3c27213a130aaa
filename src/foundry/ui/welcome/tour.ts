import { LiveFight } from "../../fight/live.ts";
import { popOutTracker, showChat, trackerPopout } from "../../lib/compat.ts";
import { SYSTEM_ID } from "../../lib/system.ts";
import { loadView } from "../../rulesets/index.ts";
import { trackerPlace } from "../screen/places.ts";
import { setUpSampleFight } from "./sample-fight.ts";

const TRACKER = ".bbb-tracker.application";
const ROW = `${TRACKER} .bbb-combatant:not(.bbb-folded-away)`;

/** What each step points at. All of it is on the screen both before a fight and during one. */
const STEPS = {
  tracker: `${TRACKER} .bbb-fight`,
  row: ROW,
  menu: `${ROW} .bbb-menu`,
  add: `${TRACKER} [data-action=addFighter]`,
  sides: `${TRACKER} .bbb-sides`,
  forecast: `${TRACKER} [data-action=forecast]`,
  chat: "#chat",
  tools: `${TRACKER} .bbb-tools`,
  begin: `${TRACKER} .bbb-next`,
};

function hasFightToShow(): boolean {
  const live = LiveFight.of(game.combat);
  return live !== null && live.stored.fight.stage !== "over" && live.bound.roles.size > 0;
}

/** It shows the encounter in view, or else sets up the sample fight. It never begins a fight or changes one. */
class FirstFightTour extends foundry.nue.Tour {
  override async start(): Promise<void> {
    await loadView();
    if (!hasFightToShow()) await setUpSampleFight();
    if (!hasFightToShow()) return;
    showChat();
    await (trackerPopout()?.render({ force: true }) ?? popOutTracker(trackerPlace()));
    await super.start();
  }
}

const tour = new FirstFightTour({
  namespace: SYSTEM_ID,
  id: "first-fight",
  title: "BBB.tour.title",
  description: "BBB.tour.description",
  display: true,
  restricted: true,
  canBeResumed: false,
  steps: Object.entries(STEPS).map(([id, selector]) => ({
    id,
    selector,
    title: `BBB.tour.steps.${id}.title`,
    content: `BBB.tour.steps.${id}.content`,
    tooltipDirection: id === "chat" ? "LEFT" : "RIGHT",
  })),
});

export function registerTour(): void {
  game.tours.register(SYSTEM_ID, "first-fight", tour);
}

export function startTour(): Promise<void> {
  return tour.start();
}

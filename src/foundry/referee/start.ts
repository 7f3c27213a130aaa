import { connection, fights, NPC_SEED, THIS_TAB } from "../fight/connection.ts";
import { explain, warn } from "../lib/words.ts";
import { activeManifest, activeView } from "../rulesets/index.ts";
import { foundryStore } from "../store/foundry-store.ts";
import { watchFights } from "../store/watch.ts";
import { Autopilot } from "./autopilot.ts";
import { ERRANDS } from "./errands.ts";
import { Referee } from "./referee.ts";

/** Joins a referee and an autopilot up to Foundry. Only a GM's browser fetches this, once the game and the ruleset are ready. */
export function startReferee(): void {
  const [store, tab, line, { snapshots, sealer }] = [foundryStore(), THIS_TAB, connection(), fights()];
  const ruleset = { view: activeView(), manifest: activeManifest() };
  const referee = new Referee({ store, tab, snapshots, ...line, ...ruleset, errands: ERRANDS });
  const autopilot = new Autopilot({
    world: store,
    tab,
    snapshots,
    client: line.client,
    sealer,
    referee,
    seed: NPC_SEED,
    warn: (refusal) => warn(explain(refusal, activeManifest().id)),
  });
  const look = (): void => {
    referee.look();
    autopilot.look();
  };
  watchFights(look);
  addEventListener("pagehide", () => referee.sayFarewell());
  look();
}

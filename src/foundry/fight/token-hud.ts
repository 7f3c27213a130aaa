import { Queue } from "../lib/queue.ts";
import { t, warn } from "../lib/words.ts";
import { activeManifest, loadView } from "../rulesets/index.ts";
import { readFighter } from "../store/fighters.ts";
import { endsWithFight, followsSheet } from "../store/statuses.ts";
import { bounded } from "../views/ask.ts";
import { BARS, type Bar } from "../views/manifest.ts";
import { askReferee } from "./connection.ts";
import { LiveFight } from "./live.ts";
import { ruleFor, sceneAround } from "./rulings.ts";
import { isAlreadySo, rulingFor } from "./status-rulings.ts";

/** What the icons and bars on a token's HUD do. In a running fight, each is a request to the referee. */

/** An icon moves only once its ruling is made, and a second click must see the first. */
const queue = new Queue();

/**
 * Turns the toggling of a status icon into a ruling, which then moves the icon itself. Returns false if the rules have
 * nothing to change, and it is only an icon.
 */
export async function ruleByIcon(actor: Actor, status: string, on: boolean): Promise<boolean> {
  return (
    (status === "dead" || followsSheet(status) || endsWithFight(status)) && queue.run(() => rule(actor, status, on))
  );
}

/** A GM may have many encounters prepared, and the others will hear of the icon when they begin. */
function mustering(): Combat.Stored[] {
  return game.users.activeGM ? LiveFight.combatsAt("muster").filter(({ id }) => id === game.combat?.id) : [];
}

async function rule(actor: Actor, status: string, on: boolean): Promise<boolean> {
  const view = await loadView();
  const fight = LiveFight.around(actor, [
    ...LiveFight.combatsAt("running"),
    ...(endsWithFight(status) ? mustering() : []),
  ]);
  const { bound, id } = fight ? { bound: fight.live.bound, id: fight.id } : sceneAround(actor);
  const change = { fighter: id, status, on };
  if (isAlreadySo(view.rules, bound.scene, change)) return false;
  if (fight) {
    await askReferee(fight.live.id, { type: "icon", ...change });
    return true;
  }
  // With no fight to hold it, such an icon waits on the token for one. Death outside a fight needs no card.
  if (endsWithFight(status) || status === "dead") return false;
  const ruling = rulingFor(view, bound.scene, change);
  const action = ruling && ruleFor(actor, ruling);
  if (action && !action.objection) await action.make();
  else warn(action?.objection ?? t("refusal.iconFollows"));
  return true;
}

export const BAR_PATHS = BARS.map((bar) => `bars.${bar}`);

export function barAt(attribute: string): Bar | undefined {
  return BARS[BAR_PATHS.indexOf(attribute)];
}

/** Bars are derived, so a number typed on a token is stored as the figures behind it. */
export async function editBar(actor: Actor, bar: Bar, typed: number, isDelta: boolean): Promise<void> {
  await loadView();
  const [manifest, fighter] = [activeManifest(), readFighter(actor)];
  if (fighter.life !== "alive") return warn(t("refusal.dead"));
  const { value: old, max } = manifest.bars(fighter)[bar];
  const value = bounded(isDelta ? old + typed : typed, 0, max, old);
  if (value === old) return;
  const [stats, fight] = [manifest.setBar(fighter, bar, value), LiveFight.around(actor)];
  if (!stats) warn(t("refusal.barFollows"));
  else if (fight) await askReferee(fight.live.id, { type: "bar", fighter: fight.id, bar, value });
  else await actor.update({ system: { [manifest.id]: stats } });
}

import { LiveFight } from "../../fight/live.ts";
import { SYSTEM_ID } from "../../lib/system.ts";
import { asExtra } from "../../lib/words.ts";
import type { CardData } from "../../store/card-data.ts";
import type * as Overlay from "./overlay.ts";
import type { Plan } from "./plans.ts";
import { pacedRuler } from "./ruler.ts";

/** The way in to what the map shows of a fight. All of it is extra, and is fetched only once there is something to show. */

let overlay: typeof Overlay | undefined;
let loading: Promise<unknown> | undefined;

function onMap(what: string, job: (loaded: typeof Overlay) => unknown): void {
  loading ??= import("./overlay.ts").then(
    (loaded) => (overlay = loaded),
    (error: unknown) => console.warn("Blow by Blow could not load what it draws on the map:", error),
  );
  asExtra(what, () => loading?.then(() => overlay && job(overlay)));
}

export function refreshMap(): void {
  if (loading || (canvas.ready && LiveFight.combatsAt("running").length > 0))
    onMap("draw the fight on the map", ({ followFights }) => followFights());
}

/** Marks what a window's forms hold, in this browser alone, in place of what that window marked before. */
export function markPlans(window: object, plans: Plan[]): void {
  if (loading || (canvas.ready && plans.length > 0))
    onMap("mark a plan on the map", ({ showPlans }) => showPlans(window, plans));
}

export function floatNews(card: CardData): void {
  if (canvas.ready && game.settings.get(SYSTEM_ID, "mapMarks"))
    onMap("show an outcome on the map", ({ floatCaptions }) => floatCaptions(card));
}

export function registerMap(): void {
  game.settings.register(SYSTEM_ID, "mapMarks", {
    name: "BBB.settings.mapMarks.name",
    hint: "BBB.settings.mapMarks.hint",
    scope: "client",
    config: true,
    type: Boolean,
    default: true,
    onChange: refreshMap,
  });
  asExtra("colour the ruler", () => {
    CONFIG.Token.rulerClass = pacedRuler((token, waypoint) => overlay?.paceOf(token, waypoint));
  });
}

import { popOutTracker, showChat, trackerPopout } from "../../lib/compat.ts";
import { SYSTEM_ID } from "../../lib/system.ts";
import { asExtra } from "../../lib/words.ts";
import { peekFight } from "../../store/foundry-world.ts";
import { isScratch } from "../../store/scratch.ts";
import { frameFighters } from "./framing.ts";
import { trackerPlace } from "./places.ts";

/** The ids of the encounters for which this screen has been arranged. A user who then closes a window has the last word. */
const arranged = new Set<string>();

/** Whether the tracker's window is one that we opened, and so ours to close. */
let opened = false;

/** Foundry's tracker and chat are two tabs of one sidebar, which starts folded. A fight needs both in view, and the map. */
export function arrangeScreen(combat: Combat): void {
  if (!game.settings.get(SYSTEM_ID, "arrange")) return;
  asExtra("show the chat", showChat);
  asExtra("open the tracker", async () => {
    if (trackerPopout()) return;
    opened = true;
    await popOutTracker(trackerPlace());
  });
  const frame = (): void => asExtra("move the map", () => frameFighters(combat));
  if (canvas.ready) frame();
  else Hooks.once("canvasReady", frame);
}

/** Arranges the screen when the encounter in view has begun, and closes the tracker again when there is none left. */
export function followFightInView(): void {
  const combat = game.combats.get(game.combat?.id ?? "");
  if (!combat && opened) {
    opened = false;
    asExtra("close the tracker", () => trackerPopout()?.close());
  }
  if (!combat || arranged.has(combat.id) || isScratch(combat) || peekFight(combat)?.fight.stage !== "running") return;
  arranged.add(combat.id);
  arrangeScreen(combat);
}

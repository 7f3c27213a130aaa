import { sweep } from "../../store/scratch.ts";
import { checkFight, checkPacks, checkSheets } from "./checks.ts";
import { checkPlayers, checkStartUp } from "./connections.ts";
import { checkMap } from "./map.ts";
import { checkToken, checkTracker } from "./screen.ts";

/** In the order that they run. Each throws if it fails, and may say what it saw if it does not. */
export const CHECKS: Record<string, () => Promise<string | void>> = {
  "Start-up": checkStartUp,
  Compendiums: checkPacks,
  Sheets: checkSheets,
  "A token": checkToken,
  "The map": checkMap,
  "The tracker": checkTracker,
  "A round": checkFight,
  Players: checkPlayers,
  "Clearing up": sweep,
};

import { refuse } from "../../rules/core/values.ts";
import { SYSTEM_ID } from "../lib/system.ts";
import { deleteCards, showDice, writeCards } from "./cards.ts";
import { lapsedEffects } from "./effects.ts";
import { FOUNDRY_WORLD } from "./foundry-world.ts";
import { writeHidden } from "./hiding.ts";
import { syncIcons } from "./icons.ts";
import { moveTokens } from "./map.ts";
import { migrateWorld, worldFormat } from "./migration.ts";
import { rolesIn } from "./roles.ts";
import { rollInFoundry } from "./foundry-dice.ts";
import { watchWrites } from "./seen-writes.ts";
import { awaitsReload } from "./settings.ts";
import { actorAt, writeEdits } from "./sheets.ts";
import { refreshStaleIcons } from "./stale-icons.ts";
import { writeFight, writeOrder } from "./turn-order.ts";
import { FORMAT } from "./upgrade.ts";
import type { Store } from "./world.ts";

/** The referee's way into Foundry. Call it once the game is ready. */
export function foundryStore(): Store {
  return {
    ...FOUNDRY_WORLD,
    watchWrites,
    mayReferee: () => game.user.can("SETTINGS_MODIFY"),
    async writeLease(text) {
      await game.settings.set(SYSTEM_ID, "referee", text);
    },
    async prepare(guard) {
      await migrateWorld(guard);
      if (worldFormat() !== FORMAT) return refuse("newerData");
      await refreshStaleIcons(guard);
      return null;
    },
    awaitsReload,
    lapsedEffects,
    roll: rollInFoundry,
    showDice: (encounter, card, dice) => showDice(rolesIn(game.combats.get(encounter)), card, dice),
    async writeFight(encounter, fields, position) {
      const combat = game.combats.get(encounter);
      if (combat) await writeFight(combat, fields, position);
    },
    writeSheets: writeEdits,
    writeTokens: moveTokens,
    async writeHidden(encounter, ...rest) {
      const combat = game.combats.get(encounter);
      if (combat) await writeHidden(combat, ...rest);
    },
    async writeIcons(actorUuid, on, off, stamp, guard) {
      const actor = actorAt(actorUuid);
      if (actor) await syncIcons(actor, { on, off, stamp, guard });
    },
    deleteCards,
    writeCards: (encounter, ...rest) => writeCards(rolesIn(game.combats.get(encounter ?? "")), ...rest),
    async writeOrder(encounter, ...rest) {
      const combat = game.combats.get(encounter);
      if (combat) await writeOrder(combat, ...rest);
    },
  };
}

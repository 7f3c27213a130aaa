import { isBranch } from "../../rules/core/values.ts";
import { property } from "../lib/property.ts";
import { SYSTEM_ID } from "../lib/system.ts";
import { activeManifest } from "../rulesets/index.ts";
import { cardOf } from "./cards.ts";
import { effectsOn } from "./fighters.ts";
import { manualDiceOf } from "./manual-dice.ts";
import { mapOf } from "./map.ts";
import { recordsOf, rolesIn } from "./roles.ts";
import { optionsOf, pace } from "./settings.ts";
import { actorAt, documentOf } from "./sheets.ts";
import { readFight, type FightFields, type StoredFight } from "./stored-fight.ts";
import type { World } from "./world.ts";

export function fieldsOf({ system }: Combat): FightFields {
  const [fight, papers, spares] = ["fight", "papers", "spares"].map((field) => property(system, field));
  const text = (value: unknown): string => (typeof value === "string" ? value : "");
  return { fight: text(fight), papers: text(papers), spares: isBranch(spares) ? spares : {} };
}

/** The fight that a Combat stores, whichever ruleset it belongs to. */
export function peekFight(combat: Combat): StoredFight | null {
  return readFight(fieldsOf(combat));
}

export const FOUNDRY_WORLD: World = {
  get userId() {
    return game.user.id;
  },
  users: () =>
    game.users.contents.map((user) => ({
      id: user.id,
      isGM: user.isGM,
      active: user.active,
      manualDice: manualDiceOf(user),
    })),
  activeGm: () => game.users.activeGM?.id ?? null,
  owns(userId, actorUuid) {
    const user = game.users.get(userId);
    return user !== undefined && actorAt(actorUuid)?.testUserPermission(user, "OWNER") === true;
  },
  lease: () => game.settings.get(SYSTEM_ID, "referee"),
  pace,
  options: () => optionsOf(activeManifest()),
  time: () => game.time.worldTime,
  encounters: () => game.combats.contents.map(({ id }) => id),
  fields(encounter) {
    const combat = game.combats.get(encounter);
    return combat ? fieldsOf(combat) : null;
  },
  fighters: (encounter) => recordsOf(rolesIn(game.combats.get(encounter))),
  map: (encounter) => mapOf(rolesIn(game.combats.get(encounter))),
  card: (id) => cardOf(game.messages.get(id)),
  sheet: (uuid, item) => documentOf({ uuid, item })?._source.system ?? null,
  effects(actorUuid) {
    const actor = actorAt(actorUuid);
    return actor ? effectsOn(actor) : {};
  },
  icons: (actorUuid) => [...(actorAt(actorUuid)?.statuses ?? [])],
};

import * as v from "valibot";
import { setScene } from "../../rules/core/engine.ts";
import type { Fight } from "../../rules/core/fight.ts";
import type { Fighter } from "../../rules/core/fighter.ts";
import { ActorRecord, fighterFrom } from "../../rules/core/from-actor.ts";
import type { BattleMap } from "../../rules/core/ground/map.ts";
import type { Ruleset, Scene, SheetSchemas, Types } from "../../rules/core/ruleset.ts";
import { copy } from "../../rules/core/values.ts";
import type { FighterRecord } from "./world.ts";

/** One fighter, with their sheet read. Nothing changes it: a scene gets a copy of `fighter`. */
export interface CastMember extends FighterRecord {
  actor: ActorRecord;
  fighter: Fighter<Types>;
}

/** Everyone who is in a scene, by their id. */
export type Cast = ReadonlyMap<string, CastMember>;

/** Reads the fighters' sheets, except those that are just as they were in the `earlier` cast. */
export function castOf(rules: SheetSchemas<Types>, records: FighterRecord[], earlier?: Cast): Cast {
  return new Map(
    records.map((record) => {
      const { id, disposition, sidelined, hidden, sheet } = record;
      const old = earlier?.get(id);
      if (
        old?.sheet === sheet &&
        old.disposition === disposition &&
        old.sidelined === sidelined &&
        old.hidden === hidden
      )
        return [id, { ...old, ...record }];
      const actor = v.parse(ActorRecord, JSON.parse(sheet));
      const fighter = { ...fighterFrom(rules, actor, { id, disposition, sidelined }), hidden };
      return [id, { ...record, actor, fighter }];
    }),
  );
}

/** Without a `fight`, this is the scene of a roll made outside one. */
export function sceneOf(
  rules: Ruleset<Types>,
  cast: Cast,
  options: unknown,
  fight?: Fight<unknown>,
  map?: BattleMap,
  time?: number,
): Scene<Types> {
  return setScene(
    rules,
    [...cast.values()].map(({ fighter }) => copy(fighter)),
    options,
    copy(fight),
    map,
    time,
  );
}

/** Someone whose sheet the players' characters would not know. */
export function isFoe({ actor, disposition }: CastMember): boolean {
  return actor.type === "npc" && disposition !== "friendly";
}

import { showSidebar } from "../compat.ts";
import { Queue } from "../queue.ts";
import { SYSTEM_ID } from "../system.ts";
import { importFighter } from "../tracker/enlist.ts";

const HEROES = ["Master Swordsman", "Shieldmaiden"];
const FOES = ["Hammer Knight", "Bandit", "Bandit Archer"];

const queue = new Queue();

/** An encounter with no scene, ready to begin. Each hero goes to a player, the connected ones first. */
export function setUpSampleFight(): Promise<void> {
  return queue.run(async () => {
    const cast = (await game.packs.get(`${SYSTEM_ID}.cast`)?.getDocuments()) ?? [];
    const players = game.users.filter(({ isGM }) => !isGM).toSorted((a, b) => Number(b.active) - Number(a.active));
    const combatants = [];
    for (const name of [...HEROES, ...FOES]) {
      const model = cast.find((each) => each.name === name);
      if (!(model instanceof Actor)) throw new Error(`The compendium has no "${name}"`);
      const actor = await importFighter(model, players[HEROES.indexOf(name)]);
      if (actor) combatants.push({ actorId: actor.id });
    }
    const combat = await Combat.create({ combatants });
    await combat?.activate();
    showSidebar("combat");
  });
}

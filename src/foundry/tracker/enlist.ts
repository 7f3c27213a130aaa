import * as v from "valibot";
import { isFighter, readFighter } from "../bridge/read.ts";
import { Queue } from "../queue.ts";
import { activeView } from "../rulesets/index.ts";
import { t, warn } from "../words.ts";

const Dropped = v.object({ type: v.literal("Actor"), uuid: v.string() });

/** Quick drops must each see the one before. */
const queue = new Queue();

/** Adds an actor dropped on the tracker to its encounter, which needs no scene. */
export async function enlist(viewed: () => Combat.Stored | null, dragData: unknown): Promise<void> {
  if (!v.is(Dropped, dragData)) return;
  if (!game.user.isGM) return warn(t("refusal.gmOnly"));
  await queue.run(async () => {
    const dropped = await fromUuid(dragData.uuid);
    if (!(dropped instanceof Actor) || !isFighter(dropped)) return;
    const combat = viewed() ?? game.combat ?? (await Combat.create({ active: true }));
    if (!combat) return;
    const enlisted = combat.combatants.some((combatant) => combatant.actor?.uuid === dropped.uuid);
    if (enlisted && dropped.type !== "npc") return warn(t("tracker.alreadyIn", { name: dropped.name }));
    const actor = enlisted || dropped.pack ? await copyOf(dropped) : dropped;
    if (actor) await combat.createEmbeddedDocuments("Combatant", [{ actorId: actor.id }]);
  });
}

/** With no token to hold them, a repeated NPC's wounds need an actor of their own. */
function copyOf(actor: Actor): Promise<Actor.Stored | undefined> {
  const view = activeView();
  let name = actor.name;
  for (let number = 2; game.actors.getName(name); number++) name = `${actor.name} ${number}`;
  const { _id, folder, ...source } = actor.toObject();
  const unhurt = { life: "alive", [view.rules.id]: view.unhurt(readFighter(actor).stats) };
  return Actor.create({
    ...source,
    name,
    folder: actor.pack ? null : folder,
    effects: [],
    prototypeToken: { ...source.prototypeToken, name },
    system: { ...source.system, ...unhurt },
  });
}

import * as v from "valibot";
import { isFighter, readFighter } from "../../store/fighters.ts";
import { startCommand } from "../forms/command-window.ts";
import { hasRoom } from "../../store/guards.ts";
import { Queue } from "../../lib/queue.ts";
import { loadView } from "../../rulesets/index.ts";
import { SYSTEM_ID } from "../../lib/system.ts";
import { combatantFor, idleToken } from "../../store/tokens.ts";
import { t, warn } from "../../lib/words.ts";

const Dropped = v.object({ type: v.literal("Actor"), uuid: v.string() });

/** Quick drops must each see the one before. */
const queue = new Queue();

/** Adds an actor dropped on the tracker to its encounter, with its token if the map has one. It needs no map. */
export async function enlist(viewed: () => Combat.Stored | null, dragData: unknown): Promise<void> {
  if (!v.is(Dropped, dragData)) return;
  if (!game.user.isGM) return warn(t("refusal.gmOnly"));
  await queue.run(async () => {
    const dropped = await fromUuid(dragData.uuid);
    if (!(dropped instanceof Actor) || !isFighter(dropped)) return;
    const combat = viewed() ?? game.combat ?? (await Combat.create({ active: true }));
    if (!combat) return;
    if (!hasRoom(combat)) return;
    const enlisted = combat.combatants.some((combatant) => combatant.actor?.uuid === dropped.uuid);
    if (enlisted && dropped.type !== "npc") return warn(t("tracker.alreadyIn", { name: dropped.name }));
    const token = dropped.pack ? undefined : idleToken(dropped, combat);
    if (token && !(enlisted && token.actorLink)) {
      await combat.createEmbeddedDocuments("Combatant", [combatantFor(token)]);
      return;
    }
    const actor = enlisted || dropped.pack || isTemplate(dropped) ? await importFighter(dropped) : dropped;
    if (actor) await combat.createEmbeddedDocuments("Combatant", [{ actorId: actor.id }]);
  });
}

/** For when the actors can't be dragged, as when they and the tracker are tabs of one sidebar. */
export function pickFighter(viewed: () => Combat.Stored | null): void {
  startCommand({
    key: "enlist",
    build(ask) {
      const actors = game.actors.filter(isFighter).toSorted((a, b) => a.name.localeCompare(b.name));
      const uuid = ask.select(
        "actor",
        t("tracker.who"),
        actors.map((actor) => ({ value: actor.uuid, label: actor.name })),
      );
      // The window stays open for the next.
      const make = (): Promise<boolean> => enlist(viewed, { type: "Actor", uuid }).then(() => false);
      return uuid
        ? { sentence: t("tracker.addHint"), choices: [{ label: t("tracker.add"), answer: { make } }] }
        : { sentence: t("tracker.noActors"), choices: [] };
    },
  });
}

/** Unlinked tokens inherit whatever happens to the actor that they were made from. */
function isTemplate({ id }: Actor): boolean {
  return game.scenes.some(({ tokens }) => tokens.some(({ actorId, actorLink }) => actorId === id && !actorLink));
}

/** An unhurt copy in the sidebar. With no token to hold them, a repeated NPC's wounds need an actor of their own. */
export async function importFighter(
  actor: Actor,
  extra: Partial<Actor.CreateData> = {},
): Promise<Actor.Stored | undefined> {
  const view = await loadView();
  let name = actor.name;
  for (let number = 2; game.actors.getName(name); number++) name = `${actor.name} ${number}`;
  const { _id, ...copied } = actor.toObject();
  const source = actor.pack ? { ...copied, ...game.actors.fromCompendium(actor), folder: null } : copied;
  const unhurt = { life: "alive", [view.rules.id]: view.unhurt(readFighter(actor).stats) };
  return Actor.create({
    ...source,
    name,
    effects: [],
    flags: Object.fromEntries(Object.entries(source.flags).filter(([scope]) => scope !== SYSTEM_ID)),
    prototypeToken: { ...source.prototypeToken, name },
    system: { ...source.system, ...unhurt },
    ...extra,
  });
}

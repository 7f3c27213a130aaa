import * as v from "valibot";
import { isFighter } from "../../store/fighters.ts";
import { startCommand } from "../forms/command-window.ts";
import { hasRoom } from "../../store/guards.ts";
import { Queue } from "../../lib/queue.ts";
import { createStandIn, idleStandIns, isTemplate, keepStandIn, unhurtCopy } from "../../store/stand-ins.ts";
import { combatantFor, idleToken } from "../../store/tokens.ts";
import { list, t, warn } from "../../lib/words.ts";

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
    const copy = dropped.type === "npc" ? createStandIn : importFighter;
    const actor = enlisted || dropped.pack || isTemplate(dropped) ? await copy(dropped) : dropped;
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

/** An unhurt copy in the sidebar, to keep. */
export async function importFighter(
  actor: Actor,
  extra: Partial<Actor.CreateData> = {},
): Promise<Actor.Stored | undefined> {
  return Actor.create({ ...(await unhurtCopy(actor)), ...extra });
}

/** Asks whether to delete the stand-ins that no encounter needs any more. */
export function offerToTidy(): void {
  const asked = idleStandIns();
  if (asked.length === 0 || !game.user.isGM) return;
  // One of them may have been put to use while the question was open.
  const left = (): Actor.Stored[] => idleStandIns().filter((actor) => asked.includes(actor));
  const toEach = (act: (actor: Actor) => Promise<unknown>) => ({ make: () => Promise.all(left().map(act)) });
  startCommand({
    key: "tidy",
    build: () => ({
      sentence: t("tracker.tidy", { names: list(left().map(({ name }) => name)) }),
      choices: [
        { label: t("tracker.tidyDelete"), answer: toEach((actor) => actor.delete()) },
        { label: t("tracker.tidyKeep"), answer: toEach(keepStandIn) },
      ],
    }),
  });
}

import * as v from "valibot";
import { property } from "../../lib/property.ts";
import { Queue } from "../../lib/queue.ts";
import { t, warn } from "../../lib/words.ts";
import { isFighter } from "../../store/fighters.ts";
import { hasRoom } from "../../store/guards.ts";
import { numberedNames } from "../../store/numbering.ts";
import { createStandIn, isTemplate, unhurtCopy } from "../../store/stand-ins.ts";
import { combatantFor, idleToken, takeOverFighter } from "../../store/tokens.ts";
import { placeTokens, roomFor, sceneFor } from "./placing.ts";

const Dropped = v.object({ type: v.literal("Actor"), uuid: v.string() });

interface Wanted {
  count: number;
  /** Whether those who have no token are given one. */
  placed: boolean;
  /** Left out, they play as their sheet says. */
  autopilot?: boolean;
}

/** Quick drops must each see the one before. */
const queue = new Queue();

/** Adds an actor dropped on the tracker to its encounter, with its token if the map has one. It needs no map. */
export async function enlist(viewed: () => Combat.Stored | null, dragData: unknown): Promise<void> {
  if (!v.is(Dropped, dragData)) return;
  if (!game.user.isGM) return warn(t("refusal.gmOnly"));
  await enlistMany(viewed, dragData.uuid, { count: 1, placed: false });
}

/** Adds so many of an actor to the encounter in view, or to a new one. Its tokens that are on the map already come first. */
export function enlistMany(viewed: () => Combat.Stored | null, uuid: string, wanted: Wanted): Promise<void> {
  return queue.run(async () => {
    const [source, known] = [await fromUuid(uuid), viewed() ?? game.combat ?? null];
    if (!(source instanceof Actor) || !isFighter(source) || !hasRoom(known, wanted.count)) return;
    if (known && source.type !== "npc" && isIn(known, source))
      return warn(t("tracker.alreadyIn", { name: source.name }));
    const scene = wanted.placed ? sceneFor(known) : null;
    if (scene && !roomFor(scene, known, source, wanted.count)) return;
    const combat = known ?? (await Combat.create({ active: true }));
    if (!combat) return;
    const actor = scene && source.pack && source.type === "npc" ? await templateFrom(source) : source;
    for (let left = wanted.count; actor && left > 0; left--) {
      const needsTokens = scene && !actor.pack && isTemplate(actor) && !(actor === source && idleToken(actor, combat));
      if (needsTokens) return addTokens(combat, scene, actor, { ...wanted, count: left });
      await addOne(combat, scene, actor, wanted);
    }
  });
}

function isIn({ combatants }: Combat, { uuid }: Actor): boolean {
  return combatants.some(({ actor }) => actor?.uuid === uuid);
}

async function setAutopilot(actor: Actor | null | undefined, { autopilot }: Wanted): Promise<void> {
  if (autopilot !== undefined && actor?.type === "npc" && property(actor.system, "autopilot") !== autopilot)
    await actor.update({ system: { autopilot } });
}

/** A token needs an actor in the sidebar. A foe from a compendium is imported once, and that copy serves from then on. */
async function templateFrom(packed: Actor): Promise<Actor | undefined> {
  const { _id, ...data } = packed.toObject();
  const imported = game.actors.find(
    (actor) => property(actor._stats, "compendiumSource") === packed.uuid && isTemplate(actor),
  );
  return imported ?? (await Actor.create({ ...data, ...game.actors.fromCompendium(packed), folder: null }));
}

/** Adds a token that is on the map already, or else the actor or a copy of it, with a token of its own if there is a `scene`. */
async function addOne(combat: Combat, scene: Scene | null, source: Actor, wanted: Wanted): Promise<void> {
  const [enlisted, idle] = [isIn(combat, source), source.pack ? undefined : idleToken(source, combat)];
  if (idle && !(enlisted && idle.actorLink)) {
    await setAutopilot(idle.actor, wanted);
    await combat.createEmbeddedDocuments("Combatant", [combatantFor(idle)]);
    return;
  }
  const copy = source.type === "npc" ? createStandIn : importFighter;
  const actor = enlisted || source.pack || isTemplate(source) ? await copy(source) : source;
  if (!actor) return;
  await setAutopilot(actor, wanted);
  const room = scene && roomFor(scene, combat, actor, 1);
  const [token] = room ? await placeTokens(scene, actor, room) : [];
  await combat.createEmbeddedDocuments("Combatant", [token ? combatantFor(token) : { actorId: actor.id }]);
}

/** Places numbered, unlinked tokens of a template, and adds them all in one write. */
async function addTokens(combat: Combat, scene: Scene, template: Actor, wanted: Wanted): Promise<void> {
  const room = roomFor(scene, combat, template, wanted.count);
  if (!room) return;
  const taken = new Set([...scene.tokens.contents, ...combat.combatants.contents].map(({ name }) => name ?? ""));
  const names = numberedNames(template.prototypeToken.name || template.name, wanted.count, taken);
  const tokens = await placeTokens(
    scene,
    template,
    room.map((spot, index) => ({ ...spot, name: names[index], actorLink: false })),
  );
  // A fighter of this kind who had no token takes one of these, and then one more is needed.
  for (const token of tokens) await takeOverFighter(token, [combat]);
  const fresh = tokens.filter((token) => !token.actorLink);
  await Promise.all(fresh.map(({ actor }) => setAutopilot(actor, wanted)));
  if (fresh.length > 0) await combat.createEmbeddedDocuments("Combatant", fresh.map(combatantFor));
  if (fresh.length < tokens.length)
    await addTokens(combat, scene, template, { ...wanted, count: tokens.length - fresh.length });
}

/** An unhurt copy in the sidebar, to keep. */
export async function importFighter(
  actor: Actor,
  extra: Partial<Actor.CreateData> = {},
): Promise<Actor.Stored | undefined> {
  return Actor.create({ ...(await unhurtCopy(actor)), ...extra });
}

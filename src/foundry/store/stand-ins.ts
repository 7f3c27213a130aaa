import * as v from "valibot";
import { property } from "../lib/property.ts";
import { SYSTEM_ID } from "../lib/system.ts";
import { loadView } from "../rulesets/index.ts";
import { isFighter, readFighter } from "./fighters.ts";
import { freeName, stemOf } from "./numbering.ts";
import { selectedTokens } from "./roles.ts";
import { isScratch } from "./scratch.ts";

/**
 * A template is an NPC in the sidebar from which unlinked tokens are made. They inherit whatever happens to it, so it must
 * never be hurt. Where it would have to fight without a token, a stand-in does: a copy that lasts as long as it is needed.
 */

export function isTemplate(actor: Actor): boolean {
  if (actor.type !== "npc" || actor.token || isScratch(actor)) return false;
  const isCopy = ({ actorId, actorLink }: TokenDocument): boolean => actorId === actor.id && !actorLink;
  if (game.scenes.some(({ tokens }) => tokens.some(isCopy))) return true;
  // The GM may have linked the one token of an NPC, and left the prototype as it was.
  const linked = game.scenes.some(({ tokens }) => tokens.some(({ actorId }) => actorId === actor.id));
  return !linked && !actor.prototypeToken.actorLink;
}

/** An item of a template, as the selected token of that template has it. Any other item is left as it is. */
export function onSelectedToken(item: Item): Item {
  const { actor } = item;
  if (!actor || actor.token) return item;
  const token = selectedTokens().find(({ actorId, actorLink }) => actorId === actor.id && !actorLink);
  return token?.actor?.items.get(item.id ?? "") ?? item;
}

/** `id` is the stand-in's own, so that a duplicate, which the GM means to keep, is not taken for one. */
const Mark = v.object({ id: v.string(), of: v.nullable(v.string()) });

/** What a stand-in was copied from: the id of an actor in the sidebar, or null for one in a compendium. */
export function markOn(actor: Actor | null | undefined): v.InferOutput<typeof Mark> | null {
  const mark = property(property(actor?.flags, SYSTEM_ID), "standIn");
  return v.is(Mark, mark) && mark.id === actor?.id ? mark : null;
}

/** A name that no actor has, nor any token in view. */
function nameForCopy(actor: Actor): string {
  const { name, pack, id } = actor;
  const tokens = pack ? [] : (canvas.scene?.tokens.contents ?? []);
  // A template does not fight itself, so its first copy is the first of its kind.
  const first = !pack && isTemplate(actor) && stemOf(name) === name && !tokens.some(({ actorId }) => actorId === id);
  return freeName(first ? `${name} 1` : name, new Set([...game.actors.contents, ...tokens].map((each) => each.name)));
}

/** The data of an unhurt copy for the sidebar. */
export async function unhurtCopy(actor: Actor): Promise<Actor.CreateData & { prototypeToken: object }> {
  const [view, name] = [await loadView(), nameForCopy(actor)];
  const { _id, ...copied } = actor.toObject();
  const source = actor.pack ? { ...copied, ...game.actors.fromCompendium(actor), folder: null } : copied;
  const unhurt = { life: "alive", [view.rules.id]: view.unhurt(readFighter(actor).stats) };
  const disguise = actor.prototypeToken.name !== actor.name && actor.prototypeToken.name;
  return {
    ...source,
    name,
    effects: [],
    flags: Object.fromEntries(Object.entries(source.flags).filter(([scope]) => scope !== SYSTEM_ID)),
    prototypeToken: { ...source.prototypeToken, name: disguise || name },
    system: { ...source.system, ...unhurt },
  };
}

/** Its tokens are linked, so that it is no template itself. */
export async function createStandIn(
  actor: Actor,
  extra: Partial<Actor.CreateData> = {},
): Promise<Actor.Stored | undefined> {
  const [copy, id] = [await unhurtCopy(actor), foundry.utils.randomID()];
  const standIn = { id, of: actor.pack ? null : (markOn(actor)?.of ?? actor.id) };
  const flags: object = { ...copy.flags, [SYSTEM_ID]: { standIn } };
  return Actor.create(
    { ...copy, ...extra, _id: id, flags, prototypeToken: { ...copy.prototypeToken, actorLink: true } },
    { keepId: true },
  );
}

/** The change that gives a combatant a stand-in, if they would otherwise fight as a template. It starts as they are now. */
export async function standInFor({ tokenId, actor }: Combatant): Promise<{ actorId: string } | null> {
  if (tokenId || !isFighter(actor) || !isTemplate(actor)) return null;
  const { system, effects } = actor.toObject();
  const standIn = await createStandIn(actor, { system, effects });
  return standIn ? { actorId: standIn.id } : null;
}

/** The stand-ins that are in no encounter and on no map. */
export function idleStandIns(): Actor.Stored[] {
  const users = [
    ...game.combats.contents.flatMap(({ combatants }) => combatants.contents),
    ...game.scenes.contents.flatMap(({ tokens }) => tokens.contents),
  ];
  const needed = new Set(users.map(({ actorId }) => actorId));
  return game.actors.filter((actor) => markOn(actor) !== null && !needed.has(actor.id));
}

/** Makes a stand-in an actor like any other. */
export async function keepStandIn(actor: Actor): Promise<void> {
  const flags: object = { [SYSTEM_ID]: { standIn: null } };
  await actor.update({ flags });
}

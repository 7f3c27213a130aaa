import { slug } from "../../../rules/core/values.ts";
import { viewInTracker } from "../../lib/compat.ts";
import { packEntryId } from "../../lib/pack-ids.ts";
import { property } from "../../lib/property.ts";
import { Queue } from "../../lib/queue.ts";
import { SYSTEM_ID } from "../../lib/system.ts";
import { list, paragraph, t, warn } from "../../lib/words.ts";
import { peekFight } from "../../store/foundry-world.ts";
import { combatantFor } from "../../store/tokens.ts";
import { arrangeScreen } from "../screen/arrange.ts";
import { importFighter } from "../tracker/enlist.ts";
import { placeToken, sampleScene } from "./sample-map.ts";

/**
 * The fighters, heroes first, by their English names, and where each stands in spaces from the middle of the map. The
 * front ranks are a short move apart, so that the first attack closes by itself, and the archer is far enough off to shoot.
 */
const CAST = {
  "Master Swordsman": [-2, -1],
  Shieldmaiden: [-2, 1],
  "Hammer Knight": [1, -1],
  Bandit: [1, 1],
  "Bandit Archer": [6, 0],
} as const;

const queue = new Queue();

/** The English name of the compendium entry that an actor was made from for the sample fight. */
function roleOf(actor: Actor | null | undefined): unknown {
  return property(property(actor?.flags, SYSTEM_ID), "sample");
}

function isSample({ combatants }: Combat): boolean {
  return combatants.size > 0 && combatants.contents.every(({ actor }) => roleOf(actor));
}

/** As good as new, under every ruleset. Anything that they have been given since is left as it is. */
async function restore(fighter: Actor, model: Actor): Promise<void> {
  const { system, items } = model.toObject();
  const kept = items.filter(({ _id }) => fighter.items.has(_id ?? ""));
  await fighter.updateEmbeddedDocuments(
    "Item",
    kept.map(({ _id, system }) => ({ _id: _id ?? "", system })),
  );
  await fighter.update({ system });
}

/** Someone may have made a sample hero their own since. */
async function mayRestore(): Promise<boolean> {
  const names = game.actors.filter((actor) => roleOf(actor) !== undefined).map(({ name }) => name);
  if (names.length === 0) return true;
  const content = paragraph(t("welcome.again", { names: list(names) }));
  return (
    (await foundry.applications.api.DialogV2.confirm({
      window: { title: "BBB.welcome.sample" },
      position: { width: 420 },
      content,
    })) === true
  );
}

/** By id, since a module may have translated the compendium's names. */
async function modelFor(role: string): Promise<Actor> {
  const model = await fromUuid(`Compendium.${SYSTEM_ID}.cast.Actor.${packEntryId("cast", slug(role))}`);
  if (!(model instanceof Actor)) throw new Error(`The compendium has no "${role}"`);
  return model;
}

/** The fighter from the last sample, restored, or else a new one. A new hero goes to `player`. */
async function actorFor(role: string, model: Actor, player: User.Stored | undefined): Promise<Actor> {
  const known = game.actors.find((actor) => roleOf(actor) === role);
  if (known) await restore(known, model);
  const ownership = player && model.type === "character" ? { [player.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } : {};
  const actor = known ?? (await importFighter(model, { ownership, flags: { [SYSTEM_ID]: { sample: role } } }));
  if (!actor) throw new Error(`"${role}" could not be created`);
  return actor;
}

/** An encounter that is ready to begin, in place of the last one. Each hero goes to a player, the connected ones first. */
export function setUpSampleFight(): Promise<void> {
  return queue.run(async () => {
    const earlier = game.combats.filter(isSample);
    if (earlier.some((combat) => peekFight(combat)?.fight.stage === "running")) return warn(t("refusal.sampleRunning"));
    if (!(await mayRestore())) return;
    for (const combat of earlier) await combat.delete();
    const scene = await sampleScene();
    const players = game.users.filter(({ isGM }) => !isGM).toSorted((a, b) => Number(b.active) - Number(a.active));
    const combatants = [];
    const unplaced = new Set<TokenDocument>(scene.tokens.filter(({ actor }) => roleOf(actor) !== undefined));
    for (const [index, [role, square]] of Object.entries(CAST).entries()) {
      const model = await modelFor(role);
      const actor = await actorFor(role, model, players[index]);
      const placed = scene.tokens.find(({ actorId }) => actorId === actor.id);
      if (placed?.actor && !placed.actorLink) await restore(placed.actor, model);
      const token = await placeToken(scene, actor, square, unplaced);
      unplaced.delete(token);
      combatants.push(combatantFor(token));
    }
    if (!game.scenes.active) await scene.activate();
    const combat = await Combat.create({ combatants });
    if (!combat) return;
    await combat.activate();
    await viewInTracker(combat);
    arrangeScreen(combat);
  });
}

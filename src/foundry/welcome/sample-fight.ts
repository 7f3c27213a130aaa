import { showSidebar } from "../compat.ts";
import { property } from "../data/shape.ts";
import { peekFight } from "../fight/stored.ts";
import { Queue } from "../queue.ts";
import { SYSTEM_ID } from "../system.ts";
import { importFighter } from "../tracker/enlist.ts";
import { list, paragraph, t, warn } from "../words.ts";

const HEROES = ["Master Swordsman", "Shieldmaiden"];
const FOES = ["Hammer Knight", "Bandit", "Bandit Archer"];

const queue = new Queue();

/** The name of the compendium entry that an actor was made from for the sample fight. */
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

/** The fighter from the last sample, with their token if this scene has one, or else a new one. */
async function cast(model: Actor, owner: User.Stored | undefined): Promise<Combatant.CreateData> {
  const known = game.actors.find((actor) => roleOf(actor) === model.name);
  if (!known) {
    const ownership = owner ? { [owner.id]: CONST.DOCUMENT_OWNERSHIP_LEVELS.OWNER } : {};
    const made = await importFighter(model, { ownership, flags: { [SYSTEM_ID]: { sample: model.name } } });
    return { actorId: made?.id };
  }
  const token = canvas.scene?.tokens.find(({ actorId }) => actorId === known.id);
  await restore(token?.actor ?? known, model);
  return { actorId: known.id, ...(token ? { tokenId: token.id, sceneId: token.parent?.id } : {}) };
}

/** An encounter that is ready to begin, in place of the last one. Each hero goes to a player, the connected ones first. */
export function setUpSampleFight(): Promise<void> {
  return queue.run(async () => {
    const earlier = game.combats.filter(isSample);
    if (earlier.some((combat) => peekFight(combat)?.fight.stage === "running")) return warn(t("refusal.sampleRunning"));
    if (!(await mayRestore())) return;
    for (const combat of earlier) await combat.delete();
    const models = (await game.packs.get(`${SYSTEM_ID}.cast`)?.getDocuments()) ?? [];
    const players = game.users.filter(({ isGM }) => !isGM).toSorted((a, b) => Number(b.active) - Number(a.active));
    const combatants = [];
    for (const name of [...HEROES, ...FOES]) {
      const model = models.find((each) => each.name === name);
      if (!(model instanceof Actor)) throw new Error(`The compendium has no "${name}"`);
      combatants.push(await cast(model, players[HEROES.indexOf(name)]));
    }
    const combat = await Combat.create({ combatants });
    await combat?.activate();
    showSidebar("combat");
  });
}

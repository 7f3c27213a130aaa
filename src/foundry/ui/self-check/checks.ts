import { ITEM_TYPES } from "../../../rules/core/fighter.ts";
import { connection, sealAnswers } from "../../fight/connection.ts";
import { LiveFight } from "../../fight/live.ts";
import type { Request } from "../../fight/protocol.ts";
import { isDicePrompt } from "../../fight/snapshot.ts";
import { SYSTEM_ID } from "../../lib/system.ts";
import { activeView } from "../../rulesets/index.ts";
import { cardId } from "../../store/card-data.ts";
import { isFighter, readFighter, readItem } from "../../store/fighters.ts";
import { SCRATCH } from "../../store/scratch.ts";
import { Ask } from "../../views/ask.ts";
import { demand, pause } from "./demand.ts";

const MOST_POLLS = 1200;

async function packed(): Promise<(Actor | Item)[]> {
  const packs = game.packs.filter(({ collection }) => collection.startsWith(`${SYSTEM_ID}.`));
  demand(packs.length > 0, "no compendium was found");
  const contents = await Promise.all(
    packs.map(async (pack) => ({ name: pack.collection, documents: await pack.getDocuments() })),
  );
  for (const { name, documents } of contents) demand(documents.length > 0, `${name} is empty`);
  return contents.flatMap(({ documents }) => documents.filter((each) => each instanceof Actor || each instanceof Item));
}

export async function checkPacks(): Promise<string> {
  const documents = await packed();
  for (const document of documents) {
    if (document instanceof Item) readItem(document);
    else readFighter(document);
  }
  return `${documents.length} entries`;
}

export async function scratchActor(type: string): Promise<Actor.Stored> {
  const model = (await packed()).filter((each) => each instanceof Actor).find((actor) => actor.type === type);
  demand(isFighter(model), `the compendium has no ${type}`);
  const { _id, ...source } = model.toObject();
  const actor = await Actor.create({ ...source, ...SCRATCH, folder: null, name: `Self-check ${type}` });
  demand(actor, `a ${type} could not be created`);
  return actor;
}

export async function checkSheets(): Promise<string> {
  const [hero, foe] = [await scratchActor("character"), await scratchActor("npc")];
  const items = await hero.createEmbeddedDocuments(
    "Item",
    ITEM_TYPES.map((type) => ({ type, name: type })),
  );
  const documents = [hero, foe, ...(items ?? [])];
  for (const { sheet, type } of documents) {
    demand(sheet instanceof foundry.applications.api.ApplicationV2, `${type} has no sheet`);
    await sheet.render({ force: true });
    // A sheet is patched in place when it is drawn again.
    await sheet.render();
    const drawn = sheet.rendered && sheet.element.querySelector(".bbb-name");
    await sheet.close({ animate: false });
    demand(drawn, `the ${type} sheet is blank`);
  }
  return `${documents.length} sheets`;
}

async function send(combat: string, asked: Request): Promise<void> {
  const refusal = await connection().client.request(combat, asked);
  // The fight may have moved on by itself while the request was on its way.
  demand(!refusal || refusal.reason === "waiting", `${asked.type} was refused: ${refusal?.reason}`);
}

/** Gives the answer that the prompt would have filled in. */
async function playAlong(live: LiveFight): Promise<void> {
  const view = activeView();
  const open = live.prompts.find(({ seal }) => !seal);
  if (!open) return live.awaiting === "proceed" ? send(live.combat.id, { type: "next" }) : undefined;
  if (isDicePrompt(open.prompt)) return send(live.combat.id, { type: "roll", prompt: open.id, faces: null });
  const answers = view.prompt(live.bound, open.prompt, new Ask({})).choices.map(({ answer }) => answer);
  const answer = answers.find((each) => !view.rules.checkAnswer(live.bound.scene, open.prompt, each));
  demand(answer !== undefined, `the ${open.prompt.kind} prompt offers no legal answer`);
  if (open.prompt.sealed) demand(await sealAnswers(live.combat.id, [{ open, answer }]), "a seal was refused");
  else await send(live.combat.id, { type: "answer", prompt: open.id, answer: JSON.stringify(answer) });
}

/** An encounter that is nobody's business but the self-check's, so all its fighters are hidden. */
export async function scratchCombat(fighters: Combatant.CreateData[]): Promise<Combat.Stored> {
  const combat = await Combat.create({ ...SCRATCH, active: false });
  demand(combat, "an encounter could not be created");
  await combat.createEmbeddedDocuments(
    "Combatant",
    fighters.map((fighter) => ({ ...fighter, hidden: true })),
  );
  return combat;
}

export async function checkFight(): Promise<string> {
  const actors = [await scratchActor("character"), await scratchActor("npc")];
  const combat = await scratchCombat(actors.map(({ id }) => ({ actorId: id })));
  await send(combat.id, { type: "begin" });
  for (let polls = 0; polls < MOST_POLLS; polls++) {
    const live = LiveFight.of(combat);
    demand(live, "the fight could not be read back");
    const { stored } = live;
    if (!stored.pending && (live.gmQuestion || stored.fight.round > 1)) {
      await send(combat.id, { type: "common", ruling: { type: "end" } });
      demand(combat.round >= 1, "core's round did not follow the fight");
      const cards = Array.from(
        { length: stored.fight.cards },
        (_, index) => game.messages.get(cardId(stored, index + 1)) ?? [],
      ).flat();
      demand(cards.length > 0, "no chat card was posted");
      for (const card of cards) demand((await card.renderHTML()).querySelector(".bbb-card"), "a chat card is blank");
      return `${activeView().rules.id}, ${cards.length} cards`;
    }
    if (!stored.pending) await playAlong(live);
    await pause();
  }
  throw new Error("the round did not finish");
}

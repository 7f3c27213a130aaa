import { fighterOf } from "../../rules/core/scene.ts";
import { seeded } from "../../rules/core/seeded.ts";
import { actorBasics } from "../bridge/read.ts";
import { LiveFight, type OpenPrompt } from "../fight/live.ts";
import { sealAnswers } from "../prompt/sealing.ts";
import { activeView } from "../rulesets/index.ts";
import { pace, PACES } from "../settings.ts";
import { inBackground } from "../words.ts";
import { hash } from "./hash.ts";
import { isReferee } from "./seat.ts";
import { request } from "./wire.ts";

/** Mixed into every choice, so that nobody can work one out from what the world stores. */
const WHIM = Math.random();

/** What a fighter's temperament would answer. It sees only the scene, which holds no sealed answer, and does not waver between redraws. */
export function suggestion({ stage: { scene } }: LiveFight, { id, prompt }: OpenPrompt): unknown {
  const random = seeded(Number.parseInt(hash(WHIM, id).slice(0, 8), 16));
  return activeView().rules.choose(scene, prompt, fighterOf(scene, prompt.fighter).temperament, random);
}

export function isOnAutopilot({ stage }: LiveFight, fighter: string): boolean {
  const actor = stage.roles.get(fighter)?.actor;
  return actor?.type === "npc" && actorBasics(actor).autopilot;
}

/** After an undo, the fight is the GM's until they move it on. */
export function playsItself(live: LiveFight, { prompt }: OpenPrompt): boolean {
  return prompt.to === "owner" && !live.stored.held && isOnAutopilot(live, prompt.fighter);
}

/** The ids of the combats whose autopilots are in the middle of answering. */
const busy = new Set<string>();

/** Answers for every NPC that plays itself, by the same requests that a person's answers take. */
export function flyAutopilots(): void {
  if (!isReferee()) return;
  for (const live of LiveFight.running()) {
    const { id } = live.combat;
    if (busy.has(id) || due(live).length === 0) continue;
    busy.add(id);
    inBackground(
      answerFor(live)
        .finally(() => busy.delete(id))
        .then((moved) => moved && flyAutopilots()),
    );
  }
}

function due(live: LiveFight): OpenPrompt[] {
  return live.stored.pending ? [] : live.prompts.filter((open) => !open.seal && playsItself(live, open));
}

/** Returns false if the referee refused, so that a bad choice is not sent for ever. */
async function answerFor({ combat }: LiveFight): Promise<boolean> {
  const pause = pace() === Infinity ? PACES.slow : pace();
  if (pause > 0) await new Promise((resolve) => setTimeout(resolve, pause));
  const live = LiveFight.of(game.combats.get(combat.id));
  const answers = live ? due(live).map((open) => ({ open, answer: suggestion(live, open) })) : [];
  const question = answers.find(({ open }) => !open.prompt.sealed);
  if (!question) return answers.length === 0 || sealAnswers(combat.id, answers);
  const refusal = await request(combat.id, {
    type: "answer",
    prompt: question.open.id,
    answer: JSON.stringify(question.answer),
  });
  if (refusal && refusal.reason !== "promptClosed")
    throw new Error(`The autopilot's answer was refused: ${refusal.reason}`);
  return true;
}

import type { Types } from "../../rules/core/ruleset.ts";
import { emit, openCard } from "../../rules/core/scene.ts";
import { refuse, type Refusal } from "../../rules/core/values.ts";
import { passagesOf } from "../bridge/run.ts";
import { parseJson } from "../data/json.ts";
import type { LiveFight, OpenPrompt } from "../fight/live.ts";
import { activeView } from "../rulesets/index.ts";
import { commit, save } from "./commit.ts";
import { sealOver } from "./hash.ts";
import type { Request } from "./protocol.ts";

/** The answers opened to this tab, by the hash they matched. They are stored nowhere until all are revealed. */
const opened = new Map<string, string>();

function sealedPrompt(live: LiveFight, id: string): OpenPrompt | undefined {
  return live.prompts.find((open) => open.id === id && open.prompt.sealed);
}

export async function seal(
  live: LiveFight,
  { seals }: Request & { type: "seal" },
  user: User.Stored,
): Promise<Refusal | null> {
  const { stored, prompts } = live;
  for (const { prompt: id, hash } of seals) {
    const open = prompts.find((each) => each.id === id && each.prompt.sealed);
    if (!open) return refuse("promptClosed");
    if (!live.mayAnswer(user, open.prompt)) return refuse("notYours");
    if (open.seal && stored.locked) return refuse("allSealed");
    stored.seals[id] = { hash, user: user.id };
  }
  stored.locked ||= live.allSealed;
  await save(live);
  return null;
}

export async function unseal(
  live: LiveFight,
  request: Request & { type: "unseal" },
  user: User,
): Promise<Refusal | null> {
  const open = sealedPrompt(live, request.prompt);
  if (open?.seal?.hash !== request.hash) return refuse("promptClosed");
  if (!live.mayAnswer(user, open.prompt)) return refuse("notYours");
  if (live.stored.locked) {
    if (!request.lost || opened.has(request.hash)) return refuse("allSealed");
    await askAgain(live, open, "lost");
    return null;
  }
  delete live.stored.seals[open.id];
  await save(live);
  return null;
}

export function open(live: LiveFight, request: Request & { type: "open" }, user: User): Refusal | null {
  const asked = sealedPrompt(live, request.prompt);
  if (!asked?.seal || !live.stored.locked) return refuse("promptClosed");
  if (asked.seal.user !== user.id) return refuse("notYours");
  if (sealOver(live.combat.id, asked.id, asked.prompt.fighter, request) !== asked.seal.hash)
    return refuse("wrongOpening");
  opened.set(asked.seal.hash, request.answer);
  return null;
}

async function askAgain(live: LiveFight, { id, prompt }: OpenPrompt, why: "lost" | "wrong" | "illegal"): Promise<void> {
  const { scene } = live.stage;
  delete live.stored.seals[id];
  openCard(scene);
  emit(scene, { type: "resealed", fighter: prompt.fighter, why });
  await commit(live, { edits: [], passages: passagesOf(scene) });
}

/**
 * The answers to reveal, once all are opened and legal. One that is not is asked for again while the rest are still
 * secret, so that sealing nonsense earns nobody a look at the other cards.
 */
export async function collectAnswers(live: LiveFight): Promise<Record<string, Types["answer"]> | null> {
  const { rules } = activeView();
  const { stored, prompts } = live;
  if (!live.allSealed) return null;
  if (!stored.locked) {
    stored.locked = true;
    await save(live);
    return null;
  }
  const answers: Record<string, Types["answer"]> = {};
  for (const each of prompts) {
    const text = opened.get(each.seal?.hash ?? "");
    if (text === undefined) return null;
    const answer = parseJson(rules.schemas.answer, text);
    if (answer === null || rules.checkAnswer(live.stage.scene, each.prompt, answer)) {
      await askAgain(live, each, answer === null ? "wrong" : "illegal");
      return null;
    }
    answers[each.id] = answer;
  }
  return answers;
}

/** Forgets the seals of a reveal that is about to be stored. */
export function breakSeals({ stored }: LiveFight): void {
  for (const { hash } of Object.values(stored.seals)) opened.delete(hash);
  stored.seals = {};
  stored.locked = false;
}

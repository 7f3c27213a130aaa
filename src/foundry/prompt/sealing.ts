import { LiveFight, type OpenPrompt } from "../fight/live.ts";
import { newSalt, sealOver } from "../referee/hash.ts";
import { refereeTab } from "../referee/seat.ts";
import { ask, request } from "../referee/wire.ts";
import { inBackground } from "../words.ts";
import { forget, keep, recall } from "./vault.ts";

/** The same user may hold the answer on another device, which is given this long to open it. */
const GRACE_MS = 3000;

export function sealAnswers(combat: string, answers: { open: OpenPrompt; answer: unknown }[]): Promise<boolean> {
  const seals = answers.map(({ open: { id, prompt }, answer }) => {
    const opening = { answer: JSON.stringify(answer), salt: newSalt() };
    const hash = sealOver(combat, id, prompt.fighter, opening);
    keep(hash, opening);
    return { prompt: id, hash };
  });
  return ask(combat, { type: "seal", seals });
}

/** By hash: the referee that this tab has opened it to. A new referee needs it again. */
const openedTo = new Map<string, string>();

/** Opens this user's answers to the referee, in every fight where everyone has sealed. */
export function openSeals(): void {
  const fights = LiveFight.running();
  const standing = fights.flatMap(({ stored }) => Object.values(stored.seals).map(({ hash }) => hash));
  for (const hash of openedTo.keys()) {
    if (standing.includes(hash)) continue;
    openedTo.delete(hash);
    forget(hash);
  }
  for (const live of fights) {
    if (!live.stored.locked || live.stored.pending || !live.allSealed || !game.users.activeGM) continue;
    for (const { id, seal } of live.prompts) {
      if (seal?.user !== game.user.id || openedTo.get(seal.hash) === refereeTab()) continue;
      openedTo.set(seal.hash, refereeTab());
      inBackground(openOne(live.combat.id, id, seal.hash));
    }
  }
}

async function openOne(combat: string, prompt: string, hash: string): Promise<void> {
  const opening = recall(hash);
  const refusal = opening && (await request(combat, { type: "open", prompt, ...opening }));
  if (opening && refusal?.reason !== "wrongOpening") {
    if (refusal) openedTo.set(hash, "");
    return;
  }
  await new Promise((resolve) => setTimeout(resolve, GRACE_MS));
  await request(combat, { type: "unseal", prompt, hash, lost: true });
}

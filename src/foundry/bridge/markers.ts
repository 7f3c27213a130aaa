import { statusesOf } from "../../rules/core/engine.ts";
import { alwaysShown } from "../compat.ts";
import { Queue } from "../queue.ts";
import { activeOutline, loadView, OUTLINES } from "../rulesets/index.ts";
import { readFighter } from "./read.ts";

/** Two syncs under way at once would each create an effect. */
const queue = new Queue();

/** Someone may delete a token or actor while a write to it is on its way. */
export async function unlessGone(actors: Actor[], write: Promise<unknown>): Promise<void> {
  const uuids = actors.map(({ uuid }) => uuid);
  await write.catch((error: unknown) => {
    if (uuids.every((uuid) => fromUuidSync(uuid, { strict: false }))) throw error;
  });
}

async function effectFor(id: string): Promise<ActiveEffect.CreateData> {
  const effect = await ActiveEffect.implementation.fromStatusEffect(id);
  return { ...effect.toObject(), ...alwaysShown(), flags: { core: { overlay: id === "dead" } } };
}

/** Makes an actor's icons agree with its sheet, and turns a fight's own `on` and `off`, with one write for each direction. */
export function syncStatuses(actor: Actor, on: string[] = [], off: string[] = []): Promise<void> {
  return queue.run(async () => {
    const [{ rules }, { statuses }] = [await loadView(), activeOutline()];
    const wanted = new Set([...statusesOf(rules, readFighter(actor)), ...on]);
    const lasting = OUTLINES.flatMap((outline) => Object.keys(outline.statuses.lasting));
    const fromSheet = ["dead", ...lasting.filter((id) => !(id in statuses.fight))];
    const unwanted = [...fromSheet, ...off].filter((id) => !wanted.has(id));
    const stale = actor.effects.filter(
      (effect) => effect.statuses.size === 1 && unwanted.some((id) => effect.statuses.has(id)),
    );
    const missing = await Promise.all([...wanted].filter((id) => !actor.statuses.has(id)).map(effectFor));
    if (stale.length > 0)
      await unlessGone(
        [actor],
        actor.deleteEmbeddedDocuments(
          "ActiveEffect",
          stale.map(({ id }) => id ?? ""),
        ),
      );
    if (missing.length > 0) await unlessGone([actor], actor.createEmbeddedDocuments("ActiveEffect", missing));
  });
}

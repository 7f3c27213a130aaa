import { statusesOf } from "../../rules/core/engine.ts";
import { alwaysShown } from "../lib/compat.ts";
import { Queue } from "../lib/queue.ts";
import { activeManifest, loadView, MANIFESTS } from "../rulesets/index.ts";
import { readFighter } from "./fighters.ts";
import type { Stamp } from "./world.ts";
import { stamped, toExisting } from "./writing.ts";

/** Two syncs under way at once would each create an effect. */
const queue = new Queue();

async function effectFor(id: string): Promise<ActiveEffect.CreateData> {
  const effect = await ActiveEffect.implementation.fromStatusEffect(id);
  return { ...effect.toObject(), ...alwaysShown(), flags: { core: { overlay: id === "dead" } } };
}

interface FightIcons {
  on: string[];
  off: string[];
  stamp: Stamp | null;
  guard: () => void;
}

/** Makes an actor's icons agree with its sheet, and turns a fight's own `on` and `off`, with one write for each direction. */
export function syncIcons(
  actor: Actor,
  { on = [], off = [], stamp = null, guard = () => {} }: Partial<FightIcons> = {},
): Promise<void> {
  return queue.run(async () => {
    const [{ rules }, { statuses }] = [await loadView(), activeManifest()];
    const wanted = new Set([...statusesOf(rules, readFighter(actor)), ...on]);
    const lasting = MANIFESTS.flatMap((manifest) => Object.keys(manifest.statuses.lasting));
    const fromSheet = ["dead", ...lasting.filter((id) => !(id in statuses.fight))];
    const showing = (id: string): ActiveEffect[] =>
      actor.effects.filter(({ statuses: its }) => its.size === 1 && its.has(id));
    // Of an icon that is wanted, one is kept: two browsers may each have added it.
    const stale = [...new Set([...fromSheet, ...off, ...on])].flatMap((id) =>
      showing(id).slice(wanted.has(id) ? 1 : 0),
    );
    const missing = await Promise.all([...wanted].filter((id) => !actor.statuses.has(id)).map(effectFor));
    await toExisting(stale, guard, (effects) =>
      actor.deleteEmbeddedDocuments(
        "ActiveEffect",
        effects.map(({ id }) => id ?? ""),
        stamped(stamp),
      ),
    );
    if (missing.length > 0)
      await toExisting([actor], guard, () => actor.createEmbeddedDocuments("ActiveEffect", missing, stamped(stamp)));
  });
}

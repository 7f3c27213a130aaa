import { LIMITS } from "../../../rules/core/values.ts";
import { property } from "../../lib/property.ts";
import { matching } from "../../lib/search.ts";
import { alphabetically, t } from "../../lib/words.ts";
import { isFighter } from "../../store/fighters.ts";
import { isScratch } from "../../store/scratch.ts";
import { startCommand } from "../forms/command-window.ts";
import { enlistMany } from "./enlist.ts";
import { sceneFor } from "./placing.ts";

interface Candidate {
  /** The actor's UUID. */
  value: string;
  label: string;
  name: string;
  npc: boolean;
}

function byName(a: Candidate, b: Candidate): number {
  return alphabetically(a.name, b.name);
}

function inWorld(): Candidate[] {
  const actors = game.actors.filter((actor) => isFighter(actor) && !isScratch(actor));
  return actors
    .map(({ uuid, name, type }) => ({ value: uuid, label: name, name, npc: type === "npc" }))
    .toSorted(byName);
}

async function inCompendiums(): Promise<Candidate[]> {
  const packs = game.packs.filter(({ documentName, visible }) => documentName === "Actor" && visible);
  const lists = packs.map(async (pack) =>
    (await pack.getIndex()).contents.flatMap((entry) => {
      const [name, type] = [String(property(entry, "name")), property(entry, "type")];
      const label = t("tracker.fromPack", { name, pack: pack.title });
      return type === "npc" || type === "character"
        ? { value: `Compendium.${pack.collection}.Actor.${entry._id}`, label, name, npc: type === "npc" }
        : [];
    }),
  );
  return (await Promise.all(lists)).flat().toSorted(byName);
}

/** Newcomers follow the NPCs who are there already. */
function npcsPlayThemselves(combat: Combat | null): boolean {
  const npcs = combat?.combatants.contents.flatMap(({ actor }) => (actor?.type === "npc" ? actor : [])) ?? [];
  return npcs.length > 0 && npcs.every(({ system }) => property(system, "autopilot") === true);
}

/** Adds any number of an actor from the sidebar or a compendium. The window stays open for the next. */
export async function pickFighters(viewed: () => Combat.Stored | null): Promise<void> {
  const packed = await inCompendiums();
  startCommand({
    key: "enlist",
    name: t("tracker.addFighter"),
    build(ask) {
      const search = ask.text("search", t("tracker.search"), "", LIMITS.name);
      const found = matching([...inWorld(), ...packed], search);
      const uuid = ask.select("actor", t("tracker.who"), found);
      if (uuid === null) return { sentence: t("tracker.noActors", { search }), choices: [] };
      const npc = found.some((each) => each.value === uuid && each.npc);
      const count = npc ? ask.number("count", t("tracker.howMany"), 1, LIMITS.fighters, 1) : 1;
      const placed = sceneFor(viewed()) !== null && ask.toggle("placed", t("tracker.place"), true);
      const autopilot = npc && ask.toggle("autopilot", t("autopilot.label"), npcsPlayThemselves(viewed()));
      const make = (): Promise<boolean> => enlistMany(viewed, uuid, { count, placed, autopilot }).then(() => false);
      const label = count === 1 ? t("tracker.add") : t("tracker.addMany", { count });
      return { sentence: t("tracker.addHint"), choices: [{ label, answer: { make } }] };
    },
  });
}

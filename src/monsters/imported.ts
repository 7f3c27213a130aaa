import { actorParts, foeToken, type ActorParts, type Edition } from "./actor.ts";
import { designOf, iconOf, type Draft } from "./guess.ts";
import type { StatLine } from "./reading/stat-line.ts";
import type { Words } from "./words.ts";

/** An actor as Foundry exports one. */
export interface ImportedActor extends ActorParts {
  name: string;
  type: "npc";
  img: string;
  effects: never[];
  prototypeToken: Record<string, unknown>;
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** Besides HTML's own marks, this breaks up the `@` and `[[` that Foundry would turn into links and rolls. */
function escaped(text: string): string {
  return text.replace(/[&<>]/g, (mark) => ENTITIES[mark] ?? mark).replace(/@(?=\w)|\[(?=\[)/g, "$&\u200B");
}

function notesOf({ unread, original }: StatLine, t: Words): string {
  const heading = (key: string): string => `<p><strong>${escaped(t(key))}</strong></p>`;
  const items = unread.map((words) => `<li>${escaped(words)}</li>`).join("");
  const source = `${heading("importer.original")}<p>${escaped(original).replaceAll("\n", "<br>")}</p>`;
  return items ? `${heading("importer.unread")}<ul>${items}</ul>${source}` : source;
}

export function importedActor(draft: Draft, line: StatLine, edition: Edition, t: Words): ImportedActor {
  const { system, items } = actorParts(designOf(draft, line, t), edition);
  const [{ name, creature }, img] = [draft, edition.picture(iconOf(draft, line))];
  return {
    name,
    type: "npc",
    img,
    system: { ...system, notes: notesOf(line, t) },
    items,
    effects: [],
    prototypeToken: foeToken(name, img, creature.size),
  };
}

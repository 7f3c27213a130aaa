import { picture, SYSTEM_ID } from "../foundry/lib/system.ts";
import { FORMAT } from "../foundry/store/upgrade.ts";
import { draftOf, type Draft } from "../monsters/guess.ts";
import { importedActor, type ImportedActor } from "../monsters/imported.ts";
import { spelt } from "../monsters/reading/damage.ts";
import { readPaste } from "../monsters/reading/paste.ts";
import type { StatLine } from "../monsters/reading/stat-line.ts";
import { describeProblem } from "../monsters/words.ts";
import { english } from "./strings.ts";

/** What `import --json` prints of one monster. */
export interface Entry {
  name: string;
  read: Pick<StatLine, "hitDice" | "hitPoints" | "armorClass" | "morale"> & {
    attacks: { name: string | null; count: number; damage: string | null }[];
  };
  unread: string[];
  actor: ImportedActor & { flags?: object };
}

export interface Imported {
  line: StatLine;
  draft: Draft;
  entry: Entry;
}

function imported(line: StatLine): Imported {
  const { hitDice, hitPoints, armorClass, morale, unread, appearing } = line;
  const attacks = line.attacks.map(({ name, count, damage }) => ({ name, count, damage: damage && spelt(damage) }));
  const draft = draftOf(line, english);
  const actor = {
    ...importedActor(draft, line, { format: FORMAT, picture }, english),
    ...(appearing > 1 && { flags: { [SYSTEM_ID]: { appearing } } }),
  };
  const read = { hitDice, hitPoints, armorClass, morale, attacks };
  return { line, draft, entry: { name: draft.name, read, unread, actor } };
}

/** Each problem is a sentence that names the file. */
export function importText(path: string, text: string): { monsters: Imported[]; problems: string[] } {
  const { monsters, problems } = readPaste(text);
  return {
    monsters: monsters.map(imported),
    problems: problems.map((problem) => `${path}: ${describeProblem(problem, english)}`),
  };
}

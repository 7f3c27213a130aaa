import { actorOf, type Row } from "./rows.ts";

/** Small enough for one message to the server, and for the page to be drawn between them. */
const BATCH = 20;

/** The id of the folder of actors that has this name, which is made if need be. A blank name is no folder. */
async function folderNamed(name: string): Promise<string | null> {
  if (name === "") return null;
  const known = game.folders.find((folder) => folder.type === "Actor" && folder.name === name);
  return (known ?? (await Folder.create({ name, type: "Actor" })))?.id ?? null;
}

/** If this fails, or a module refuses an actor, the rows that have no actor yet can be given to it again. */
export async function createActors(rows: Row[], folderName: string): Promise<void> {
  const folder = await folderNamed(folderName.trim());
  for (let from = 0; from < rows.length; from += BATCH) {
    const sources: object[] = rows.slice(from, from + BATCH).map((row) => ({ ...actorOf(row), _id: row.id, folder }));
    // The types know nothing of the blocks that are generated for each ruleset.
    await Actor.createDocuments(sources as Actor.CreateData[], { keepId: true });
  }
}

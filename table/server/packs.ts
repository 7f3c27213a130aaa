import { ClassicLevel } from "classic-level";
import { cp, mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { asData, asList, asText, getPath, isId, type Data } from "../shared/json.ts";
import { collectionOf, EMBEDDED, type Pack } from "../shared/world.ts";

/** Reads the compiled packs that the manifest lists, refusing records that Foundry could not load. */
export function readPacks(systemDir: string, manifest: Data, generation: number): Promise<Pack[]> {
  return Promise.all(
    asList(manifest["packs"]).map(async (pack) => {
      const records = await readRecords(join(systemDir, asText(pack["path"])));
      for (const [key, record] of records) checkRecord(key, record, generation);
      const type = asText(pack["type"]);
      const top = collectionOf(type);
      const under = (prefix: string): Data[] =>
        [...records].filter(([key]) => key.startsWith(prefix)).map(([, record]) => record);
      const documents = under(`!${top}!`).map((document) => {
        const children = (EMBEDDED[type] ?? [])
          .map(collectionOf)
          .map((name) => [name, under(`!${top}.${name}!${asText(document["_id"])}.`)]);
        return { ...document, ...Object.fromEntries(children) };
      });
      const ownership = asData(pack["ownership"] ?? { PLAYER: "OBSERVER" });
      return {
        name: asText(pack["name"]),
        label: asText(pack["label"]),
        type,
        ownership,
        documents,
        folders: under("!folders!"),
      };
    }),
  );
}

/** From a copy, because opening a database locks it and rewrites its files. */
async function readRecords(directory: string): Promise<Map<string, Data>> {
  const scratch = await mkdtemp(join(tmpdir(), "table-pack-"));
  try {
    await cp(directory, scratch, { recursive: true });
    const database = new ClassicLevel<string, Data>(scratch, { valueEncoding: "json", createIfMissing: false });
    const records = new Map(await database.iterator().all());
    await database.close();
    return records;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

function checkRecord(key: string, record: Data, generation: number): void {
  if (!isId(record["_id"])) throw new Error(`Pack record ${key} has an invalid id`);
  const coreVersion = asText(getPath(record, "_stats.coreVersion"));
  if (!(Number.parseInt(coreVersion) <= generation)) {
    throw new Error(`Pack record ${key} has core version "${coreVersion}", which v${generation} can't migrate`);
  }
}

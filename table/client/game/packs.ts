import { asText, copy, expand, getPath, type Data } from "../../shared/json.ts";
import type { Pack } from "../../shared/world.ts";
import { Collection } from "../data/collection.ts";
import type { Document } from "../documents/document.ts";
import { classFor, isGameMaster } from "../documents/registry.ts";
import { session } from "./session.ts";

export class Compendium {
  readonly pack: Pack;
  readonly collection: string;
  #documents: Document[] | undefined;

  constructor(pack: Pack) {
    this.pack = pack;
    this.collection = `${asText(session.manifest["id"])}.${pack.name}`;
  }

  get visible(): boolean {
    return isGameMaster() || this.pack.ownership["PLAYER"] !== "NONE";
  }

  get documentName(): string {
    return this.pack.type;
  }

  get title(): string {
    return this.pack.label;
  }

  /** An index has only a few fields of each document, and any others that are asked for. */
  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Data>> {
    const entryOf = (data: Data): Data =>
      expand(Object.fromEntries(["_id", "name", "type", "img", ...fields].map((path) => [path, getPath(data, path)])));
    return new Collection(this.pack.documents.map((data) => [asText(data["_id"]), entryOf(data)]));
  }

  async getDocuments(): Promise<Document[]> {
    return (this.#documents ??= this.pack.documents.map(
      (data) => new (classFor(this.pack.type))(copy(data), { pack: this.collection }),
    ));
  }
}

export const packs = new Collection(
  session.packs.map((pack) => new Compendium(pack)).map((each) => [each.collection, each]),
);

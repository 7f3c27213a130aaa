import { asText, getPath } from "../../shared/json.ts";
import { StringField, type DataField } from "../data/fields.ts";
import { session } from "../game/session.ts";
import { Document } from "./document.ts";
import { isGameMaster, worldCollection } from "./registry.ts";

export class Macro extends Document {
  static override documentName = "Macro";
  declare img: string;
  declare command: string;

  static override defineSchema(): Record<string, DataField> {
    return {
      name: new StringField({ required: true, blank: false }),
      type: new StringField({ required: true, choices: ["script", "chat"], initial: "chat" }),
      author: new StringField({ initial: () => session.userId }),
      img: new StringField({ required: true }),
      command: new StringField({ required: true }),
    };
  }

  get isAuthor(): boolean {
    return this._source["author"] === session.userId;
  }

  /** A script is the body of an async function. */
  async execute(): Promise<unknown> {
    if (this.type !== "script") throw new Error("The practice table runs only script macros");
    const AsyncFunction = (async () => {}).constructor;
    return Reflect.apply(Reflect.construct(AsyncFunction, [asText(this.command)]), this, []);
  }
}

/** A new world can come with a macro, which the first GM to arrive runs once. */
export async function runOpeningMacro(): Promise<void> {
  const macro = worldCollection("Macro").find(({ _source }) => getPath(_source, "flags.table.opening"));
  if (!isGameMaster() || !(macro instanceof Macro)) return;
  await macro.delete();
  await macro.execute();
}

import { NumberField, StringField, type DataField } from "../data/fields.ts";
import { Document } from "./document.ts";

/** A folder of a sidebar's directory. The table draws it as a heading, and has none inside another. */
export class Folder extends Document {
  static override documentName = "Folder";

  static override defineSchema(): Record<string, DataField> {
    return {
      name: new StringField({ required: true, blank: false }),
      type: new StringField({ required: true, choices: ["Actor", "Item", "Scene", "JournalEntry", "Macro"] }),
      folder: new StringField({ required: true, nullable: true }),
      sort: new NumberField({ initial: 0 }),
    };
  }
}

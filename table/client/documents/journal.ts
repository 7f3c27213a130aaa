import { JournalSheet } from "../apps/journal-sheet.ts";
import { NumberField, ObjectField, StringField, type DataField } from "../data/fields.ts";
import { Document } from "./document.ts";

const sheets = new WeakMap<Document, JournalSheet>();

const name = (): StringField => new StringField({ required: true, blank: false });

export class JournalEntry extends Document {
  static override documentName = "JournalEntry";

  static override defineSchema(): Record<string, DataField> {
    return { name: name(), folder: new StringField({ required: true, nullable: true }) };
  }

  get sheet(): JournalSheet {
    const sheet = sheets.get(this) ?? new JournalSheet({ document: this });
    sheets.set(this, sheet);
    return sheet;
  }
}

export class JournalEntryPage extends Document {
  static override documentName = "JournalEntryPage";

  static override defineSchema(): Record<string, DataField> {
    return { name: name(), title: new ObjectField(), text: new ObjectField(), sort: new NumberField({ initial: 0 }) };
  }
}

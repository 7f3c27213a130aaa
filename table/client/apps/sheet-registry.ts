import { lifecycle } from "../game/session.ts";
import type { ApplicationV2 } from "./application.ts";

interface Subject {
  documentName: string;
  type: string;
}

const sheetClasses = new Map<string, typeof ApplicationV2>();
const sheets = new WeakMap<Subject, ApplicationV2>();

export const DocumentSheetConfig = {
  registerSheet(
    { documentName }: Subject,
    _scope: string,
    sheet: typeof ApplicationV2,
    { types }: { types: string[] },
  ): void {
    if (lifecycle.stage !== "init") throw new Error("Sheets must be registered in the init hook");
    for (const type of types) sheetClasses.set(`${documentName}.${type}`, sheet);
  },
};

/** There is no core sheet to fall back on, as in v14. */
export function sheetFor(document: Subject): ApplicationV2 {
  const Sheet = sheetClasses.get(`${document.documentName}.${document.type}`);
  if (!Sheet) throw new Error(`No sheet is registered for ${document.documentName} type "${document.type}"`);
  const sheet = sheets.get(document) ?? new Sheet({ document });
  sheets.set(document, sheet);
  return sheet;
}

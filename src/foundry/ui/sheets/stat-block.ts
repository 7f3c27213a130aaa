import { FighterSheet } from "./actor-sheet.ts";

/** An NPC's sheet has all that a character's has. Its styles set that close, to be read at a glance beside the map. */
export class StatBlockSheet extends FighterSheet {
  static override DEFAULT_OPTIONS = {
    ...FighterSheet.DEFAULT_OPTIONS,
    classes: ["bbb-stat-block"],
    position: { width: 680, height: "auto" as const },
  };
}

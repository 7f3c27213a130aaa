import { hash } from "./hash.ts";

/** The compendium that the build makes from the manual. */
export const MANUAL_PACK = "manual";

/** Ids follow from a chapter's file name and a section's heading, so that the build and the links agree. */
export function chapterId(chapter: string): string {
  return hash(MANUAL_PACK, chapter).slice(0, 16);
}

export function pageId(chapter: string, heading: string): string {
  return hash(MANUAL_PACK, chapter, heading).slice(0, 16);
}

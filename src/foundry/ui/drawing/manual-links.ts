import { openJournal } from "../../lib/compat.ts";
import { asElement, dataOf } from "../../lib/dom.ts";
import { SYSTEM_ID } from "../../lib/system.ts";
import { inBackground } from "../../lib/words.ts";
import { chapterId, MANUAL_PACK, pageId } from "../../lib/manual-ids.ts";

export async function openManual(chapter: string, heading?: string): Promise<void> {
  const entry = await fromUuid(`Compendium.${SYSTEM_ID}.${MANUAL_PACK}.JournalEntry.${chapterId(chapter)}`);
  if (!(entry instanceof JournalEntry)) throw new Error(`The manual has no chapter "${chapter}"`);
  if (heading && !entry.pages.has(pageId(chapter, heading)))
    throw new Error(`The manual's chapter "${chapter}" has no heading "${heading}"`);
  await openJournal(entry, heading ? { pageId: pageId(chapter, heading) } : {});
}

export function followRuleLinks(root: Element): void {
  root.addEventListener("click", (event) => {
    const link = asElement(event.target);
    const chapter = link && dataOf(link, "chapter");
    if (link && chapter) inBackground(openManual(chapter, dataOf(link, "heading")));
  });
}

import { asElement, dataOf } from "../dom.ts";
import { SYSTEM_ID } from "../system.ts";
import { inBackground } from "../words.ts";
import { chapterId, MANUAL_PACK, pageId } from "./pages.ts";

/** One link of the partial `parts/rules`. */
export interface RuleLink {
  chapter: string;
  heading: string;
}

export async function openManual(chapter: string, heading?: string): Promise<void> {
  const entry = await fromUuid(`Compendium.${SYSTEM_ID}.${MANUAL_PACK}.JournalEntry.${chapterId(chapter)}`);
  const sheet = entry instanceof JournalEntry ? entry.sheet : null;
  if (!(sheet instanceof foundry.applications.api.ApplicationV2))
    throw new Error(`The manual has no chapter "${chapter}"`);
  const options = { force: true, ...(heading ? { pageId: pageId(chapter, heading) } : {}) };
  await sheet.render(options);
}

export function followRuleLinks(root: Element): void {
  root.addEventListener("click", (event) => {
    const link = asElement(event.target);
    const chapter = link && dataOf(link, "chapter");
    if (link && chapter) inBackground(openManual(chapter, dataOf(link, "heading")));
  });
}

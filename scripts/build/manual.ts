import { Marked, type Token } from "marked";
import { chapterId, MANUAL_PACK, pageId } from "../../src/foundry/lib/manual-ids.ts";
import { slug } from "../../src/rules/core/values.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { read } from "./files.ts";

/** The pages of docs/ that are also in the game, by file name. */
const CHAPTERS = [
  "characters",
  "playing",
  "running",
  "downtime",
  "map",
  "magic",
  "creatures",
  "importing",
  ...RULESETS.map(({ rules }) => rules.id),
  "api",
  "modules",
];

interface Section {
  heading: string;
  depth: number;
  tokens: Token[];
}

/** Pictures of the practice table, and their captions, are no use to someone looking at the real thing. */
function isPicture({ type, raw }: Token): boolean {
  return type === "paragraph" && /^!\[|^_.*practice table.*_\s*$/s.test(raw);
}

export function sectionsOf(chapter: string): Section[] {
  const sections: Section[] = [];
  for (const token of new Marked().lexer(read("docs", `${chapter}.md`))) {
    if (token.type === "heading") sections.push({ heading: token.text, depth: token.depth, tokens: [] });
    else if (!isPicture(token)) sections.at(-1)?.tokens.push(token);
  }
  return sections;
}

/** The UUID that a link in a chapter leads to, or null if it leaves the manual. */
function targetOf(systemId: string, from: string, href: string): string | null {
  const [file = "", anchor] = href.split("#");
  const chapter = file.replace(/\.md$/, "") || from;
  if (!CHAPTERS.includes(chapter)) return null;
  const entry = `Compendium.${systemId}.${MANUAL_PACK}.JournalEntry.${chapterId(chapter)}`;
  if (anchor === undefined) return entry;
  const section = sectionsOf(chapter).find(({ heading }) => slug(heading) === anchor);
  if (!section) throw new Error(`docs/${from}.md links to ${href}, and there is no such heading`);
  return `${entry}.JournalEntryPage.${pageId(chapter, section.heading)}`;
}

function htmlOf(systemId: string, chapter: string, tokens: Token[]): string {
  const marked = new Marked({
    renderer: {
      link(link) {
        if (link.href.startsWith("https://")) return false;
        const [uuid, label] = [targetOf(systemId, chapter, link.href), this.parser.parseInline(link.tokens)];
        return uuid ? `@UUID[${uuid}]{${label}}` : label;
      },
      strong: ({ text }) => text === "House:" && '<strong class="bbb-house">House:</strong>',
    },
  });
  return `<div class="bbb-manual">${marked.parser(tokens)}</div>`;
}

/** A journal entry for each chapter, with a page for each heading. */
export function manualEntries(systemId: string, _stats: object): object[] {
  return CHAPTERS.map((chapter, place) => {
    const [_id, sections] = [chapterId(chapter), sectionsOf(chapter)];
    const pages = sections.map(({ heading, depth, tokens }, sort) => ({
      _id: pageId(chapter, heading),
      _key: `!journal.pages!${_id}.${pageId(chapter, heading)}`,
      name: heading,
      type: "text",
      title: { show: true, level: Math.max(1, depth - 1) },
      text: { format: 1, content: htmlOf(systemId, chapter, tokens) },
      sort,
      _stats,
    }));
    return { _id, _key: `!journal!${_id}`, name: sections[0]?.heading, pages, folder: null, sort: place, _stats };
  });
}

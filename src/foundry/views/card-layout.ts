import { gravest, type Result } from "./card-blows.ts";
import type { CardBuilder, Line, Party } from "./card-builder.ts";
import { leadFor } from "./card-lead.ts";

/** What a card leads with, what it shows beneath that, and what it folds away. */
export interface Layout {
  /** A sentence that tells of the card's gravest blow. Without one, the title or one of the lines leads. */
  lead: string | null;
  /** A `line` is a small act. A `list` is about everyone, and leads with its title. */
  form: "line" | "list" | "card";
  gravity: "grave" | "severed" | "fatal" | undefined;
  parties: (Party & { folded: boolean })[];
  lines: (Line & { leads: boolean; folded: boolean })[];
}

const GRAVITIES: Partial<Record<Result, Layout["gravity"]>> = {
  maimed: "grave",
  down: "grave",
  severed: "severed",
  doomed: "fatal",
  dead: "fatal",
};

/** The most lines that a small act has, besides minor ones. */
const FEW = 2;

function leadingLine(lines: readonly Line[], gravity: Layout["gravity"]): Line | undefined {
  const worst = gravity && lines.findLast(({ tone }) => tone === (gravity === "fatal" ? "fatal" : "grave"));
  return worst || (lines.find(({ minor }) => !minor) ?? lines.at(-1));
}

function hasRolled({ dice = [], total }: Party): boolean {
  return dice.length > 0 || total !== undefined;
}

/** Lays out a card from which all that its reader may not know has been taken. */
export function layOut({ names, blows, parties, lines, rows, ofMany, titled }: CardBuilder): Layout {
  const blow = gravest(blows.all.filter(({ at }) => names.visible(at)));
  const lead = blow ? leadFor(names, blow) : null;
  const gravity = blow && GRAVITIES[blow.result];
  const isSmall = !lead && !gravity && lines.filter(({ minor }) => !minor).length <= FEW && !parties.some(hasRolled);
  const form = titled || ofMany || rows.length > 0 ? "list" : isSmall ? "line" : "card";
  const leading = !lead && (form === "card" || gravity) ? leadingLine(lines, gravity) : undefined;
  const isNamed = ({ fighter }: Party): boolean => lines.some(({ text }) => text.includes(names.name(fighter)));
  const addsNothing = (party: Party): boolean =>
    !hasRolled(party) && (lead !== null || (party.caption === "" && isNamed(party)));
  return {
    lead,
    form,
    gravity,
    parties: parties.map((party) => ({ ...party, folded: addsNothing(party) })),
    lines: lines.map((line) => ({ ...line, leads: line === leading, folded: lead !== null && line.minor })),
  };
}

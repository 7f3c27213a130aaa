import { refuse, type Refusal } from "../../rules/core/values.ts";
import { documentOf, type Edit } from "../bridge/changes.ts";
import { storyAt, type Story } from "../chat/story.ts";
import { same, valueAt } from "../data/leaves.ts";
import { restore, type Rewind } from "../fight/history.ts";
import { LiveFight } from "../fight/live.ts";
import type { Pending } from "../fight/pending.ts";
import type { StoredFight } from "../fight/stored.ts";
import { storeStep } from "./commit.ts";

/** What undoing the latest card would do. */
export interface Undoing {
  story: Story;
  /** Newest first. */
  rewinds: Rewind[];
  struck: Pending["struck"];
  history: StoredFight["history"];
  /** Values to put back that are as the card left them. */
  edits: Edit[];
  /** Values to put back that someone has since changed by hand. */
  conflicts: Edit[];
}

/** Null if there is nothing to undo, or if the latest card has been deleted, which ends the history. */
export function planUndo({ history }: StoredFight): Undoing | null {
  const story = storyAt(history.card);
  if (!story) return null;
  const rewinds: Rewind[] = [];
  const struck: Pending["struck"] = [];
  let left = history;
  for (const { id, link, undone } of story.steps.toReversed()) {
    if (!link || undone) continue;
    if (left.card !== history.card) break;
    rewinds.push(...left.quiet.toReversed(), link.rewind);
    struck.push(...link.cards.map((card) => ({ card, step: id })));
    left = { card: link.previous, quiet: link.quiet };
  }
  if (rewinds.length === 0) return null;
  const reversals = reverse(rewinds).filter((edit) => documentOf(edit) && !same(current(edit), edit.now));
  const untouched = (edit: Edit): boolean => same(current(edit), edit.was);
  return {
    story,
    rewinds,
    struck,
    history: left,
    edits: reversals.filter(untouched),
    conflicts: reversals.filter((edit) => !untouched(edit)),
  };
}

export function current(edit: Edit): unknown {
  return valueAt(documentOf(edit)?.system, edit.path);
}

/** One edit for each value, from what the newest step left to what the oldest found. */
function reverse(newestFirst: Rewind[]): Edit[] {
  const reversed = new Map<string, Edit>();
  for (const edit of newestFirst.flatMap(({ edits }) => edits)) {
    const key = JSON.stringify([edit.uuid, edit.item, edit.path]);
    reversed.set(key, { ...edit, was: (reversed.get(key) ?? { was: edit.now }).was, now: edit.was });
  }
  return [...reversed.values()];
}

/** `card` is the one that the GM was looking at, so a double click can't take back two. */
export async function undo(
  live: LiveFight,
  card: string,
  edited: "keep" | "overwrite" | null,
): Promise<Refusal | null> {
  const { stored, combat } = live;
  const plan = planUndo(stored);
  if (!plan) return refuse("nothingToUndo");
  if (stored.history.card !== card) return refuse("promptClosed");
  if (plan.conflicts.length > 0 && edited === null) return refuse("editedByHand");

  const fight = structuredClone(stored.fight);
  for (const rewind of plan.rewinds) restore(fight, rewind.fight);
  // Prompts that open again are new ones, and answers on their way to the old ones must miss.
  fight.beat++;
  const sameRound = fight.reveals === stored.fight.reveals && fight.round === stored.fight.round;
  const seals = sameRound ? {} : { seals: {}, locked: false };
  const rewound = new LiveFight(combat, { ...stored, ...seals, fight, history: plan.history, held: true });
  const edits = edited === "overwrite" ? [...plan.edits, ...plan.conflicts] : plan.edits;
  await storeStep(rewound, { edits, passages: [], link: null, struck: plan.struck });
  return null;
}

import * as v from "valibot";
import { asExtra } from "../../lib/words.ts";
import { viewOf } from "../../rulesets/index.ts";
import type { CardData } from "../../store/card-data.ts";
import { describeHere, withoutUnseen } from "../../store/card-text.ts";
import { tokenOf } from "../../store/roles.ts";
import { actorAt } from "../../store/sheets.ts";
import type { Tone } from "../../views/form.ts";
import type { Caption } from "../../views/view.ts";

const FILLS: Record<Tone, number> = { good: 0xa8f0b0, even: 0xffffff, bad: 0xffc266, grave: 0xff7a6b, fatal: 0xff4538 };

/** In milliseconds: the wait between two captions over one token, and how late one may be before it is dropped. */
const [GAP, LATEST] = [700, 2800];

/** When each token will next be free for a caption. */
const freeAt = new WeakMap<TokenDocument, number>();

/** Outside a fight, a fighter's id is their actor's UUID. */
function tokenFor(fighter: string): TokenDocument | null | undefined {
  const combatants = game.combats.contents.flatMap(({ combatants }) => combatants.get(fighter) ?? []);
  if (combatants.length > 0) return combatants.find(({ token }) => token?.object)?.token;
  const actor = fighter.includes(".") ? actorAt(fighter) : null;
  return actor && tokenOf({ actor });
}

/** What a card's newest step has to say on the map to this user. An undo says nothing. */
function captionsOf(card: CardData): Caption[] {
  const [view, step] = [viewOf(card.ruleset), withoutUnseen(card).steps.at(-1)];
  if (!view || !step || step.undone) return [];
  const { names } = describeHere(card);
  return step.events
    .flatMap((event) => {
      const own = v.safeParse(view.rules.schemas.event, event);
      return (own.success && view.caption(names, own.output)) || [];
    })
    .filter(({ fighter }) => names.visible(fighter));
}

async function float({ object, isSecret }: TokenDocument, { text, tone }: Caption): Promise<void> {
  if (!object?.visible || isSecret) return;
  await canvas.interface?.createScrollingText(object.center, text, {
    anchor: CONST.TEXT_ANCHOR_POINTS.TOP,
    fontSize: tone === "grave" || tone === "fatal" ? 40 : 32,
    fill: FILLS[tone],
    stroke: 0x000000,
    strokeThickness: 5,
  });
}

/** A tab that is out of sight draws no frames, and would show all that it had missed at once. */
export function floatCaptions(card: CardData): void {
  if (document.hidden) return;
  const now = performance.now();
  for (const caption of captionsOf(card)) {
    const token = tokenFor(caption.fighter);
    const wait = Math.max(0, (token ? (freeAt.get(token) ?? 0) : 0) - now);
    if (!token || wait > LATEST) continue;
    freeAt.set(token, now + wait + GAP);
    setTimeout(() => asExtra("show an outcome on the map", () => float(token, caption)), wait);
  }
}

import { documentOf, type Edit } from "../bridge/changes.ts";
import { tell } from "../chat/story.ts";
import type { LiveFight, OpenPrompt } from "../fight/live.ts";
import { startDeed } from "../forms/deed-window.ts";
import { applying, type Choice } from "../forms/form.ts";
import type { Move } from "../forms/forms-window.ts";
import { isOnAutopilot } from "../referee/autopilot.ts";
import { MOST_ENTERED_DICE, MOST_SIDES } from "../referee/protocol.ts";
import { current, planUndo } from "../referee/undo.ts";
import { ask as askReferee } from "../referee/wire.ts";
import { t, warn } from "../words.ts";

function describe(edit: Edit): string {
  const show = (value: unknown): string => (typeof value === "object" && value !== null ? "…" : String(value));
  const field = edit.path
    .slice(edit.path.length > 1 ? 1 : 0)
    .join(" ")
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  const document = documentOf(edit);
  const name = (document instanceof Actor && document.token?.name) || (document?.name ?? "");
  return t("undo.conflict", { name, field, current: show(current(edit)), restored: show(edit.now) });
}

/** Takes back the latest card at once, unless that would overwrite someone's edit. */
export function undoCard({ combat, stored }: LiveFight): void {
  const [plan, card] = [planUndo(stored), stored.history.card];
  if (!plan || card === null) return warn(t("refusal.nothingToUndo"));
  const choice = (edited: "keep" | "overwrite" | null): Choice<Move> => ({
    label: t(`undo.${edited ?? "label"}`),
    answer: { make: () => askReferee(combat.id, { type: "undo", card, edited }) },
  });
  startDeed({
    key: `${card}-undo`,
    build: () => ({
      sentence: t("undo.edited", { title: tell(plan.story, true).title }),
      warnings: plan.conflicts.map(describe),
      choices: plan.conflicts.length > 0 ? [choice("keep"), choice("overwrite")] : [choice(null)],
    }),
  });
}

export function enterDice({ combat, stored }: LiveFight): void {
  startDeed({
    key: `${combat.id}-dice`,
    build(ask) {
      const words = ask
        .text("faces", t("dice.faces"), stored.entered.join(" "))
        .split(/[\s,;]+/)
        .filter(Boolean);
      const bad = words.find((word) => !/^\d+$/.test(word) || Number(word) < 1 || Number(word) > MOST_SIDES);
      const tooMany = words.length > MOST_ENTERED_DICE ? t("dice.tooMany", { most: MOST_ENTERED_DICE }) : undefined;
      const objection = bad === undefined ? tooMany : t("dice.bad", { word: bad, most: MOST_SIDES });
      const make = (): Promise<boolean> => askReferee(combat.id, { type: "dice", faces: words.map(Number) });
      return {
        sentence: t("dice.sentence"),
        notes: [t("dice.order")],
        choices: applying({ objection, make }),
      };
    },
  });
}

/** Taking over also takes back what the autopilot has sealed, if it is not too late. */
export async function toggleAutopilot(live: LiveFight, fighter: string, open: OpenPrompt | undefined): Promise<void> {
  const autopilot = !isOnAutopilot(live, fighter);
  await live.stage.roles.get(fighter)?.actor.update({ system: { autopilot } });
  if (autopilot || !open?.seal || live.stored.locked) return;
  await askReferee(live.combat.id, { type: "unseal", prompt: open.id, hash: open.seal.hash, lost: false });
}

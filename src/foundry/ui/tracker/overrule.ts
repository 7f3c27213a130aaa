import { askReferee } from "../../fight/connection.ts";
import type { LiveFight } from "../../fight/live.ts";
import { MOST_ENTERED_DICE, MOST_SIDES } from "../../fight/protocol.ts";
import type { OpenPrompt } from "../../fight/snapshot.ts";
import { isOnAutopilot } from "../../fight/suggestion.ts";
import { currentValue, planUndo } from "../../fight/undo-plan.ts";
import { t, warn } from "../../lib/words.ts";
import { describe } from "../../store/card-text.ts";
import type { Edit } from "../../store/edits.ts";
import { FOUNDRY_WORLD } from "../../store/foundry-world.ts";
import { documentOf } from "../../store/sheets.ts";
import { applying, type ButtonAction, type Choice } from "../../views/form.ts";
import { startCommand } from "../forms/command-window.ts";

function conflictText(edit: Edit): string {
  const show = (value: unknown): string => (typeof value === "object" && value !== null ? "…" : String(value));
  const field = edit.path
    .slice(edit.path.length > 1 ? 1 : 0)
    .join(" ")
    .replace(/[A-Z]/g, (capital) => ` ${capital.toLowerCase()}`);
  const document = documentOf(edit);
  const name = (document instanceof Actor && document.token?.name) || (document?.name ?? "");
  return t("undo.conflict", {
    name,
    field,
    current: show(currentValue(FOUNDRY_WORLD, edit)),
    restored: show(edit.now),
  });
}

/** Takes back the latest card at once, unless that would overwrite someone's edit. */
export function undoCard({ combat, stored }: LiveFight): void {
  const [plan, card] = [planUndo(FOUNDRY_WORLD, stored), stored.history.card];
  if (!plan || card === null) return warn(t("refusal.nothingToUndo"));
  const choice = (edited: "keep" | "overwrite" | null): Choice<ButtonAction> => ({
    label: t(`undo.${edited ?? "label"}`),
    answer: { make: () => askReferee(combat.id, { type: "undo", card, edited }) },
  });
  startCommand({
    key: `${card}-undo`,
    build: () => ({
      sentence: t("undo.edited", { title: describe(plan.card, true).title }),
      warnings: plan.conflicts.map(conflictText),
      choices: plan.conflicts.length > 0 ? [choice("keep"), choice("overwrite")] : [choice(null)],
    }),
  });
}

export function enterDice({ combat, stored }: LiveFight): void {
  startCommand({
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
  await live.bound.roles.get(fighter)?.actor.update({ system: { autopilot } });
  if (autopilot || !open?.seal || live.stored.locked) return;
  await askReferee(live.combat.id, { type: "unseal", prompt: open.id, hash: open.seal.hash });
}

import { askReferee } from "../../fight/connection.ts";
import type { LiveFight } from "../../fight/live.ts";
import { MOST_ENTERED_DICE, MOST_SIDES } from "../../fight/protocol.ts";
import { roleOf } from "../../fight/rulings.ts";
import { currentValue, planUndo } from "../../fight/undo-plan.ts";
import { property } from "../../lib/property.ts";
import { counted, has, series, t, warn } from "../../lib/words.ts";
import { describe } from "../../store/card-text.ts";
import { effectKeyIn, type Edit } from "../../store/edits.ts";
import { FOUNDRY_WORLD } from "../../store/foundry-world.ts";
import { knownAs } from "../../store/roles.ts";
import { actorAt, documentOf } from "../../store/sheets.ts";
import { applying, type ButtonAction, type Choice } from "../../views/form.ts";
import { startCommand } from "../forms/command-window.ts";

/** A stored value as a sheet would put it, or null if we have no words for it. */
function valueText(value: unknown): string | null {
  if (typeof value === "number") return String(value);
  if (typeof value === "boolean") return t(value ? "undo.yes" : "undo.no");
  if (Array.isArray(value)) return counted("undo.entries", value.length);
  const key = typeof value === "string" && [`life.${value}`, `undo.values.${value}`].find(has);
  return key ? t(key) : null;
}

/** Such as "Bandit, Left arm: Wounds would go from 2 back to 0." */
function conflictText(edit: Edit): string {
  const [actor, document] = [actorAt(edit.uuid), documentOf(edit)];
  const name = series([
    knownAs(actor ? roleOf(actor) : undefined).name,
    ...(document instanceof Item ? [document.name] : []),
    ...edit.path.filter((key) => has(`part.${key}`)).map((key) => t(`part.${key}`)),
  ]);
  const effect = effectKeyIn(edit) !== null && property(edit.now ?? edit.was, "name");
  if (typeof effect === "string") return t("undo.effectChanged", { name, effect });
  const key = edit.path.map((each) => `undo.fields.${each}`).findLast(has);
  if (!key) return t("undo.changed", { name });
  const [field, current, restored] = [t(key), valueText(currentValue(FOUNDRY_WORLD, edit)), valueText(edit.now)];
  if (current === null || restored === null || current === restored) return t("undo.fieldChanged", { name, field });
  return t("undo.conflict", { name, field, current, restored });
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

import { LIMITS } from "../../../rules/core/values.ts";
import { t } from "../../lib/words.ts";
import { bounded } from "../../views/ask.ts";

/**
 * Why an input can't be stored as it stands, and what happens next: the nearest value that fits replaces it, the stored
 * value is restored, or it stays on screen for the user to edit.
 */
type Problem = { message: string } & ({ remedy: "replace"; value: string } | { remedy: "restore" | "edit" });

export function checkEntry(input: HTMLInputElement): Problem | null {
  if (input.type === "number") return checkNumber(input);
  return input.type === "text" ? checkText(input) : null;
}

function labelOf(input: HTMLInputElement): string {
  const label = input.getAttribute("aria-label") ?? input.closest("label")?.querySelector(".bbb-label")?.textContent;
  const group = input.closest("fieldset")?.querySelector("legend")?.textContent;
  return [group, label ?? input.name].filter(Boolean).join(": ");
}

function checkNumber(input: HTMLInputElement): Problem | null {
  const field = labelOf(input);
  if (input.value === "") {
    const mayBeBlank = input.hasAttribute("data-nullable") && !input.validity.badInput;
    return mayBeBlank ? null : { remedy: "restore", message: t("entry.noNumber", { field }) };
  }
  const [min, max] = [Number(input.min || Number.MIN_SAFE_INTEGER), Number(input.max || Number.MAX_SAFE_INTEGER)];
  const value = bounded(input.value, min, max, min);
  if (value === Number(input.value)) return null;
  return { remedy: "replace", value: String(value), message: t("entry.bounded", { field, min, max, value }) };
}

/** The limit is not a `maxlength`, with which a browser cuts pasted text short and says nothing. */
function checkText(input: HTMLInputElement): Problem | null {
  const [field, { length }] = [labelOf(input), input.value.trim()];
  if (length === 0 && input.name === "name") return { remedy: "restore", message: t("entry.blank", { field }) };
  const most = Number(input.dataset["longest"] || LIMITS.text);
  return length > most ? { remedy: "edit", message: t("entry.tooLong", { field, most, length }) } : null;
}

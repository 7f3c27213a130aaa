import { noteSaved } from "./typing.ts";

/**
 * The whole form is saved at once, so one emptied number or name would stop everything from saving. Leaving it out
 * keeps its old value.
 */
export function withoutBlanks(data: object): object {
  const kept = Object.entries(data).filter(
    ([key, value]: [string, unknown]) =>
      value !== null && !(key === "name" && typeof value === "string" && value.trim() === ""),
  );
  return Object.fromEntries(
    kept.map(([key, value]: [string, unknown]) => [
      key,
      value instanceof Object && !Array.isArray(value) ? withoutBlanks(value) : value,
    ]),
  );
}

/** Core disables every button on a sheet that can't be edited, those that only change the view included. */
export function enableHarmless(sheet: HTMLElement): void {
  for (const button of sheet.querySelectorAll<HTMLButtonElement>("button[data-harmless]")) button.disabled = false;
}

/** Input that changes nothing, such as a blank, causes no render, and would otherwise stay on screen as if saved. */
export async function submitAndShow<T>(
  sheet: { document: Actor | Item; render(): Promise<unknown> },
  event: Event,
  submit: () => Promise<T>,
): Promise<T> {
  noteSaved(event);
  const before = JSON.stringify(sheet.document.toObject());
  const result = await submit();
  if (JSON.stringify(sheet.document.toObject()) === before) await sheet.render();
  return result;
}

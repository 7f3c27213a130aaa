import type { Refusal } from "../../rules/core/values.ts";

export type Fill = Record<string, string | number>;

/** The system's string for `key`, as plain text. */
export function t(key: string, fill?: Fill): string {
  if (!fill) return game.i18n.localize(`BBB.${key}`);
  return game.i18n.format(
    `BBB.${key}`,
    Object.fromEntries(Object.entries(fill).map(([name, value]) => [name, `${value}`])),
  );
}

export function has(key: string): boolean {
  return game.i18n.has(`BBB.${key}`);
}

/** For a key with `one` and `other` forms, each of which may use `{count}`. */
export function counted(key: string, count: number, fill: Fill = {}): string {
  return t(`${key}.${count === 1 ? "one" : "other"}`, { count, ...fill });
}

export function list(items: readonly string[]): string {
  return new Intl.ListFormat(game.i18n.lang).format(items);
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

/** Never rounds a real chance to 0% or 100%. */
export function percent(chance: number): string {
  if (chance > 1e-12 && chance < 0.005) return "<1%";
  return chance > 0.995 && chance < 1 - 1e-12 ? ">99%" : `${Math.round(chance * 100)}%`;
}

/** A ruleset's own wording of a refusal comes before the shared one. */
export function explain({ reason }: Refusal, ruleset: string): string {
  return t(has(`${ruleset}.refusal.${reason}`) ? `${ruleset}.refusal.${reason}` : `refusal.${reason}`);
}

/** Plain text, for where Foundry wants HTML. */
export function paragraph(text: string): string {
  return `<p>${foundry.utils.escapeHTML(text)}</p>`;
}

/** Notifications are HTML, and the text may hold someone's name. */
export function warn(text: string): void {
  ui.notifications.warn(foundry.utils.escapeHTML(text));
}

export function report(error: unknown): void {
  console.error(error);
  const message = error instanceof Error ? error.message : String(error);
  ui.notifications.error(foundry.utils.escapeHTML(t("failed", { message })));
}

/** Lets work that nobody awaits fail aloud. */
export function inBackground(work: Promise<unknown>): void {
  work.catch(report);
}

/** For what a fight can do without, such as moving a window: a failure goes to the console, and stops nothing. */
export function asExtra(what: string, job: () => unknown): void {
  void (async () => job())().catch((error: unknown) => console.warn(`Blow by Blow could not ${what}:`, error));
}

import type { Refusal } from "../../rules/core/values.ts";

/** The values for a string's placeholders. Give a number as a number, so that it is written as the language has it. */
export type Fill = Record<string, string | number>;

/** Keeps an `Intl` formatter for each language, since making one costs far more than using it. */
function inLanguage<F>(make: (lang: string) => F): () => F {
  const made = new Map<string, F>();
  return () => {
    const { lang } = game.i18n;
    const formatter = made.get(lang) ?? make(lang);
    made.set(lang, formatter);
    return formatter;
  };
}

const numbers = (options: Intl.NumberFormatOptions): (() => Intl.NumberFormat) =>
  inLanguage((lang) => new Intl.NumberFormat(lang, options));
const lists = (type: Intl.ListFormatType): (() => Intl.ListFormat) =>
  inLanguage((lang) => new Intl.ListFormat(lang, { type }));

const ONE_DECIMAL = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
const INTL = {
  plural: inLanguage((lang) => new Intl.PluralRules(lang)),
  order: inLanguage((lang) => new Intl.Collator(lang, { numeric: true })),
  number: numbers({ signDisplay: "negative" }),
  decimal: numbers(ONE_DECIMAL),
  signed: numbers({ signDisplay: "always" }),
  percent: numbers({ style: "percent" }),
  finePercent: numbers({ style: "percent", ...ONE_DECIMAL }),
  and: lists("conjunction"),
  or: lists("disjunction"),
  series: lists("unit"),
};

/**
 * The system's string for `key`, as plain text. A language file may give any string plural forms, such as `one`, `few`
 * and `other`. The form then follows `count`, or else the string's only number.
 */
export function t(key: string, fill?: Fill): string {
  if (!fill) return game.i18n.localize(`BBB.${key}`);
  const figures = Object.values(fill).filter((value) => typeof value === "number");
  const count = fill["count"] ?? (figures.length === 1 ? figures[0] : undefined);
  const texts = Object.entries(fill).map(([name, value]) => [name, typeof value === "number" ? number(value) : value]);
  return game.i18n.format(`BBB.${typeof count === "number" ? formFor(key, count) : key}`, Object.fromEntries(texts));
}

function formFor(key: string, count: number): string {
  if (!has(`${key}.other`)) return key;
  const form = `${key}.${INTL.plural().select(count)}`;
  return has(form) ? form : `${key}.other`;
}

export function has(key: string): boolean {
  return game.i18n.has(`BBB.${key}`);
}

/** For a key with plural forms, each of which may use `{count}`. */
export function counted(key: string, count: number, fill: Fill = {}): string {
  return t(key, { ...fill, count });
}

/** Such as "a, b, and c". */
export function list(items: readonly string[]): string {
  return INTL.and().format(items);
}

/** Such as "a, b, or c". */
export function either(items: readonly string[]): string {
  return INTL.or().format(items);
}

/** Such as "a, b, c". */
export function series(items: readonly string[]): string {
  return INTL.series().format(items);
}

function joined(pattern: string, items: readonly string[]): string {
  const [head = "", ...rest] = items.filter((item) => item !== "");
  return rest.reduce((first, second) => t(pattern, { first, second }), head);
}

/** Separate facts on one line, such as "Prone · 2 wounds". Empty ones are left out. */
export function facts(items: readonly string[]): string {
  return joined("grammar.facts", items);
}

/** Whole sentences, one after another. Empty ones are left out. */
export function sentences(items: readonly string[]): string {
  return joined("grammar.sentences", items);
}

/** Such as "Bandit: unhurt". */
export function labelled(label: string, text: string): string {
  return t("grammar.labelled", { label, text });
}

/** Such as "Swords +2", or "Agility d8". A figure that is empty is left out. */
export function rated(name: string, figure: string): string {
  return name === "" || figure === "" ? name || figure : t("grammar.rated", { name, figure });
}

export function capitalised(text: string): string {
  return text.replace(/^./u, (first) => first.toLocaleUpperCase(game.i18n.lang));
}

/** For sorting what a user reads. An order that the rules depend on must not follow the language. */
export function alphabetically(a: string, b: string): number {
  return INTL.order().compare(a, b);
}

export function number(value: number): string {
  return INTL.number().format(value);
}

/** To one decimal place. */
export function decimal(value: number): string {
  return INTL.decimal().format(value);
}

/** With a plus, or a minus of the same width. */
export function signed(value: number): string {
  return INTL.signed()
    .format(value || 0)
    .replace("-", "−");
}

/** Never rounds a real chance to 0% or 100%. */
export function percent(chance: number): string {
  const format = INTL.percent();
  if (chance > 1e-12 && chance < 0.005) return t("grammar.under", { figure: format.format(0.01) });
  if (chance > 0.995 && chance < 1 - 1e-12) return t("grammar.over", { figure: format.format(0.99) });
  return format.format(Math.max(0, chance));
}

/** To a tenth of a point. */
export function finePercent(chance: number): string {
  return INTL.finePercent().format(chance);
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

import { t } from "../lib/words.ts";

/** How an outcome looks to the person reading: it picks the colour and pattern. */
export type Tone = "good" | "even" | "bad" | "grave" | "fatal";

export interface OddsBar {
  label: string;
  /** A part that has `words` shows them in place of its percentage. */
  parts: { label: string; chance: number; tone: Tone; words?: string }[];
}

/** One link to the manual, as the partial `parts/rules` draws it. */
export interface RuleLink {
  chapter: string;
  heading: string;
}

export interface Choice<A> {
  label: string;
  answer: A;
  /** A second line on the button, such as the odds of this answer. */
  hint?: string;
  /** For one of a row of answers that differ in how many dice they roll. Such buttons show their dice, fewest first. */
  dice?: number;
}

/** A question as it stands with the present draft. Its fields are those that were asked for while building it. */
export interface Form<A> {
  /** What is happening, in a sentence. */
  sentence: string;
  /** The drafted answer in a few words, shown in place of the form when a GM has many to fill in. */
  gist?: string;
  notes?: string[];
  warnings?: string[];
  odds?: OddsBar[];
  rules?: RuleLink[];
  /** One button each. The first is the likely one, which Enter gives. */
  choices: Choice<A>[];
}

export function mapAnswers<A, B>(form: Form<A>, convert: (answer: A) => B): Form<B> {
  return { ...form, choices: form.choices.map((choice) => ({ ...choice, answer: convert(choice.answer) })) };
}

/** One button, which applies the answer as drafted. */
export function applying<A>(answer: A): Choice<A>[] {
  return [{ label: t("form.apply"), answer }];
}

/** What a button does, or why it can't. */
export interface ButtonAction {
  objection?: string | undefined;
  make(): Promise<unknown>;
}

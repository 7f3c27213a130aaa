import type { Fighter } from "../../rules/core/fighter.ts";
import type { Types } from "../../rules/core/ruleset.ts";
import { fighterOf } from "../../rules/core/scene.ts";
import type { Ask } from "./ask.ts";
import { applying, type Form } from "./form.ts";
import { glyph } from "../lib/system.ts";
import { t } from "../lib/words.ts";
import { withOddsInWords } from "./in-words.ts";
import { fighterOptions } from "./options.ts";
import type { Command, ViewContext } from "./view.ts";

/** What a ruleset has asked for, as the fields of a ruling or a verdict, with whatever the form should show beside them. */
export interface Asked<Terms> extends Pick<Form<never>, "odds" | "notes"> {
  terms: Terms;
}

type Asking<T extends Types, Terms> = (context: ViewContext<T>, ask: Ask, fighter: string) => Asked<Terms>;

/** A command whose ruling has this type and these fields. The compiler matches it to the ruleset's own where it is listed. */
interface Making<T extends Types, Type extends string, Terms> extends Omit<Command<T>, "makes" | "form"> {
  makes: Type;
  form(context: ViewContext<T>, fighter: string, ask: Ask): Form<{ type: Type; fighter: string } & Terms>;
}

/** The form of a command that has nothing to ask, and so is done with one click. */
export function atOnce<Ruling>(ruling: Ruling): Form<Ruling> {
  return { sentence: "", choices: applying(ruling) };
}

export function skillCheckCommand<T extends Types, Terms>(
  ruleset: string,
  icon: string,
  askCheck: Asking<T, Terms>,
): Making<T, "check", Terms> {
  return {
    id: "check",
    icon,
    places: ["sheet", "tracker"],
    makes: "check",
    form(context, fighter, ask) {
      const { terms, ...shown } = askCheck(context, ask, fighter);
      const answer = { type: "check" as const, fighter, ...terms };
      return { sentence: t(`${ruleset}.ask.check`), ...shown, choices: [{ label: t("form.roll"), answer }] };
    },
  };
}

/** Only a GM chooses what the other side of a contest rolls. A player can't read that sheet, and meets its best. */
export function askOtherSide<T extends Types, Terms>(
  context: ViewContext<T>,
  foe: string,
  ask: () => Terms,
  theirBest: () => Terms,
): Asked<Terms> {
  if (context.gm) return { terms: ask() };
  return { terms: theirBest(), notes: [t("form.theirBest", { name: context.name(foe) })] };
}

export function contestCommand<T extends Types, Terms>(
  ruleset: string,
  askContest: (context: ViewContext<T>, ask: Ask, fighter: string, foe: string) => Asked<Terms>,
): Making<T, "contest", Terms> {
  return {
    id: "contest",
    icon: glyph("biceps"),
    places: ["sheet", "tracker"],
    makes: "contest",
    form(context, fighter, ask) {
      const others = fighterOptions(context, (id) => id !== fighter);
      const foe = ask.select("foe", t("form.against"), others, context.target);
      if (foe === null) return { sentence: t("form.nobodyToContest"), choices: [] };
      const { terms, ...shown } = askContest(context, ask, fighter, foe);
      const answer = { type: "contest" as const, fighter, ...terms };
      const form = { sentence: t(`${ruleset}.ask.contest`), ...shown, choices: [{ label: t("form.roll"), answer }] };
      return context.exact(foe) ? form : withOddsInWords(form);
    },
  };
}

/** Harms or heals a fighter by decree. It is in the GM's menu on the tracker unless `placing` says otherwise. */
export function effectCommand<T extends Types, Terms>(
  ruleset: string,
  askEffect: Asking<T, Terms>,
  placing: Partial<Pick<Command<T>, "id" | "icon" | "places">> = {},
): Making<T, "effect", Terms> {
  return {
    id: "effect",
    icon: glyph("bleeding-wound"),
    places: ["tracker"],
    ...placing,
    makes: "effect",
    form(context, fighter, ask) {
      const { terms, ...shown } = askEffect(context, ask, fighter);
      const answer = { type: "effect" as const, fighter, ...terms };
      return { sentence: t(`${ruleset}.ask.effect`), ...shown, choices: applying(answer) };
    },
  };
}

/** Rolls the attacker's side of an attack outside a fight, for anyone who is `able`. */
export function strikeCommand<T extends Types>(
  icon: string,
  able: (fighter: Fighter<T>) => boolean,
  form: Command<T>["form"],
): Command<T> {
  const offered = ({ scene }: ViewContext<T>, id: string): boolean => able(fighterOf(scene, id));
  return { id: "strike", icon, places: ["sheet"], makes: "strike", offered, form };
}

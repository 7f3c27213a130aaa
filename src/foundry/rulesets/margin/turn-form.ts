import { areFoes, fighterOf, footingOf, isPresent } from "../../../rules/core/scene.ts";
import { MOVES, type Action, type ActionOf, type Answer, type Declaration } from "../../../rules/margin/answers.ts";
import { isStanding } from "../../../rules/margin/battlefield.ts";
import { checkDeclaration } from "../../../rules/margin/declarations.ts";
import { isAiling } from "../../../rules/margin/fighter.ts";
import { inStock, portables } from "../../../rules/margin/hands.ts";
import { likelyWeapon } from "../../../rules/margin/sizing-up.ts";
import { checkAction } from "../../../rules/margin/turn-actions.ts";
import type { Margin } from "../../../rules/margin/types.ts";
import type { Ask, Option } from "../../views/ask.ts";
import type { Form } from "../../views/form.ts";
import { glyph } from "../../lib/system.ts";
import { t } from "../../lib/words.ts";
import { fighterOptions, wordOptions } from "../../views/options.ts";
import type { ViewContext } from "../../views/view.ts";
import { askModifier, askOptional, askWeapon, optionsFor } from "./fields.ts";
import { likelyDefence, likelyFoe, mustCharge, parriers } from "./likely.ts";
import { outlookOf } from "./odds.ts";

type Kind = Action["action"];

const KINDS: readonly Kind[] = [
  "attack",
  "dodge",
  "parry",
  "move",
  "cast",
  "grab",
  "stow",
  "treat",
  "wait",
  "other",
  "surrender",
];

const ICONS: Record<Kind, string> = {
  attack: glyph("crossed-swords"),
  dodge: glyph("dodging"),
  parry: glyph("shield"),
  move: glyph("run"),
  cast: glyph("magic-swirl"),
  grab: glyph("grab"),
  stow: glyph("swap-bag"),
  treat: glyph("bandage-roll"),
  wait: glyph("hourglass"),
  other: glyph("quill-ink"),
  surrender: glyph("flying-flag"),
};

/** One of the two actions being written. The names of its fields end in its number. */
class Slot {
  readonly #context: ViewContext<Margin>;
  readonly #id: string;
  readonly #ask: Ask;
  readonly #after: Action | null;

  constructor(context: ViewContext<Margin>, id: string, ask: Ask, after: Action | null) {
    this.#context = context;
    this.#id = id;
    this.#ask = ask;
    this.#after = after;
  }

  #field(name: string): string {
    return `${name}${this.#after ? 2 : 1}`;
  }

  /** What an action of this kind could name, or null if it names nothing. */
  #subjects(kind: Kind): Option[] | null {
    const [context, id, after] = [this.#context, this.#id, this.#after];
    const { scene } = context;
    const fighter = fighterOf(scene, id);
    const { weapon, shield, spell } = fighter.items;
    switch (kind) {
      case "attack":
        return fighterOptions(context, (other) => isPresent(scene, other) && areFoes(scene, id, other)).map((foe) =>
          isStanding(scene, foe.value) ? foe : { ...foe, label: t("margin.form.downed", { name: foe.label }) },
        );
      case "parry":
        return optionsFor(context, id, [...shield, ...weapon.filter(({ stats }) => stats.kind === "melee")]);
      case "cast":
        return optionsFor(context, id, spell);
      case "grab":
      case "stow": {
        const items = portables(fighter).map(({ item }) => item);
        const stowable = (item: string): boolean => !checkAction(scene, id, { action: "stow", item }, after);
        return optionsFor(
          context,
          id,
          items.filter((item) => stowable(item.id) === (kind === "stow")),
        );
      }
      case "treat":
        return after
          ? []
          : fighterOptions(context, (other) => isPresent(scene, other) && isAiling(fighterOf(scene, other)));
      default:
        return null;
    }
  }

  /** Actions with nothing to name are left out. One that is only illegal for now stays, and says why. */
  askKind(likely: Kind): Kind {
    const kinds = KINDS.filter((kind) => this.#subjects(kind)?.length !== 0);
    const options = wordOptions("margin.action", kinds).map((option) => ({ ...option, icon: ICONS[option.value] }));
    const name = this.#field("action");
    return (
      this.#ask.namedChips(name, t(`margin.form.${name}`), options, kinds.includes(likely) ? likely : "wait") ?? "wait"
    );
  }

  askAction(kind: Kind): Action {
    const [context, id, ask, after] = [this.#context, this.#id, this.#ask, this.#after];
    const { scene } = context;
    // `askKind` offers only the kinds that have a subject.
    const subject = (label: string, likely?: string | null): string =>
      ask.select(this.#field(kind), label, this.#subjects(kind) ?? [], likely) ?? "";
    switch (kind) {
      case "attack":
        return this.#askAttack(
          subject(t("form.target"), after?.action === "attack" ? after.target : likelyFoe(context, id)),
        );
      case "parry":
        return { action: kind, item: subject(t("margin.form.parryWith"), parriers(scene, id)[0]) };
      case "grab":
      case "stow":
        return { action: kind, item: subject(t("margin.form.item")) };
      case "treat": {
        const friend = this.#subjects(kind)?.find(
          ({ value }) => value === context.target || !areFoes(scene, id, value),
        );
        return { action: kind, target: subject(t("margin.form.patient"), friend?.value) };
      }
      case "cast": {
        const spell = subject(t("margin.form.spell"));
        const present = fighterOptions(context, (other) => isPresent(scene, other));
        const target = askOptional(ask, this.#field("on"), t("form.target"), t("form.nobody"), present, context.target);
        return { action: kind, spell, target };
      }
      case "move": {
        const moves = MOVES.filter((to) => !checkAction(scene, id, { action: kind, to }, after));
        const to = ask.select(this.#field(kind), t("margin.form.move"), wordOptions("margin.move", moves), "rise");
        return { action: kind, to: to ?? "close" };
      }
      case "other":
        return this.#askOther();
      default:
        return { action: kind };
    }
  }

  #askAttack(target: string): ActionOf<"attack"> {
    const [context, id, ask, after] = [this.#context, this.#id, this.#ask, this.#after];
    const { weapon: weapons } = fighterOf(context.scene, id).items;
    const drawn = after?.action === "grab" ? weapons.find((each) => each.id === after.item)?.id : undefined;
    const before = after?.action === "attack" ? after : undefined;
    const weapon = askWeapon(context, ask, this.#field("weapon"), id, before ? before.weapon : drawn);
    const attack = { action: "attack", target, weapon, offHand: null } as const;
    const seconds = optionsFor(
      context,
      id,
      weapons.filter((each) => !checkAction(context.scene, id, { ...attack, offHand: each.id }, after)),
    );
    if (seconds.length === 0) return attack;
    const [label, none] = [t("margin.form.offHand"), t("margin.form.nothing")];
    return { ...attack, offHand: askOptional(ask, this.#field("offHand"), label, none, seconds, before?.offHand) };
  }

  #askOther(): ActionOf<"other"> {
    const [context, id, ask] = [this.#context, this.#id, this.#ask];
    const gear = optionsFor(
      context,
      id,
      fighterOf(context.scene, id).items.gear.filter((each) => inStock(each)),
    );
    const text = ask.text(this.#field("text"), t("margin.form.text"));
    const item =
      gear.length > 0
        ? askOptional(ask, this.#field("using"), t("margin.form.using"), t("margin.form.nothing"), gear)
        : null;
    return { action: "other", text, item };
  }
}

function likelyFirst(context: ViewContext<Margin>, id: string): Kind {
  const { helpless, prone } = footingOf(context.scene, id);
  if (helpless) return "wait";
  return prone || mustCharge(context, id, likelyWeapon(fighterOf(context.scene, id))) ? "move" : "attack";
}

function likelySecond({ scene }: ViewContext<Margin>, id: string, first: Action): Kind {
  if (footingOf(scene, id).helpless) return "wait";
  const readied = first.action === "grab" || (first.action === "move" && first.to === "close");
  if (readied) return "attack";
  return first.action === "dodge" ? "dodge" : likelyDefence(scene, id);
}

function askActions(context: ViewContext<Margin>, id: string, ask: Ask): Pick<Declaration, "actions" | "precise"> {
  const opening = new Slot(context, id, ask, null);
  const first = opening.askAction(opening.askKind(likelyFirst(context, id)));
  if (first.action === "treat") return { actions: [first, first], precise: false };
  const closing = new Slot(context, id, ask, first);
  const kind = closing.askKind(likelySecond(context, id, first));
  if (first.action === "attack" && kind === "attack") {
    const styles = wordOptions("margin.manoeuvre", ["precise", "allOut"]);
    const style = ask.namedChips(
      "bothAttacks",
      t("margin.form.bothAttacks"),
      styles,
      first.offHand === null ? "precise" : "allOut",
    );
    if (style === "precise") return { actions: [first, first], precise: true };
  }
  return { actions: [first, closing.askAction(kind)], precise: false };
}

export function declarationForm(context: ViewContext<Margin>, id: string, ask: Ask): Form<Answer> {
  const declaration = {
    ...askActions(context, id, ask),
    modifier: ask.modifier(),
    defenceModifier: askModifier(ask, "defenceModifier"),
  };
  return {
    sentence: t("margin.ask.declare", { round: context.scene.fight.round }),
    ...(checkDeclaration(context.scene, id, declaration) ? {} : outlookOf(context, id, declaration)),
    choices: [{ label: t("margin.form.seal"), answer: { type: "declare", declaration } }],
  };
}

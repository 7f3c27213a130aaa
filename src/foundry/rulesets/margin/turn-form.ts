import { hasHands } from "../../../rules/core/creatures/body-plans.ts";
import { isSpread } from "../../../rules/core/ground/distance.ts";
import { actionPowerOf } from "../../../rules/core/magic/powers.ts";
import { areFoes, fighterOf, footingOf, isPresent } from "../../../rules/core/scene.ts";
import type { Action, ActionOf, Answer, Declaration } from "../../../rules/margin/answers.ts";
import { inReach, isStanding } from "../../../rules/margin/battlefield.ts";
import { checkDeclaration } from "../../../rules/margin/declarations.ts";
import { asDeclaration, checkExtra, NEVER_EXTRA, withFreshLegs } from "../../../rules/margin/extra-action.ts";
import { isAiling } from "../../../rules/margin/fighter.ts";
import { furtherAttacks } from "../../../rules/margin/further-attacks.ts";
import { inStock, portables } from "../../../rules/margin/hands.ts";
import { planCharge } from "../../../rules/margin/moves.ts";
import { isMissile } from "../../../rules/margin/shots.ts";
import { checkAction, movesTo } from "../../../rules/margin/turn-actions.ts";
import type { Margin } from "../../../rules/margin/types.ts";
import type { Ask, Option } from "../../views/ask.ts";
import type { Form } from "../../views/form.ts";
import { askVia, nearestFirst } from "../../views/ground.ts";
import { glyph } from "../../lib/system.ts";
import { t } from "../../lib/words.ts";
import { fighterOptions, wordOptions } from "../../views/options.ts";
import type { ViewContext } from "../../views/view.ts";
import { furtherField } from "./draft.ts";
import { askModifier, askOptional, askWeapon, optionsFor } from "./fields.ts";
import { likelyDefence, parriers, whyNot } from "./likely.ts";
import { askMove, withCourse } from "./move-fields.ts";
import { newOutlook, outlookOf, type Outlook } from "./odds.ts";
import { AFTER_TURNING, extraOpening, openingOf, type Opening } from "./opening.ts";
import { askUsing, castable, usable } from "./use-fields.ts";
import { weaponName } from "./words.ts";

type Kind = Action["action"];

const KINDS: readonly Kind[] = [
  "attack",
  "dodge",
  "parry",
  "move",
  "cast",
  "use",
  "grab",
  "stow",
  "treat",
  "wait",
  "other",
  "surrender",
];

const BY_HAND: readonly Kind[] = ["parry", "grab", "treat"];

const ICONS: Record<Kind, string> = {
  attack: glyph("crossed-swords"),
  dodge: glyph("dodging"),
  parry: glyph("shield"),
  move: glyph("run"),
  cast: glyph("magic-swirl"),
  use: glyph("health-potion"),
  grab: glyph("grab"),
  stow: glyph("swap-bag"),
  treat: glyph("bandage-roll"),
  wait: glyph("hourglass"),
  other: glyph("quill-ink"),
  surrender: glyph("flying-flag"),
};

/**
 * One of the two actions being written. The names of its fields end in its number, except that the target of the
 * first attack is `target` in either.
 */
class Slot {
  readonly #context: ViewContext<Margin>;
  readonly #id: string;
  readonly #ask: Ask;
  readonly #opening: Opening;
  readonly #after: Action | null;
  readonly #uses: Outlook;

  constructor(
    context: ViewContext<Margin>,
    id: string,
    ask: Ask,
    opening: Opening,
    after: Action | null,
    uses: Outlook,
  ) {
    this.#context = context;
    this.#id = id;
    this.#ask = ask;
    this.#opening = opening;
    this.#after = after;
    this.#uses = uses;
  }

  #field(name: string): string {
    return `${name}${this.#after ? 2 : 1}`;
  }

  /** What an action of this kind could name, or null if it names nothing. */
  #subjects(kind: Kind): Option[] | null {
    const [context, id, after] = [this.#context, this.#id, this.#after];
    const { scene } = context;
    const fighter = fighterOf(scene, id);
    const { weapon, shield } = fighter.items;
    if (!hasHands(fighter) && BY_HAND.includes(kind)) return [];
    switch (kind) {
      case "attack":
        return fighterOptions(context, (other) => isPresent(scene, other) && areFoes(scene, id, other)).map((foe) =>
          isStanding(scene, foe.value) ? foe : { ...foe, label: t("form.downed", { name: foe.label }) },
        );
      case "parry":
        return optionsFor(context, id, [...shield, ...weapon.filter(({ stats }) => stats.kind === "melee")]);
      case "cast":
        return optionsFor(context, id, castable(fighter));
      case "use":
        return optionsFor(context, id, usable(fighter));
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
  askKind(likely: Kind, barred: readonly Kind[] = []): Kind {
    const kinds = KINDS.filter((kind) => !barred.includes(kind) && this.#subjects(kind)?.length !== 0);
    const options = wordOptions("margin.action", kinds).map((option) => ({ ...option, icon: ICONS[option.value] }));
    const label = t(barred.length > 0 ? "margin.form.extraAction" : `margin.form.${this.#field("action")}`);
    const name = this.#after && this.#opening.turned ? AFTER_TURNING : this.#field("action");
    return this.#ask.namedChips(name, label, options, kinds.includes(likely) ? likely : "wait") ?? "wait";
  }

  askAction(kind: Kind): Action {
    const [context, id, ask, after] = [this.#context, this.#id, this.#ask, this.#after];
    const { scene } = context;
    // `askKind` offers only the kinds that have a subject.
    const subject = (label: string, likely?: string | null): string =>
      ask.select(this.#field(kind), label, this.#subjects(kind) ?? [], likely) ?? "";
    switch (kind) {
      case "attack":
        return this.#askAttack();
      case "parry":
        return { action: kind, item: subject(t("margin.form.parryWith"), parriers(scene, id)[0]) };
      case "grab":
      case "stow":
        return { action: kind, item: subject(t("form.item")) };
      case "treat": {
        const patients = nearestFirst(context, id, this.#subjects(kind) ?? [], (other) =>
          inReach(scene, id, other) ? null : { reason: "tooFar" },
        );
        const friend = patients.find(({ value }) => value === context.target || !areFoes(scene, id, value));
        return {
          action: kind,
          target: ask.select(this.#field(kind), t("form.target"), patients, friend?.value) ?? "",
        };
      }
      case "cast":
      case "use": {
        const item = subject(t(kind === "cast" ? "form.spell" : "form.item"));
        return askUsing(context, ask, id, { slot: after ? 2 : 1, item }, this.#uses);
      }
      case "move":
        return askMove(context, id, ask, after, after ? "rise" : this.#opening.move, this.#opening.foe);
      case "other":
        return this.#askOther();
      default:
        return { action: kind };
    }
  }

  #askAttack(): ActionOf<"attack"> {
    const [context, id, ask, after] = [this.#context, this.#id, this.#ask, this.#after];
    const { scene } = context;
    const { weapon: weapons } = fighterOf(scene, id).items;
    const drawn = after?.action === "grab" ? weapons.find((each) => each.id === after.item)?.id : undefined;
    const before = after?.action === "attack" ? after : undefined;
    const likely = before ? before.weapon : (drawn ?? this.#opening.weapon);
    const foes = nearestFirst(context, id, this.#subjects("attack") ?? [], (foe) => whyNot(scene, id, foe, likely));
    const target =
      ask.select(before ? "target2" : "target", t("form.target"), foes, before?.target ?? this.#opening.foe) ?? "";
    const weapon = askWeapon(context, ask, this.#field("weapon"), id, likely);
    const charges = isSpread(scene) && movesTo(after, "close") && !isMissile(fighterOf(scene, id), weapon);
    const via = charges ? askVia(context, ask, id, planCharge(scene, id, target)) : {};
    const attack = { action: "attack", target, weapon, offHand: null, ...via } as const;
    const seconds = optionsFor(
      context,
      id,
      weapons.filter((each) => !checkAction(scene, id, { ...attack, offHand: each.id }, after)),
    );
    if (seconds.length === 0) return attack;
    const [label, none] = [t("margin.form.offHand"), t("margin.form.nothing")];
    return { ...attack, offHand: askOptional(ask, this.#field("offHand"), label, none, seconds, before?.offHand) };
  }

  #askOther(): ActionOf<"other"> {
    const [context, id, ask] = [this.#context, this.#id, this.#ask];
    const fighter = fighterOf(context.scene, id);
    const gear = optionsFor(
      context,
      id,
      fighter.items.gear.filter((each) => inStock(each) && !actionPowerOf(fighter, each.id)),
    );
    const text = ask.text(this.#field("text"), t("form.note"));
    const item =
      gear.length > 0
        ? askOptional(ask, this.#field("using"), t("margin.form.using"), t("margin.form.nothing"), gear)
        : null;
    return { action: "other", text, item };
  }
}

/** Adds the targets of a creature's further attacks, which follow the first unless they are picked. */
function withFurther(context: ViewContext<Margin>, id: string, ask: Ask, action: Action): Action {
  if (action.action !== "attack") return action;
  const { scene } = context;
  const attacks = furtherAttacks(fighterOf(scene, id), action);
  if (attacks.length === 0) return action;
  const isOpen = (foe: string): boolean => foe === action.target || (isStanding(scene, foe) && areFoes(scene, id, foe));
  const foes = fighterOptions(context, isOpen);
  const further = attacks.map(({ target, weapon }, place) => {
    if (foes.length < 2) return target;
    const label = t("margin.form.further", { number: place + 2, weapon: weaponName(context, id, weapon) });
    const options = nearestFirst(context, id, foes, (foe) => whyNot(scene, id, foe, weapon));
    return ask.select(furtherField(place), label, options, target) ?? target;
  });
  return { ...action, further };
}

function likelySecond({ scene }: ViewContext<Margin>, id: string, opening: Opening, first: Action): Kind {
  if (footingOf(scene, id).helpless) return "wait";
  if (first.action === "move" && opening.second) return opening.second;
  const readied = first.action === "grab" || (first.action === "move" && first.to === "close");
  if (readied) return "attack";
  return first.action === "dodge" ? "dodge" : likelyDefence(scene, id);
}

function askActions(
  context: ViewContext<Margin>,
  id: string,
  ask: Ask,
  uses: Outlook,
): Pick<Declaration, "actions" | "precise"> {
  const opening = openingOf(context, id, ask);
  const leading = new Slot(context, id, ask, opening, null, uses);
  const first = withFurther(context, id, ask, leading.askAction(leading.askKind(opening.first)));
  if (first.action === "treat") return { actions: [first, first], precise: false };
  const closing = new Slot(context, id, ask, opening, first, uses);
  const kind = closing.askKind(likelySecond(context, id, opening, first));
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
  const second = closing.askAction(kind);
  return {
    actions: [first, first.action === "attack" ? second : withFurther(context, id, ask, second)],
    precise: false,
  };
}

export function declarationForm(context: ViewContext<Margin>, id: string, ask: Ask): Form<Answer> {
  const uses = newOutlook();
  const declaration = {
    ...askActions(context, id, ask, uses),
    modifier: ask.modifier(),
    defenceModifier: askModifier(ask, "defenceModifier"),
  };
  const form: Form<Answer> = {
    sentence: t("margin.ask.declare", { round: context.scene.fight.round }),
    choices: [{ label: t("margin.form.seal"), answer: { type: "declare", declaration } }],
  };
  if (checkDeclaration(context.scene, id, declaration)) return form;
  return withCourse(context.scene, id, declaration, { ...form, ...outlookOf(context, id, declaration, uses) });
}

export function extraActionForm(context: ViewContext<Margin>, id: string, ask: Ask): Form<Answer> {
  const [uses, opening] = [newOutlook(), extraOpening(context, id)];
  const slot = new Slot(context, id, ask, opening, null, uses);
  const action = slot.askAction(slot.askKind(opening.first, NEVER_EXTRA));
  const modifier = ask.modifier();
  const form: Form<Answer> = {
    sentence: t("margin.ask.extra"),
    choices: [
      {
        label: t(action.action === "attack" ? "form.rollAttack" : "form.doIt"),
        answer: { type: "extra", action, modifier },
      },
    ],
  };
  if (checkExtra(context.scene, id, action)) return form;
  const declaration = asDeclaration(action, modifier);
  return withCourse(withFreshLegs(context.scene, id), id, declaration, {
    ...form,
    ...outlookOf(context, id, declaration, uses),
  });
}

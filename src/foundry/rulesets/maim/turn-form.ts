import { bodyOf, isSpread } from "../../../rules/core/ground/distance.ts";
import { fighterOf, footingOf } from "../../../rules/core/scene.ts";
import type { Action, Answer, TurnAction, TurnActionOf } from "../../../rules/maim/answers.ts";
import { spendsMove } from "../../../rules/maim/approach.ts";
import { bandBetween, foesOf, isAloft, shiftBand } from "../../../rules/maim/battlefield.ts";
import { bleedingParts, couldClampSelf } from "../../../rules/maim/bleeding.ts";
import { costNow, costOf } from "../../../rules/maim/economy.ts";
import { spareFeet } from "../../../rules/maim/footwork.ts";
import { shieldHeld, weaponsHeld } from "../../../rules/maim/hands.ts";
import { wouldFlee } from "../../../rules/maim/movement.ts";
import { exhaustionOdds } from "../../../rules/maim/odds.ts";
import { endsInBleeding, leavesOnlyMove } from "../../../rules/maim/round.ts";
import { attacksAfterNext, canAttack, furtherAttacks } from "../../../rules/maim/several-attacks.ts";
import type { Turn } from "../../../rules/maim/state.ts";
import { checkTurnAction, legalTurnActions } from "../../../rules/maim/turn-actions.ts";
import type { Maim, Scene } from "../../../rules/maim/types.ts";
import { weaponOf } from "../../../rules/maim/weapons.ts";
import type { Ask } from "../../views/ask.ts";
import type { Choice, Form } from "../../views/form.ts";
import { counted, list, t } from "../../lib/words.ts";
import { feetText } from "../../views/ground.ts";
import { chanceText } from "../../views/in-words.ts";
import { partWord } from "../../views/names.ts";
import { fighterOptions, itemOptions, wordOptions } from "../../views/options.ts";
import type { ViewContext } from "../../views/view.ts";
import { applicable } from "../../views/wording.ts";
import { draftAttack, likelyFoe, type Drafted } from "./attack-form.ts";
import { woundKey } from "./draft.ts";
import { approachRemarks, canWalk, draftWalk } from "./ground-form.ts";
import { askOffScript, draftUsing, itemsFor } from "./use-form.ts";

export const END_TURN: Answer = { type: "turn", deed: { action: "end" }, last: true };

const ACTIONS: readonly Action[] = [
  "attack",
  "advance",
  "retreat",
  "move",
  "rise",
  "draw",
  "drop",
  "reload",
  "clamp",
  "release",
  "tourniquet",
  "cast",
  "item",
  "other",
  "surrender",
  "end",
];

/** Such as "1 action and 1 move". */
export function leftText(scene: Scene, turn: Turn): string {
  const { actions, moves } = turn;
  const feet = spareFeet(scene, turn);
  const left = applicable(
    actions > 0 && counted("maim.actions", actions),
    furtherAttacks(turn) > 0 && counted("maim.furtherAttacks", furtherAttacks(turn)),
    moves > 0 && t("maim.move"),
    feet > 0 && feetText(scene, feet),
  );
  return left.length > 0 ? list(left) : t("maim.nothingLeft");
}

/** What can be done now to those whom this user can see. */
function openActions(context: ViewContext<Maim>, turn: Turn): TurnAction[] {
  return legalTurnActions(context.scene, turn).filter(
    (deed) => !("target" in deed) || deed.target === null || context.visible(deed.target),
  );
}

function isOffered(context: ViewContext<Maim>, turn: Turn, ask: Ask, open: TurnAction[], action: Action): boolean {
  switch (action) {
    // An attack that is out of range is still offered, so that its form can say so.
    case "attack":
      return canAttack(turn) && likelyFoe(context, turn) !== undefined;
    case "cast":
    case "item":
      return turn.actions > 0 && itemsFor(fighterOf(context.scene, turn.fighter), ask, action).length > 0;
    case "other":
      return turn.actions > 0;
    // On the map there may be a spot to go to, though no listed destination will do.
    case "move":
      if (!bodyOf(context.scene, turn.fighter)) return open.some((deed) => deed.action === action);
      return footingOf(context.scene, turn.fighter).heldBy === null && canWalk(context.scene, turn);
    default:
      return open.some((deed) => deed.action === action);
  }
}

function likelyAction(context: ViewContext<Maim>, turn: Turn, open: TurnAction[]): Action {
  const { fighter } = turn;
  const foe = likelyFoe(context, turn);
  const unarmed = weaponsHeld(fighterOf(context.scene, fighter)).length === 0;
  const sensible = open.filter((deed) => {
    if ("dash" in deed && deed.dash) return false;
    if (deed.action === "clamp") return deed.target === fighter;
    if (deed.action === "draw") return unarmed && weaponOf(fighterOf(context.scene, fighter), deed.item) !== null;
    return !("target" in deed) || deed.target === foe;
  });
  const wanted: Action[] = canAttack(turn)
    ? ["clamp", "draw", "rise", "reload", "attack", "advance"]
    : ["clamp", "rise"];
  return wanted.find((action) => sensible.some((deed) => deed.action === action)) ?? "end";
}

function draftMove(
  context: ViewContext<Maim>,
  turn: Turn,
  ask: Ask,
  walk: TurnActionOf<"advance" | "retreat">,
): Drafted<TurnAction> {
  const { scene } = context;
  const id = turn.fighter;
  const flies = isAloft(scene, id);
  const dash =
    !checkTurnAction(scene, turn, { ...walk, dash: true }) &&
    ask.toggle("dash", t(flies ? "maim.form.fly" : "maim.form.dash"));
  const deed = { ...walk, dash };
  const steps = (dash ? 2 : 1) * (deed.action === "advance" ? -1 : 1);
  const foes = deed.action === "advance" ? [deed.target] : foesOf(scene, id).filter((foe) => context.visible(foe));
  const flees = deed.action === "retreat" && wouldFlee(scene, id, deed);
  const change = (foe: string): string => {
    const band = bandBetween(scene, id, foe);
    const [from, to] = [t(`maim.band.${band}`), t(`maim.band.${shiftBand(band, steps)}`)];
    return t("maim.note.band", { name: context.name(foe), from, to });
  };
  return {
    deed,
    sentence: t(`maim.ask.${deed.action}`),
    notes: applicable(
      ...(flees ? [] : foes.map(change)),
      dash && !flies && t("maim.note.dash", { chance: chanceText(context, exhaustionOdds(1)) }),
    ),
    warnings: applicable(flees && t("maim.note.flees")),
  };
}

/** Picks among the legal actions of one kind, by the item or the wound that each is for. */
function pickAction(context: ViewContext<Maim>, id: string, ask: Ask, deeds: TurnAction[]): TurnAction | undefined {
  const items = deeds.filter((deed) => "item" in deed);
  if (items.length > 0) {
    const ids = items.map(({ item }) => item);
    const chosen = ask.select("item", t("form.item"), itemOptions(context, id, ids));
    return items.find(({ item }) => item === chosen);
  }
  const wounds = deeds
    .filter((deed) => "part" in deed)
    .map((deed) => ({
      deed,
      value: woundKey(deed),
      label: t("maim.form.wound", { name: context.name(deed.target), part: partWord(context, deed.target, deed.part) }),
    }));
  const own = wounds.find(({ deed }) => deed.target === id);
  const chosen = ask.select("wound", t("maim.form.bleed"), wounds, own?.value);
  return wounds.find(({ value }) => value === chosen)?.deed ?? deeds[0];
}

function draftAction(
  context: ViewContext<Maim>,
  turn: Turn,
  ask: Ask,
  action: Action,
  open: TurnAction[],
): Drafted<TurnAction | null> | null {
  const id = turn.fighter;
  if (action === "attack") return draftAttack(context, turn, ask);
  if (action === "move" || (isSpread(context.scene) && (action === "advance" || action === "retreat")))
    return draftWalk(context, turn, ask, action, likelyFoe(context, turn));
  if (action === "retreat") return draftMove(context, turn, ask, { action, dash: false });
  if (action === "advance") {
    const foes = fighterOptions(context, (foe) => open.some((deed) => deed.action === action && deed.target === foe));
    const target = ask.select("target", t("form.target"), foes, likelyFoe(context, turn));
    return target === null ? null : draftMove(context, turn, ask, { action, target, dash: false });
  }
  if (action === "item" || action === "cast") return draftUsing(context, id, ask, action);
  if (action === "other") return { deed: { action, ...askOffScript(context, id, ask) }, sentence: t("maim.ask.other") };
  const deeds = open.filter((deed) => deed.action === action);
  const deed = pickAction(context, id, ask, deeds);
  return deed ? { deed, sentence: t(`maim.ask.${action}`), ...approachRemarks(context, turn, deed) } : null;
}

function attacksAfter(scene: Scene, turn: Turn, deed: TurnAction | null): number {
  return deed?.action === "attack" ? attacksAfterNext(fighterOf(scene, turn.fighter), turn) : 0;
}

/** Most turns are one action and no move, so the first button gives up the move, unless a bleed is left to clamp. */
function choicesFor({ scene }: ViewContext<Maim>, turn: Turn, deed: TurnAction | null): Choice<Answer>[] {
  const end = { label: t("maim.form.endTurn"), answer: END_TURN };
  // Until a spot is picked there is no button, so that Enter can't end the turn by mistake.
  if (!deed) return [];
  if (deed.action === "end") return [end];
  const more = attacksAfter(scene, turn, deed);
  const single = t(deed.action === "attack" ? "form.rollAttack" : "form.doIt");
  const label = more > 0 ? t("maim.form.rollAttacks", { count: more + 1 }) : single;
  const goOn: Answer = { type: "turn", deed, last: false, ...(more > 0 ? { all: true } : {}) };
  const oneByOne: Choice<Answer>[] =
    more > 0
      ? [
          {
            label: t("maim.form.oneAttack"),
            hint: t("maim.form.oneAttackHint"),
            answer: { type: "turn", deed, last: false },
          },
        ]
      : [];
  if (!leavesOnlyMove(scene, turn, deed)) return [{ label, answer: goOn }, ...oneByOne, end];
  return [
    { label, hint: t("maim.form.andEnd"), answer: { ...goOn, last: true } },
    { label: t(more > 0 ? "maim.form.allThenMove" : "maim.form.thenMove"), answer: goOn },
    ...oneByOne,
    end,
  ];
}

export function turnForm(context: ViewContext<Maim>, turn: Turn, ask: Ask): Form<Answer> {
  const { scene } = context;
  const fighter = fighterOf(scene, turn.fighter);
  const open = openActions(context, turn);
  const offered = wordOptions(
    "maim.action",
    ACTIONS.filter((action) => isOffered(context, turn, ask, open, action)),
  ).map((option) => ({ ...option, hint: t(`maim.cost.${costNow(scene, turn, option.value)}`) }));
  const action = ask.chips("action", t("form.action"), offered, likelyAction(context, turn, open)) ?? "end";
  const { deed, sentence, ...outlook } = draftAction(context, turn, ask, action, open) ?? {
    deed: { action: "end" },
    sentence: t("maim.ask.end"),
  };
  const bleeds = endsInBleeding(scene, turn)
    ? bleedingParts(fighter).map((part) => partWord(context, turn.fighter, part))
    : [];
  const moves = costOf(scene, action) === "move" || (deed !== null && spendsMove(scene, turn, deed));
  const barsBlock = scene.options.economy === "actionAndMove" && moves && shieldHeld(fighter) !== null;
  const needsHand = couldClampSelf(scene, turn.fighter) && !open.some((each) => each.action === "clamp");
  return {
    ...outlook,
    sentence: t(turn.extra ? "maim.ask.extraTurn" : "maim.ask.turn", { left: leftText(scene, turn), deed: sentence }),
    notes: applicable(...(outlook.notes ?? []), attacksAfter(scene, turn, deed) > 0 && t("maim.note.furtherAttacks")),
    warnings: applicable(
      ...(outlook.warnings ?? []),
      barsBlock && t("maim.note.barsBlock"),
      bleeds.length > 0 && t(needsHand ? "maim.note.bleedsNoHand" : "maim.note.bleeds", { parts: list(bleeds) }),
    ),
    choices: choicesFor(context, turn, deed),
  };
}

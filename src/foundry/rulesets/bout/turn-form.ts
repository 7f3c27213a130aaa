import { likelyAim, plainPlan } from "../../../rules/bout/aim.ts";
import type { Answer, TurnAction } from "../../../rules/bout/answers.ts";
import { attackFrom, targetsOf } from "../../../rules/bout/attacks.ts";
import { areFighting, isStanding } from "../../../rules/bout/battlefield.ts";
import { isBleeding } from "../../../rules/bout/fighter.ts";
import { holdsInitiative } from "../../../rules/bout/initiative.ts";
import { chanceToHarm } from "../../../rules/bout/odds.ts";
import { poolLeft, shortfall } from "../../../rules/bout/pools.ts";
import { reachCost } from "../../../rules/bout/reach.ts";
import { Attack } from "../../../rules/bout/state.ts";
import { drawable, forgone } from "../../../rules/bout/turn-actions.ts";
import { getReady, isFreeToHelp } from "../../../rules/bout/turn-tactics.ts";
import type { Bout, Scene } from "../../../rules/bout/types.ts";
import { areFoes, everyone, fighterOf, footingOf, isPresent } from "../../../rules/core/scene.ts";
import type { Ask, Option } from "../../views/ask.ts";
import { mapAnswers, type Form } from "../../views/form.ts";
import { list, t } from "../../lib/words.ts";
import { fighterOptions, itemOptions, wordOptions } from "../../views/options.ts";
import type { ViewContext } from "../../views/view.ts";
import { draftAttack, isFoiledByArmor } from "./attack-form.ts";

type Drafted = Omit<Form<TurnAction>, "sentence">;

export function turnForm(context: ViewContext<Bout>, id: string, ask: Ask): Form<Answer> {
  const { scene } = context;
  const reachable = targetsOf(scene, id);
  const targets = fighterOptions(context, (each) => reachable.includes(each));
  const patients = fighterOptions(context, (each) => isPresent(scene, each) && isBleeding(fighterOf(scene, each)));
  const weapons = drawable(scene, id).map((weapon) => weapon.id);
  const { prone, dropped } = footingOf(scene, id);
  const open = { attack: targets.length > 0, draw: weapons.length > 0, help: patients.length > 0, rise: prone };
  const actions = [
    ...(["attack", "rise", "draw", "help"] as const).filter((action) => open[action]),
    ...(["pass", "flee", "surrender", "other"] as const),
  ];
  const fighting = targets.some(({ value }) => isWorthAttacking(scene, id, value));
  const ready = getReady(scene, id);
  const better = ready?.action === "draw" ? ready.weapon : undefined;
  const friend = patients.find(({ value }) => !areFoes(scene, id, value))?.value;
  const idle = prone ? "rise" : dropped.length > 0 ? "draw" : friend && isFreeToHelp(scene, id) ? "help" : "pass";
  const likely = better ? "draw" : fighting ? "attack" : idle;
  const action = ask.chips("action", t("form.action"), wordOptions("bout.action", actions), likely) ?? "pass";

  const simply = (answer: TurnAction): Drafted => ({
    warnings: yielding(context, id, null),
    choices: [{ label: t("bout.form.confirm"), answer }],
  });
  const draft = (): Drafted => {
    switch (action) {
      case "attack":
        return attackMove(context, id, ask, targets);
      case "draw":
        return simply({
          action,
          weapon: ask.select("weapon", t("form.weapon"), itemOptions(context, id, weapons), better ?? dropped[0]) ?? "",
        });
      case "help":
        return simply({
          action,
          target:
            ask.select(
              "patient",
              t("form.target"),
              patients,
              patients.find(({ value }) => value === context.target)?.value ?? friend,
            ) ?? id,
        });
      case "other":
        return simply({ action, note: ask.text("note", t("bout.form.note")) });
      default:
        return simply({ action });
    }
  };
  const sentence = t("bout.ask.turn", { bout: scene.fight.state.bout });
  return mapAnswers({ sentence, ...draft() }, (move) => ({ type: "turn", move }));
}

function attackMove(context: ViewContext<Bout>, fighter: string, ask: Ask, targets: Option[]): Drafted {
  const { scene } = context;
  const ids = targets.map(({ value }) => value);
  const worthwhile = ids.filter((id) => isWorthAttacking(scene, fighter, id));
  const likely =
    ids.find((id) => id === context.target) ??
    worthwhile.find((id) => holdsInitiative(scene, fighter, id)) ??
    worthwhile[0];
  const target = ask.select("target", t("form.target"), targets, likely) ?? fighter;
  const dice = likelyDice(scene, fighter, target);
  const reserve = fighterOf(scene, fighter).pc
    ? 0
    : shortfall(scene, fighter, dice + reachCost(scene, fighter, target));
  const { stroke, zone } = likelyAim(scene, { fighter, target }, dice);
  const usual = { stroke, zone, dice, reserve };
  const form = draftAttack(context, ask, { fighter, target }, usual);
  return {
    ...form,
    warnings: [...form.warnings, ...yielding(context, fighter, target)],
    choices: form.choices.map((choice) => ({ ...choice, answer: { action: "attack", target, ...choice.answer } })),
  };
}

/** An attack that would need a player's reserve is theirs to choose, and is never the one filled in. */
function isWorthAttacking(scene: Scene, id: string, target: string): boolean {
  return isStanding(scene, target) && (!fighterOf(scene, id).pc || poolLeft(scene, id) > reachCost(scene, id, target));
}

/** Half the pool, unless it is about to refill and nobody else could make use of the opening. */
function usualDice(scene: Scene, id: string, target: string): number {
  const others = everyone(scene).some((foe) => foe !== target && areFighting(scene, id, foe));
  const dice = poolLeft(scene, id) - reachCost(scene, id, target);
  return Math.max(1, scene.fight.state.bout === 2 && !others ? dice : Math.ceil(dice / 2));
}

/** The chance of a wound that is worth being left with an empty pool. */
const WORTH_THE_POOL = 0.2;

/** The usual dice, unless armour would foil those and the whole pool has a real chance of getting through. */
function likelyDice(scene: Scene, fighter: string, target: string): number {
  const attackWith = (dice: number): Attack => {
    const aim = likelyAim(scene, { fighter, target }, dice);
    return attackFrom(scene, fighter, target, plainPlan(scene, fighter, target, aim, dice));
  };
  const [usual, all] = [
    usualDice(scene, fighter, target),
    poolLeft(scene, fighter) - reachCost(scene, fighter, target),
  ];
  const foiled = all > usual && isFoiledByArmor(scene, attackWith(usual));
  return foiled && chanceToHarm(scene, attackWith(all)) >= WORTH_THE_POOL ? all : usual;
}

function yielding(context: ViewContext<Bout>, id: string, target: string | null): string[] {
  const foes = forgone(context.scene, id, target).map((foe) => context.name(foe));
  return foes.length > 0 ? [t("bout.form.givesUp", { names: list(foes) })] : [];
}

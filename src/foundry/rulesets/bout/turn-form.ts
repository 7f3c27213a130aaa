import type { Answer, TurnAction } from "../../../rules/bout/answers.ts";
import { targetsOf } from "../../../rules/bout/attacks.ts";
import { areFighting } from "../../../rules/bout/battlefield.ts";
import { isBleeding } from "../../../rules/bout/fighter.ts";
import { foesToLash, furtherCount } from "../../../rules/bout/further-attacks.ts";
import { advance } from "../../../rules/bout/move-tactics.ts";
import { checkClosing, closingTrip, feetToMove, hasRun, moveTrip } from "../../../rules/bout/movement.ts";
import { diceLeft, poolLeft } from "../../../rules/bout/pools.ts";
import { foesToShoot, holdsMissile } from "../../../rules/bout/shots.ts";
import { drawable, forgone, mayRise } from "../../../rules/bout/turn-actions.ts";
import { chooseItem, isFreeToHelp } from "../../../rules/bout/turn-tactics.ts";
import type { Bout } from "../../../rules/bout/types.ts";
import { getReady } from "../../../rules/bout/weapon-tactics.ts";
import { hasHands } from "../../../rules/core/creatures/body-plans.ts";
import { bodyOf, placeOf } from "../../../rules/core/ground/distance.ts";
import { areFoes, fighterOf, footingOf, isPresent } from "../../../rules/core/scene.ts";
import type { Ask, Option } from "../../views/ask.ts";
import { mapAnswers, type Form } from "../../views/form.ts";
import { askDestination, askVia, feetText, nearestFirst, withTrip } from "../../views/ground.ts";
import { list, t } from "../../lib/words.ts";
import { fighterOptions, itemOptions, wordOptions } from "../../views/options.ts";
import type { ViewContext } from "../../views/view.ts";
import { lashOutMove, withFurther } from "./further-form.ts";
import { attackMove, isWorthAttacking, shotMove } from "./turn-attack-form.ts";
import { powersOffered, useMove } from "./use-form.ts";

export function turnForm(context: ViewContext<Bout>, id: string, ask: Ask): Form<Answer> {
  const { scene } = context;
  const closing = (test: (other: string) => boolean): Option[] =>
    nearestFirst(context, id, fighterOptions(context, test), (other) => checkClosing(scene, id, other));
  const attackable = targetsOf(scene, id);
  const targets = closing((each) => attackable.includes(each));
  const victims = furtherCount(scene, id) > 0 ? closing((each) => areFighting(scene, id, each)) : [];
  const canTend = hasHands(fighterOf(scene, id));
  const patients = closing((each) => canTend && isPresent(scene, each) && isBleeding(fighterOf(scene, each)));
  const weapons = drawable(scene, id).map((weapon) => weapon.id);
  const dropped = footingOf(scene, id).dropped.filter((weapon) => weapons.includes(weapon));
  const powers = powersOffered(context, id, ask);
  const open = {
    shoot: holdsMissile(scene, id) && diceLeft(scene, id) > 0,
    attack: targets.length > 0,
    lashOut: victims.length > 0,
    use: powers.length > 0,
    move: Boolean(bodyOf(scene, id) ?? placeOf(scene, id)) && feetToMove(scene, id) > 0,
    draw: weapons.length > 0,
    help: patients.length > 0,
    rise: mayRise(scene, id),
  };
  const actions = [
    ...(["shoot", "attack", "lashOut", "use", "move", "rise", "draw", "help"] as const).filter(
      (action) => open[action],
    ),
    ...(["pass", "flee", "surrender", "other"] as const),
  ];
  const hasShot = foesToShoot(scene, id).length > 0;
  const shooting = hasShot && (fighterOf(scene, id).pc ? poolLeft : diceLeft)(scene, id) > 0;
  const fighting = !hasShot && targets.some(({ value }) => isWorthAttacking(scene, id, value));
  const ready = getReady(scene, id);
  const better = ready?.action === "draw" ? ready.weapon : undefined;
  const friend = patients.find(({ value }) => !areFoes(scene, id, value) && !checkClosing(scene, id, value))?.value;
  const onward = fighting || hasShot ? undefined : advance(scene, id)?.to;
  const idle = (): TurnAction["action"] => {
    if (open.rise) return "rise";
    if (dropped.length > 0 && !hasRun(scene, id)) return "draw";
    if (chooseItem(scene, id)) return "use";
    if (foesToLash(scene, id).length > 0) return "lashOut";
    if (friend && isFreeToHelp(scene, id)) return "help";
    return onward ? "move" : "pass";
  };
  const likely = better ? "draw" : shooting ? "shoot" : fighting ? "attack" : idle();
  const action = ask.chips("action", t("form.action"), wordOptions("bout.action", actions), likely) ?? "pass";

  const sentence = t("bout.ask.turn", { bout: scene.fight.state.bout });
  const simply = (answer: TurnAction): Form<TurnAction> => ({
    sentence,
    choices: [{ label: t("form.doIt"), answer }],
  });
  const draft = (): Form<TurnAction> => {
    switch (action) {
      case "shoot":
        return withFurther(context, id, ask, shotMove(context, id, ask, sentence));
      case "attack":
        return withFurther(context, id, ask, attackMove(context, id, ask, targets, sentence));
      case "lashOut":
        return withFurther(context, id, ask, lashOutMove(context, id, ask, victims, sentence));
      case "use":
        return useMove(context, id, ask, powers, sentence);
      case "move": {
        const to = askDestination(context, ask, id, "to", onward);
        if (to) return withTrip(scene, simply({ action, to }), moveTrip(scene, id, to));
        const length = feetText(scene, feetToMove(scene, id));
        return { sentence, notes: [t("bout.form.pickSpot", { length })], choices: [] };
      }
      case "draw":
        return simply({
          action,
          weapon: ask.select("weapon", t("form.weapon"), itemOptions(context, id, weapons), better ?? dropped[0]) ?? "",
        });
      case "help": {
        const named = patients.find(({ value }) => value === context.target)?.value;
        const target = ask.select("patient", t("form.target"), patients, named ?? friend) ?? id;
        if (target === id) return simply({ action, target });
        const way = askVia(context, ask, id, closingTrip(scene, id, target));
        return withTrip(scene, simply({ action, target, ...way }), closingTrip(scene, id, target, way.via));
      }
      case "other":
        return simply({ action, note: ask.text("note", t("form.note")) });
      default:
        return simply({ action });
    }
  };
  const form = draft();
  const warnings = [...(form.warnings ?? []), ...yielding(context, id, form.choices[0]?.answer)];
  return mapAnswers({ ...form, warnings }, (move) => ({ type: "turn", move }));
}

function yielding(context: ViewContext<Bout>, id: string, move: TurnAction | undefined): string[] {
  if (!move) return [];
  const foes = forgone(context.scene, id, move.action === "attack" ? move.target : null).map((foe) =>
    context.name(foe),
  );
  return foes.length > 0 ? [t("bout.form.givesUp", { names: list(foes) })] : [];
}

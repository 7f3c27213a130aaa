import type { TurnAction } from "../../../rules/bout/answers.ts";
import { areFighting } from "../../../rules/bout/battlefield.ts";
import { foesToLash, furtherAttack, furtherCount } from "../../../rules/bout/further-attacks.ts";
import { closingTrip } from "../../../rules/bout/movement.ts";
import type { Attack } from "../../../rules/bout/state.ts";
import { flurryIn } from "../../../rules/bout/turn-actions.ts";
import type { Bout, Scene } from "../../../rules/bout/types.ts";
import { t } from "../../lib/words.ts";
import type { Ask, Draft, Option } from "../../views/ask.ts";
import { mapAnswers, type Form } from "../../views/form.ts";
import { askVia, withTrip } from "../../views/ground.ts";
import { fighterOptions, NONE } from "../../views/options.ts";
import type { ViewContext } from "../../views/view.ts";
import { attackBars } from "./odds.ts";
import { handText, weaponName } from "./words.ts";

type Attacking = Extract<TurnAction, { action: "attack" | "lashOut" }>;

/** The number in the turn of the first attack that `further` names a foe for. */
function firstNamed({ action }: Attacking): number {
  return action === "attack" ? 2 : 3;
}

/** The further attacks of a move, as they would be if every foe stayed up. */
function attacksIn(scene: Scene, id: string, move: TurnAction): Attack[] {
  const flurry = flurryIn(scene, id, move);
  return flurry?.targets.flatMap((foe, place) => furtherAttack(scene, flurry, flurry.next + place, foe) ?? []) ?? [];
}

/** With one foe standing there is nothing to ask. */
function askFurther(context: ViewContext<Bout>, id: string, ask: Ask, move: Attacking): Pick<Attacking, "further"> {
  const foes = fighterOptions(context, (each) => areFighting(context.scene, id, each));
  if (foes.length < 2) return {};
  const options = [{ value: NONE, label: t("form.sameFoe") }, ...foes];
  const further: string[] = [];
  for (let number = firstNamed(move); number <= furtherCount(context.scene, id) + 1; number++) {
    const chosen = ask.select(`further-${number}`, t("form.further", { number }), options);
    further.push(chosen === null || chosen === NONE ? (further.at(-1) ?? move.target) : chosen);
  }
  return further.every((foe) => foe === move.target) ? {} : { further };
}

export function furtherDraft(move: Attacking): Draft {
  return Object.fromEntries((move.further ?? []).map((foe, place) => [`further-${firstNamed(move) + place}`, foe]));
}

/** Adds a creature's further attacks to the form of its attack, so that one answer makes them all. */
export function withFurther(
  context: ViewContext<Bout>,
  id: string,
  ask: Ask,
  form: Form<TurnAction>,
): Form<TurnAction> {
  const { scene } = context;
  const move = form.choices[0]?.answer;
  if (furtherCount(scene, id) === 0 || (move?.action !== "attack" && move?.action !== "lashOut")) return form;
  const whole = { ...move, ...askFurther(context, id, ask, move) };
  const notes = attacksIn(scene, id, whole).map((attack) =>
    t("bout.form.furtherNote", {
      number: attack.further ?? 0,
      weapon: weaponName(context, id, attack.weapon),
      hand: handText(attack),
      target: context.name(attack.target),
    }),
  );
  return mapAnswers({ ...form, notes: [...(form.notes ?? []), ...notes] }, () => whole);
}

export function lashOutMove(
  context: ViewContext<Bout>,
  id: string,
  ask: Ask,
  foes: Option[],
  sentence: string,
): Form<TurnAction> {
  const { scene } = context;
  const likely = foes.find(({ value }) => value === context.target)?.value ?? foesToLash(scene, id)[0];
  const target = ask.select("target", t("form.target"), foes, likely) ?? id;
  const way = askVia(context, ask, id, closingTrip(scene, id, target));
  const answer = { action: "lashOut", target, ...way } as const;
  const [first] = attacksIn(scene, id, answer);
  const form = {
    sentence,
    notes: [t("bout.form.lashOut")],
    odds: first ? attackBars(context, first, false) : [],
    choices: [{ label: t("bout.action.lashOut"), answer }],
  };
  const trip = closingTrip(scene, id, target, way.via);
  return trip.shortfall ? form : withTrip(scene, form, trip);
}

import type { Rolling } from "../core/dice.ts";
import { emit, fighterOf, footingOf, openCard, setPresence } from "../core/scene.ts";
import type { Answer, Verdict } from "./answers.ts";
import { isGrappling } from "./battlefield.ts";
import { newPlay } from "./cards.ts";
import { check, effort } from "./checks.ts";
import { act, aftermath, playCurrent } from "./count.ts";
import { inflict } from "./effects.ts";
import { flourishBonus } from "./melee.ts";
import { rollMorale } from "./morale.ts";
import { rollLateInitiative } from "./round.ts";
import { plainContest } from "./rulings.ts";
import type { Play } from "./state.ts";
import type { Prompt, Scene } from "./types.ts";

export function* answer(scene: Scene, prompt: Prompt, given: Answer): Rolling {
  const { state } = scene.fight;
  const id = prompt.fighter;
  if (state.matters.shift()) {
    yield* settle(scene, prompt, given);
    return yield* aftermath(scene);
  }
  const { play } = footingOf(scene, id);
  if (play && given.type === "verdict") {
    yield* act(scene, id, play);
    yield* carryOut(scene, id, given);
    return yield* aftermath(scene);
  }
  if (state.exchange && given.type === "defend")
    state.exchange.defence = { defence: given.defence, modifier: given.modifier };
  else if (state.exchange && given.type === "grip") state.exchange.letGo = given.letGo;
  else if (play) amend(scene, id, play, given);
  if (given.type === "card") yield* rollLateInitiative(scene);
  yield* playCurrent(scene);
}

/** Changes a revealed card, or the terms on which it is played. */
function amend(scene: Scene, id: string, play: Play, given: Answer): void {
  if (given.type === "card") {
    footingOf(scene, id).play = newPlay(scene, given.card, play.count);
    scene.fight.state.exchange = null;
  } else if (given.type === "stakes") {
    play.stakes = given.stakes;
    if (!fighterOf(scene, id).pc) play.terms = "accepted";
  } else if (given.type === "accept") {
    play.terms = given.accepted ? "accepted" : "declined";
    if (given.accepted) return;
    openCard(scene);
    emit(scene, { type: "declined", fighter: id });
  }
}

function* settle(scene: Scene, prompt: Prompt, given: Answer): Rolling {
  const id = prompt.fighter;
  const { play } = footingOf(scene, id);
  if (given.type === "cost" && given.paid && play) {
    play.paid = true;
    emit(scene, { type: "cost", fighter: id, text: given.text });
  } else if (given.type === "nerve" && given.check) {
    yield* rollMorale(scene, [id], ["disarmed"]);
  } else if (given.type === "flourish" && prompt.kind === "flourish") {
    yield* inflict(scene, given.effect, prompt.target, id, flourishBonus(scene, id));
  } else if (given.type === "broken" && prompt.kind === "broken") {
    // Nobody can run from a grapple.
    for (const each of prompt.fighters)
      setPresence(scene, each, isGrappling(scene, each) ? "surrendered" : given.presence);
  }
}

function* carryOut(scene: Scene, id: string, { test, effect, on, text }: Verdict): Rolling {
  if (test.kind === "check" && !(yield* check(scene, effort(scene, id, "contest", test.skill, test)))) return;
  if (test.kind === "contest" && !(yield* plainContest(scene, { ...test, fighter: id }))) return;
  if (text) emit(scene, { type: "told", fighter: id, text });
  yield* inflict(scene, effect, on, id);
}

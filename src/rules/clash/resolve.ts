import type { Rolling } from "../core/dice.ts";
import { emit, fighterOf, footingOf, openCard, setPresence } from "../core/scene.ts";
import { settleVerdict } from "../core/verdict.ts";
import { aftermath } from "./aftermath.ts";
import type { Answer, Verdict } from "./answers.ts";
import { isGrappling } from "./battlefield.ts";
import { newPlay } from "./cards.ts";
import { check, effort } from "./checks.ts";
import { act, playCurrent } from "./count.ts";
import { inflict } from "./effects.ts";
import { MAGIC } from "./magic.ts";
import { flourish } from "./melee.ts";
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
  if (given.type === "card" && state.actingAgain !== id) yield* rollLateInitiative(scene);
  yield* playCurrent(scene);
}

/** Changes a revealed card, or the terms on which it is played. */
function amend(scene: Scene, id: string, play: Play, given: Answer): void {
  if (given.type === "card") {
    const paid = play.paid && scene.fight.state.actingAgain === id;
    footingOf(scene, id).play = { ...newPlay(scene, id, given.card, play.count), paid };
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
    yield* flourish(scene, id, given.effect, prompt.target);
  } else if (given.type === "broken" && prompt.kind === "broken") {
    // Nobody can run from a grapple.
    for (const each of prompt.fighters)
      setPresence(scene, each, isGrappling(scene, each) ? "surrendered" : given.presence);
  }
}

function* passes(scene: Scene, id: string, test: Verdict["test"]): Rolling<boolean> {
  if (test.kind === "check") return yield* check(scene, effort(scene, id, "contest", test.skill, test));
  return test.kind === "none" || (yield* plainContest(scene, { ...test, fighter: id }));
}

function* carryOut(scene: Scene, id: string, verdict: Verdict): Rolling {
  const { test, effect, text } = verdict;
  const passed = yield* passes(scene, id, test);
  if (passed && text) emit(scene, { type: "told", fighter: id, text });
  yield* settleVerdict(MAGIC, scene, id, verdict, passed, (on) => inflict(scene, effect, on, id));
}

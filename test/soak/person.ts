import { playsItself } from "../../src/foundry/fight/suggestion.ts";
import { TEMPERAMENTS } from "../../src/rules/core/tactics.ts";
import { drawLegal } from "./draw.ts";
import { isGm } from "./memory-store.ts";

function answerTo(room, { rules, scene }, prompt) {
  const legal = (answer) => !rules.checkAnswer(scene, prompt, answer) && !/flee|surrender/.test(JSON.stringify(answer));
  const drawn = room.random(3) === 0 ? drawLegal(15, legal, rules.schemas.answer, room, scene, prompt.fighter) : null;
  return drawn ?? rules.choose(scene, prompt, room.pick(TEMPERAMENTS), room.random);
}

/** Does the one thing that the fight is waiting for from this tab's user, as they see it. Null if there is none. */
export function act(room, tab) {
  const { fight, user } = tab;
  const me = { id: user, isGM: isGm(user) };
  const isMine = (open) =>
    fight.mayAnswer(me, open.prompt) &&
    !(me.isGM && (playsItself(fight, open) || fight.playersFor(open.prompt).length > 0));
  const { gmQuestion: question, prompts, stored } = fight;
  const handful = room.pick(fight.dicePrompts.filter(isMine))?.prompt.ask;
  if (handful) {
    const faces = room.random(5) > 0 ? handful.sides.map((sides) => 1 + room.random(sides)) : null;
    return tab.request({ type: "roll", prompt: handful.id, faces });
  }
  if (me.isGM && stored.fight.stage === "muster" && !fight.isHeldUp) return tab.request({ type: "begin" });
  if (me.isGM && question) {
    const death = { type: "death", fighter: question.fighter, confirmed: room.random(3) > 0 };
    return tab.request({ type: "common", ruling: question.kind === "death" ? death : { type: "end" } });
  }
  const absent = prompts.find(({ seal }) => seal && !tab.world.online.includes(seal.user));
  // The tracker offers the GM "Ask again" for someone who has left. They wait a while for them to come back first.
  if (me.isGM && stored.locked && absent)
    return room.random(8) > 0
      ? Promise.resolve()
      : tab.request({ type: "unseal", prompt: absent.id, hash: absent.seal.hash, why: "lost" });
  const mine = prompts.filter((open) => !open.seal && isMine(open));
  const answers = mine.map((open) => ({ open, answer: answerTo(room, fight, open.prompt) }));
  const asked = answers.find(({ open }) => !open.prompt.sealed);
  if (asked) return tab.request({ type: "answer", prompt: asked.open.id, answer: JSON.stringify(asked.answer) });
  if (answers.length > 0) return tab.sealer.seal(fight.id, answers.slice(room.random(answers.length)));
  const waits = fight.awaiting === "proceed" && (stored.held || tab.world.pace === Infinity);
  return me.isGM && waits ? tab.request({ type: "next" }) : null;
}

/** Seats someone at a tab, who plays on after a moment's thought for as long as `isPlaying`. */
export function seat(room, tab, isPlaying) {
  let busy = false;
  const think = () => {
    if (busy || !isPlaying()) return;
    busy = true;
    tab.clock.after(100 + room.random(1500), () => {
      const ready = isPlaying() && !tab.snapshots.where(({ pending }) => pending).length;
      const request = ready && act(room, tab);
      if (!request) return void (busy = false);
      void request.then(() => {
        busy = false;
        think();
      });
    });
  };
  tab.onLook = think;
}

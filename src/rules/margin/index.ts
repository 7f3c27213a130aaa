import { keepingFootings } from "../core/footings.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { everyone, footingOf } from "../core/scene.ts";
import { namesWhere } from "../core/values.ts";
import { Answer, FIGHT_CONDITIONS, Ruling } from "./answers.ts";
import { forget, isStanding, tidy } from "./battlefield.ts";
import { Event } from "./events.ts";
import { bleedsOf, isAiling, isAwake, isDying, isMaimed, isReeling, isUp } from "./fighter.ts";
import { FIGURES } from "./figures.ts";
import { allowance } from "./moves.ts";
import { checkAnswer, prompts } from "./prompts.ts";
import { revive, spare } from "./recovery.ts";
import { answer } from "./resolve.ts";
import { loadoutProblems } from "./hands.ts";
import { MAGIC } from "./magic.ts";
import { RIGHTS } from "./rights.ts";
import { order, reveal, skip } from "./round.ts";
import { checkRuling, rule } from "./rulings.ts";
import { greatestRange } from "./shots.ts";
import { newFooting, newState, State, type Footing } from "./state.ts";
import { choose, fate } from "./tactics.ts";
import { proceed } from "./turn.ts";
import type { Margin } from "./types.ts";

export const margin: Ruleset<Margin> = {
  ...FIGURES,
  schemas: { ...FIGURES.schemas, state: State, answer: Answer, ruling: Ruling, event: Event },
  newState,
  ...keepingFootings<Footing, Margin>(newFooting, forget),
  tidy,
  *begin(scene) {
    // Damage dealt while setting up belongs to no round.
    for (const id of everyone(scene)) footingOf(scene, id).hurt = 0;
  },
  prompts,
  checkAnswer,
  answer,
  reveal,
  proceed,
  midExchange: ({ fight: { state } }) => state.matters.length > 0,
  footwork: { turnPrompts: ["declare"], allowance, range: greatestRange },
  magic: MAGIC,
  rights: RIGHTS,
  checkRuling,
  rule,
  skip,
  spare,
  revive,
  choose,
  fate,
  order,
  loadoutProblems,
  able: isUp,
  ailing: isAiling,
  lastingStatuses(fighter) {
    const dying = isDying(fighter) || fighter.life === "doomed";
    return namesWhere({
      dying,
      unconscious: !dying && !isAwake(fighter),
      wounded: !dying && isUp(fighter) && fighter.stats.woundsLost > 0,
      reeling: !dying && isReeling(fighter),
      bleeding: bleedsOf(fighter) > 0,
      crippled: isMaimed(fighter),
    });
  },
  fightStatuses: (scene, id) =>
    isStanding(scene, id) ? FIGHT_CONDITIONS.filter((plight) => footingOf(scene, id)[plight]) : [],
};

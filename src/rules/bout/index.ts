import { keepingFootings } from "../core/footings.ts";
import { isAsleep } from "../core/magic/effects.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { namesWhere, without } from "../core/values.ts";
import { Answer, CONDITIONS, Ruling } from "./answers.ts";
import { isStanding, tidy } from "./battlefield.ts";
import { reveal } from "./bids.ts";
import { hasCondition } from "./effects.ts";
import { Event } from "./events.ts";
import { isBleeding, isUp, loadoutProblems } from "./fighter.ts";
import { FIGURES } from "./figures.ts";
import { footwork } from "./footwork.ts";
import { checkAnswer, prompts } from "./prompts.ts";
import { answer } from "./resolve.ts";
import { MAGIC } from "./magic.ts";
import { RIGHTS } from "./rights.ts";
import { order, proceed, skip } from "./round.ts";
import { checkRuling, rule } from "./rulings.ts";
import { newFooting, newState, State, type Footing } from "./state.ts";
import { choose, fate } from "./tactics.ts";
import type { Bout } from "./types.ts";
import { spare } from "./wounds.ts";

export const bout: Ruleset<Bout> = {
  ...FIGURES,
  schemas: { ...FIGURES.schemas, state: State, answer: Answer, ruling: Ruling, event: Event },
  newState,
  ...keepingFootings<Footing, Bout>(newFooting, ({ fight }, gone) => {
    for (const footing of Object.values(fight.state.footings)) {
      footing.withdrewFrom = without(footing.withdrewFrom, gone);
      if (footing.keptDownBy === gone) footing.keptDownBy = null;
    }
  }),
  tidy,
  // Nobody has bid yet, and that alone opens the bidding.
  *begin() {},
  prompts,
  checkAnswer,
  answer,
  reveal,
  proceed,
  midExchange: ({ fight: { state } }) => state.exchange !== null || state.offScript !== null,
  footwork,
  magic: MAGIC,
  rights: RIGHTS,
  checkRuling,
  rule,
  skip,
  spare,
  choose,
  fate,
  order,
  loadoutProblems,
  able: isUp,
  ailing: isBleeding,
  lastingStatuses(fighter) {
    if (fighter.life === "doomed") return ["dying"];
    if (!isUp(fighter)) return isBleeding(fighter) ? ["dying", "bleeding"] : ["unconscious"];
    return namesWhere({
      wounded: fighter.stats.wounds.length > 0,
      bleeding: isBleeding(fighter),
      unconscious: isAsleep(fighter),
    });
  },
  fightStatuses(scene, id) {
    return isStanding(scene, id) ? CONDITIONS.filter((condition) => hasCondition(scene, id, condition)) : [];
  },
};

import { keepingFootings } from "../core/footings.ts";
import { isAsleep } from "../core/magic/effects.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { fighterOf, footingOf } from "../core/scene.ts";
import { namesWhere } from "../core/values.ts";
import { Answer, Ruling } from "./answers.ts";
import { isGrappling, isStanding, tidy } from "./battlefield.ts";
import { proceed } from "./count.ts";
import { stabilise } from "./damage.ts";
import { Event } from "./events.ts";
import { forgetExtraActions } from "./extra-actions.ts";
import { isDying, isUp, loadoutProblems } from "./fighter.ts";
import { FIGURES } from "./figures.ts";
import { footwork } from "./footwork.ts";
import { musterGroups } from "./morale.ts";
import { checkAnswer, prompts } from "./prompts.ts";
import { answer } from "./resolve.ts";
import { MAGIC } from "./magic.ts";
import { RIGHTS } from "./rights.ts";
import { current, order, reveal, skip } from "./round.ts";
import { checkRuling, rule } from "./rulings.ts";
import { newFooting, newState, State, type Footing } from "./state.ts";
import { choose, fate } from "./tactics.ts";
import type { Clash } from "./types.ts";

export const clash: Ruleset<Clash> = {
  ...FIGURES,
  schemas: { ...FIGURES.schemas, state: State, answer: Answer, ruling: Ruling, event: Event },
  newState,
  ...keepingFootings<Footing, Clash>(newFooting, forgetExtraActions),
  tidy,
  *begin(scene) {
    musterGroups(scene, true);
  },
  prompts,
  checkAnswer,
  answer,
  reveal,
  proceed,
  midExchange: (scene) => {
    const { exchange, matters } = scene.fight.state;
    return exchange !== null || matters.length > 0 || current(scene)?.play.closed === true;
  },
  footwork,
  magic: MAGIC,
  rights: RIGHTS,
  checkRuling,
  rule,
  skip,
  spare: stabilise,
  revive(scene, id) {
    if (isDying(fighterOf(scene, id))) stabilise(scene, id);
  },
  choose,
  conductOf(prompt) {
    if (prompt.kind === "broken") return prompt.fighters;
    return prompt.kind === "nerve" || prompt.kind === "cost" ? [prompt.fighter] : [];
  },
  fate,
  order,
  loadoutProblems,
  able: isUp,
  ailing: isDying,
  lastingStatuses(fighter) {
    if (isDying(fighter) || fighter.life === "doomed") return ["dying"];
    if (!isUp(fighter)) return ["unconscious"];
    return namesWhere({ wounded: fighter.stats.wounds > 0, unconscious: isAsleep(fighter) });
  },
  fightStatuses(scene, id) {
    if (!isStanding(scene, id)) return [];
    const { prone, unaware, stuck, dropped } = footingOf(scene, id);
    return namesWhere({
      prone,
      unaware,
      grappled: isGrappling(scene, id),
      stuck: stuck.length > 0,
      disarmed: dropped.length > 0,
    });
  },
};

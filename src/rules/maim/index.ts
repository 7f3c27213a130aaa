import { keepingFootings } from "../core/footings.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { Answer, Ruling } from "./answers.ts";
import { isAiling, treat } from "./bleeding.ts";
import { Event } from "./events.ts";
import { isUp } from "./fighter.ts";
import { FIGURES } from "./figures.ts";
import { footwork } from "./footwork.ts";
import { order } from "./initiative.ts";
import { loadoutProblems } from "./hands.ts";
import { MAGIC } from "./magic.ts";
import { checkAnswer, midExchange, prompts } from "./prompts.ts";
import { answer } from "./resolve.ts";
import { RIGHTS } from "./rights.ts";
import { nextTurn, proceed, skip } from "./round.ts";
import { checkRuling, rule } from "./rulings.ts";
import { newFooting, newState, State, type Footing } from "./state.ts";
import { fightStatuses, lastingStatuses } from "./statuses.ts";
import { choose, fate } from "./tactics.ts";
import { forget, tidy } from "./tidy.ts";
import type { Maim } from "./types.ts";

export const maim: Ruleset<Maim> = {
  ...FIGURES,
  schemas: { ...FIGURES.schemas, state: State, answer: Answer, ruling: Ruling, event: Event },
  newState,
  ...keepingFootings<Footing, Maim>(newFooting, forget),
  tidy,
  begin: nextTurn,
  prompts,
  checkAnswer,
  answer,
  proceed,
  midExchange,
  footwork,
  magic: MAGIC,
  rights: RIGHTS,
  checkRuling,
  rule,
  skip,
  // Only fresh harm kills, so stopping the bleeding is enough.
  spare: (scene, id) => treat(scene, id, true),
  choose,
  fate,
  order,
  loadoutProblems,
  able: isUp,
  ailing: isAiling,
  lastingStatuses,
  fightStatuses,
};

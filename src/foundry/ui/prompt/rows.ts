import type { CommonRuling } from "../../../rules/core/fight.ts";
import { needsHelp } from "../../../rules/core/ground/stuck.ts";
import type { Prompt } from "../../../rules/core/ruleset.ts";
import type { BoundScene } from "../../fight/bound-scene.ts";
import { askReferee, NPC_SEED, sealAnswers } from "../../fight/connection.ts";
import type { LiveFight } from "../../fight/live.ts";
import type { OpenPrompt } from "../../fight/snapshot.ts";
import { isOnAutopilot, suggestion } from "../../fight/suggestion.ts";
import { BROWSER_VAULT } from "../../fight/vault.ts";
import { same } from "../../lib/diff.ts";
import { parseJson } from "../../lib/json.ts";
import { asExtra, explain, t } from "../../lib/words.ts";
import { activeView } from "../../rulesets/index.ts";
import { Ask, type Draft, type Field } from "../../views/ask.ts";
import { mapAnswers, type ButtonAction, type Form, type RuleLink } from "../../views/form.ts";
import type { Row } from "../forms/row.ts";
import { gmQuestionForm } from "./gm-questions.ts";

/** A move that seals an answer, which can be sent together with others. */
export interface SealAction extends ButtonAction {
  sealing: { combat: string; open: OpenPrompt; answer: unknown };
}

export function isSealAction(move: ButtonAction | undefined): move is SealAction {
  return move !== undefined && "sealing" in move;
}

export function rowKey(live: LiveFight, open: OpenPrompt): string {
  return `${live.combat.id}-${open.id}`;
}

export function gmQuestionRow(live: LiveFight): Row[] {
  const { gmQuestion: question, combat, bound, stored } = live;
  if (!question || !game.user.isGM) return [];
  const about =
    question.kind === "death" ? { name: bound.name(question.fighter), portrait: bound.portrait(question.fighter) } : {};
  const send = (ruling: CommonRuling): ButtonAction => ({
    make: () => askReferee(combat.id, { type: "common", ruling }),
  });
  const key = `${combat.id}-${stored.fight.beat}-${question.kind === "death" ? question.fighter : question.ending}`;
  return [{ key, ...about, build: () => mapAnswers(gmQuestionForm(bound, question), send) }];
}

/** The rule behind the question, and those behind the answer as drafted. */
function rulesFor({ kind }: Prompt, fields: Field[]): RuleLink[] {
  const { rules, sections } = activeView();
  const chosen = fields.filter((field) => field.kind === "chips" || field.kind === "namedChips");
  const headings = [sections.prompts[kind], ...chosen.map(({ value }) => sections.chips[String(value)])];
  return [...new Set(headings)].flatMap((heading) => (heading ? [{ chapter: rules.id, heading }] : []));
}

/**
 * A token that the GM has targeted says more than any tactics. A suggestion that was aimed at someone of the same side
 * is turned on that token, weapon and all. Any other is dropped, if the form has a use for that target.
 */
function turnedOnTarget(bound: BoundScene, prompt: Prompt, draft: Draft): Draft {
  const { target } = bound;
  if (!target) return draft;
  const { roster } = bound.scene.fight;
  const aimed = Object.keys(draft).filter((name) => roster[String(draft[name])]?.side === roster[target]?.side);
  if (aimed.length > 0) return { ...draft, ...Object.fromEntries(aimed.map((name) => [name, target])) };
  const ask = new Ask({});
  activeView().prompt(bound, prompt, ask);
  return ask.fields.some(({ value }) => value === target) ? {} : draft;
}

export function promptRow(live: LiveFight, open: OpenPrompt): Row {
  const view = activeView();
  const { bound, combat } = live;
  const { prompt, seal } = open;
  const about = { key: rowKey(live, open), name: bound.name(prompt.fighter), portrait: bound.portrait(prompt.fighter) };
  const plan = { bound, fighter: prompt.fighter };
  if (seal) {
    const fields = sealedFields(live, prompt, seal.hash);
    return { ...about, settled: true, plan: { ...plan, fields }, build: () => sealedForm(live, open, seal) };
  }

  const suggested =
    prompt.to === "owner" && !bound.scene.fighters[prompt.fighter]?.pc ? suggestion(live, open, NPC_SEED) : undefined;
  const toMove = (answer: unknown): ButtonAction | SealAction => {
    const refusal = view.rules.checkAnswer(bound.scene, prompt, answer);
    const objection = refusal ? explain(refusal, view.rules.id) : game.users.activeGM ? undefined : t("refusal.noGm");
    if (!prompt.sealed) {
      return {
        objection,
        make: () => askReferee(combat.id, { type: "answer", prompt: open.id, answer: JSON.stringify(answer) }),
      };
    }
    const sealing = { combat: combat.id, open, answer };
    return { objection, sealing, make: () => sealAnswers(combat.id, [sealing]) };
  };
  return {
    ...about,
    plan,
    ...(prompt.sealed ? { kind: `${combat.id}-${prompt.kind}-${bound.scene.fight.roster[prompt.fighter]?.side}` } : {}),
    prefill: suggested === undefined ? {} : turnedOnTarget(bound, prompt, view.draftOf(bound, prompt, suggested)),
    build(ask) {
      const form = view.prompt(bound, prompt, ask);
      form.choices.sort((a, b) => Number(same(b.answer, suggested)) - Number(same(a.answer, suggested)));
      const [likely] = form.choices;
      const gist = prompt.sealed && likely ? { gist: view.sealed(bound, prompt, likely.answer) } : {};
      const stuck = isOnAutopilot(live, prompt.fighter) && needsHelp(view.rules, bound.scene, prompt);
      const warnings = [...(stuck ? [t("ground.stuck", { name: about.name })] : []), ...(form.warnings ?? [])];
      return mapAnswers({ ...form, ...gist, warnings, rules: rulesFor(prompt, ask.fields) }, toMove);
    },
  };
}

/** Null unless it was sealed in this browser. */
function sealedAnswer(hash: string): unknown {
  return parseJson(activeView().rules.schemas.answer, BROWSER_VAULT.recall(hash)?.answer);
}

/** The fields that would give a sealed answer, so that its spot stays on its owner's map. */
function sealedFields({ bound }: LiveFight, prompt: Prompt, hash: string): Field[] {
  const [view, answer] = [activeView(), sealedAnswer(hash)];
  const fields: Field[] = [];
  if (answer === null || bound.scene.fight.ground.way !== "map") return fields;
  asExtra("mark a sealed spot", () => {
    const ask = new Ask(view.draftOf(bound, prompt, answer));
    view.prompt(bound, prompt, ask);
    fields.push(...ask.fields);
  });
  return fields;
}

function sealedForm(
  live: LiveFight,
  { id, prompt }: OpenPrompt,
  { hash, user }: { hash: string; user: string },
): Form<ButtonAction> {
  const view = activeView();
  const answer = sealedAnswer(hash);
  const unread =
    user === game.user.id
      ? t("prompt.sealedElsewhere")
      : t("prompt.sealedBy", { user: game.users.get(user)?.name ?? t("prompt.anotherUser") });
  const sentence = answer === null ? unread : t("prompt.sealed", { answer: view.sealed(live.bound, prompt, answer) });
  const change: ButtonAction = { make: () => askReferee(live.combat.id, { type: "unseal", prompt: id, hash }) };
  return { sentence, choices: live.stored.locked ? [] : [{ label: t("prompt.change"), answer: change }] };
}

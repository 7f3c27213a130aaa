import type { CommonRuling } from "../../rules/core/fight.ts";
import type { Prompt } from "../../rules/core/ruleset.ts";
import { parseJson } from "../data/json.ts";
import { same } from "../data/leaves.ts";
import type { LiveFight, OpenPrompt } from "../fight/live.ts";
import type { Field } from "../forms/ask.ts";
import { mapAnswers, type Form } from "../forms/form.ts";
import type { Move, Row } from "../forms/forms-window.ts";
import type { RuleLink } from "../manual/links.ts";
import { suggestion } from "../referee/autopilot.ts";
import { ask as askReferee } from "../referee/wire.ts";
import { activeView } from "../rulesets/index.ts";
import { explain, t } from "../words.ts";
import { callForm } from "./calls.ts";
import { sealAnswers } from "./sealing.ts";
import { recall } from "./vault.ts";

/** A move that seals an answer, which can be sent together with others. */
export interface SealMove extends Move {
  sealing: { combat: string; open: OpenPrompt; answer: unknown };
}

export function isSealMove(move: Move | undefined): move is SealMove {
  return move !== undefined && "sealing" in move;
}

export function rowKey(live: LiveFight, open: OpenPrompt): string {
  return `${live.combat.id}-${open.id}`;
}

export function callRow(live: LiveFight): Row[] {
  const { call, combat, stage, stored } = live;
  if (!call || !game.user.isGM) return [];
  const about = call.kind === "death" ? { name: stage.name(call.fighter), portrait: stage.portrait(call.fighter) } : {};
  const send = (ruling: CommonRuling): Move => ({ make: () => askReferee(combat.id, { type: "common", ruling }) });
  const key = `${combat.id}-${stored.fight.beat}-${call.kind === "death" ? call.fighter : call.ending}`;
  return [{ key, ...about, build: () => mapAnswers(callForm(stage, call), send) }];
}

/** The rule behind the question, and those behind the answer as drafted. */
function rulesFor({ kind }: Prompt, fields: Field[]): RuleLink[] {
  const { rules, sections } = activeView();
  const chosen = fields.filter((field) => field.kind === "chips" || field.kind === "namedChips");
  const headings = [sections.prompts[kind], ...chosen.map(({ value }) => sections.chips[String(value)])];
  return [...new Set(headings)].flatMap((heading) => (heading ? [{ chapter: rules.id, heading }] : []));
}

export function promptRow(live: LiveFight, open: OpenPrompt): Row {
  const view = activeView();
  const { stage, combat } = live;
  const { prompt, seal } = open;
  const about = { key: rowKey(live, open), name: stage.name(prompt.fighter), portrait: stage.portrait(prompt.fighter) };
  if (seal) return { ...about, settled: true, build: () => sealedForm(live, open, seal.hash) };

  const suggested =
    prompt.to === "owner" && !stage.scene.fighters[prompt.fighter]?.pc ? suggestion(live, open) : undefined;
  const toMove = (answer: unknown): Move | SealMove => {
    const refusal = view.rules.checkAnswer(stage.scene, prompt, answer);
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
    ...(prompt.sealed ? { kind: `${combat.id}-${prompt.kind}-${stage.scene.fight.roster[prompt.fighter]?.side}` } : {}),
    // A token that the GM has targeted says more than any tactics.
    ...(suggested === undefined || stage.target ? {} : { prefill: view.draftOf(stage, prompt, suggested) }),
    build(ask) {
      const form = view.prompt(stage, prompt, ask);
      form.choices.sort((a, b) => Number(same(b.answer, suggested)) - Number(same(a.answer, suggested)));
      const [likely] = form.choices;
      const gist = prompt.sealed && likely ? { gist: view.sealed(stage, prompt, likely.answer) } : {};
      return mapAnswers({ ...form, ...gist, rules: rulesFor(prompt, ask.fields) }, toMove);
    },
  };
}

function sealedForm(live: LiveFight, { id, prompt }: OpenPrompt, hash: string): Form<Move> {
  const view = activeView();
  const answer = parseJson(view.rules.schemas.answer, recall(hash)?.answer);
  const sentence =
    answer === null
      ? t("prompt.sealedElsewhere")
      : t("prompt.sealed", { answer: view.sealed(live.stage, prompt, answer) });
  const change: Move = { make: () => askReferee(live.combat.id, { type: "unseal", prompt: id, hash, lost: false }) };
  return { sentence, choices: live.stored.locked ? [] : [{ label: t("prompt.change"), answer: change }] };
}

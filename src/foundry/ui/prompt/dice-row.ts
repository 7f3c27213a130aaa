import { askReferee } from "../../fight/connection.ts";
import { notation } from "../../fight/dice-source.ts";
import type { LiveFight } from "../../fight/live.ts";
import type { DicePrompt } from "../../fight/snapshot.ts";
import { counted, t, warn } from "../../lib/words.ts";
import type { ButtonAction, Choice } from "../../views/form.ts";
import type { Row } from "../forms/row.ts";
import { askFaces } from "./dice-form.ts";

/** Asks for one handful of dice. A GM who stands in for a player can type what they call out, or have Foundry roll. */
export function diceRow({ bound, combat }: LiveFight, { fighter, ask: asked, step }: DicePrompt, key: string): Row {
  const { id: prompt, sides, purpose } = asked;
  const roller = game.users.get(asked.user);
  const isOwn = asked.user === game.user.id;
  const absence = game.users.activeGM ? undefined : t("refusal.noGm");
  const send = (faces: number[] | null) => () => askReferee(combat.id, { type: "roll", prompt, faces });
  const callOff = { make: () => askReferee(combat.id, { type: "callOff", prompt }) };
  const whose = roller?.active ? "ownDice.waitingFor" : "ownDice.away";
  return {
    key,
    name: bound.name(fighter),
    portrait: bound.portrait(fighter),
    build(ask) {
      const { faces, error } = askFaces(ask, sides);
      const missing = sides.length - faces.length;
      const remind = async (): Promise<void> => warn(counted("ownDice.missing", missing));
      const use = { objection: error ?? absence, make: missing > 0 ? remind : send(faces) };
      const choices: Choice<ButtonAction>[] = [
        { label: counted("ownDice.use", sides.length), answer: use },
        { label: t(isOwn ? "ownDice.forMe" : "ownDice.forThem"), answer: { objection: absence, make: send(null) } },
      ];
      if (!isOwn && faces.length === 0 && !error) choices.reverse();
      if (game.user.isGM && step.kind !== "reveal") choices.push({ label: t("ownDice.callOff"), answer: callOff });
      return {
        sentence: t(`ownDice.for.${purpose}`, { dice: notation(sides) }),
        notes: isOwn ? [] : [t(whose, { user: roller?.name ?? t("prompt.anotherUser") })],
        rules: [{ chapter: "playing", heading: "Your own dice" }],
        choices,
      };
    },
  };
}

import type { Power } from "../../../rules/core/fighter.ts";
import { actionPowerOf } from "../../../rules/core/magic/powers.ts";
import type { Aim, Outcome } from "../../../rules/core/magic/terms.ts";
import { checkStock } from "../../../rules/core/magic/uses.ts";
import { areFoes, fighterOf } from "../../../rules/core/scene.ts";
import type { BoundScene } from "../../fight/bound-scene.ts";
import { LiveFight } from "../../fight/live.ts";
import { actorsInReach, roleOf, ruleFor, sceneAround } from "../../fight/rulings.ts";
import { explain, t, warn } from "../../lib/words.ts";
import { knownAs } from "../../store/roles.ts";
import { isTemplate } from "../../store/stand-ins.ts";
import type { ButtonAction } from "../../views/form.ts";
import { aimDraft, askAim } from "../../views/uses.ts";
import { startCommand } from "../forms/command-window.ts";

/** The use of a spell, a potion or the like by someone who is not in a running fight. */

function isWelcome({ kind, amount }: Outcome): boolean {
  return kind === "modifier" ? amount > 0 : ["heal", "stanch", "cure", "extraAction", "getAway"].includes(kind);
}

function targetedIn(bound: BoundScene): string[] {
  return [...new Set([...game.user.targets].flatMap(({ actor }) => bound.idOf(actor) ?? []))];
}

/**
 * The aim that needs no asking, if there is one. With nobody targeted, a potion is for whoever holds it. A target may be
 * left over from the last fight, so a boon for a foe, or harm for a friend, is asked about.
 */
function plainAim(bound: BoundScene, id: string, { type, use }: Power): Aim | null {
  if (use.targets === "self") return { targets: [] };
  const [targets, helps] = [targetedIn(bound), use.success.every(isWelcome)];
  if (targets.length === 0) return type === "gear" && helps && use.targets === "one" ? { targets: [id] } : null;
  const fits = targets.length <= (use.targets === "one" ? 1 : use.most);
  return fits && targets.every((target) => areFoes(bound.scene, id, target) !== helps) ? { targets } : null;
}

export async function useOutsideFight(actor: Actor, item: string, modifier: number): Promise<void> {
  const around = (): ReturnType<typeof sceneAround> =>
    sceneAround(actor, () => actorsInReach().filter((other) => !isTemplate(other)));
  const useOn = ({ bound, id, live }: ReturnType<typeof sceneAround>, aim: Aim): ButtonAction => {
    // This browser can't write to someone else's actor, and only the referee may write to one who is fighting.
    const later = aim.targets.filter((target) => {
      const other = bound.roles.get(target)?.actor;
      return !live && other !== undefined && (!other.isOwner || LiveFight.combatOf(other) !== undefined);
    });
    const now = { ...aim, targets: aim.targets.filter((target) => !later.includes(target)) };
    return ruleFor(actor, { type: "common", ruling: { type: "use", fighter: id, item, aim: now, later, modifier } });
  };

  const first = around();
  const power = actionPowerOf(fighterOf(first.bound.scene, first.id), item);
  const refusal = checkStock(first.bound.scene, first.id, item);
  if (refusal || !power) return refusal ? warn(explain(refusal, first.bound.rules.id)) : undefined;
  const plain = plainAim(first.bound, first.id, power);
  if (plain) {
    const action = useOn(first, plain);
    if (action.objection) warn(action.objection);
    else await action.make();
    return;
  }
  const { name, portrait } = knownAs(roleOf(actor));
  const targeted = targetedIn(first.bound);
  startCommand(
    {
      key: `${actor.uuid}-${item}`,
      name,
      portrait,
      build(ask) {
        const present = around();
        const { bound, id } = present;
        const { aim, ...told } = askAim(bound, bound.rules.magic, ask, id, power, { modifier });
        const verb = power.type === "spell" ? "cast" : "use";
        return {
          ...told,
          sentence: t(`sheet.magic.onWhom.${verb}`, { source: power.name }),
          choices: [{ label: t(`sheet.magic.${verb}`), answer: useOn(present, aim) }],
        };
      },
    },
    targeted.length > 0 ? aimDraft(first.bound, { targets: targeted }) : {},
  );
}

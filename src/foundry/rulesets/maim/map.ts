import { everyone, footingOf } from "../../../rules/core/scene.ts";
import { closeFoes, isStanding } from "../../../rules/maim/battlefield.ts";
import type { Event } from "../../../rules/maim/events.ts";
import type { Scene } from "../../../rules/maim/types.ts";
import { t } from "../../lib/words.ts";
import type { Tone } from "../../views/form.ts";
import type { Caption, Tie } from "../../views/view.ts";

export function caption(event: Event): Caption | null {
  if (!("fighter" in event)) return null;
  const saying = (word: string, tone: Tone): Caption => ({
    fighter: event.fighter,
    text: t(`maim.caption.${word}`),
    tone,
  });
  switch (event.type) {
    case "blocked":
      return event.hp > 0 ? saying("blocked", "good") : saying("broken", "bad");
    case "armor":
      return event.left > 0 ? null : saying(event.damage > 0 ? "deflected" : "unhurt", "good");
    case "dodged":
      return event.left > 0 ? null : saying(event.parry ? "parried" : "dodged", "good");
    case "wounded":
      if (event.tier === "scratch") return saying("scratch", "even");
      // A part that was as bad already is only wounded again.
      if (event.tier === event.was || event.tier === "none" || event.tier === "flesh") return saying("wounded", "bad");
      if (event.tier === "bleeding" && event.bloodless) return saying("wounded", "bad");
      return saying(event.tier, event.tier === "bleeding" ? "bad" : "grave");
    case "bled":
      return saying("bleeding", "bad");
    case "severed":
    case "passedOut":
      return saying(event.type, "grave");
    case "tripped":
    case "grappled":
    case "controlled":
    case "dropped":
    case "weaponBroken":
    case "offGuard":
      return saying(event.type, "bad");
    case "riposte":
    case "brokeFree":
    case "wrested":
    case "healed":
    case "woke":
    case "extraAction":
      return saying(event.type, "good");
    default:
      return null;
  }
}

/** Those at Close are engaged. An attack or a use on a foe shows until its maker's next turn, or for as long as it waits on its target. */
export function ties(scene: Scene): Tie[] {
  const { exchange } = scene.fight.state;
  const standing = everyone(scene).filter((id) => isStanding(scene, id));
  return standing.flatMap((to) => {
    const close = closeFoes(scene, to).filter((from) => from < to && isStanding(scene, from));
    const attackers = footingOf(scene, to)
      .attacks.filter(({ by, round }) => isStanding(scene, by) && round === footingOf(scene, by).lastTurn)
      .map(({ by }) => by);
    for (const from of standing)
      if (footingOf(scene, from).aimedAt?.includes(to) && !attackers.includes(from)) attackers.push(from);
    if (exchange?.victim === to && !attackers.includes(exchange.attacker)) attackers.push(exchange.attacker);
    return [
      ...close.map((from): Tie => ({ from, to, kind: "engaged" })),
      ...attackers.map((from): Tie => ({ from, to, kind: "attacks" })),
    ];
  });
}

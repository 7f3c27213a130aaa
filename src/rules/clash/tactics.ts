import { hasHands } from "../core/creatures/body-plans.ts";
import { distance, isSpread } from "../core/ground/distance.ts";
import { areFoes, everyone, fighterOf, footingOf, isPresent } from "../core/scene.ts";
import type { Fate, Random, Temperament } from "../core/tactics.ts";
import { best } from "../core/values.ts";
import type { Answer, Card, CardOf } from "./answers.ts";
import { isGrappling, knownFoes, meleeWeapon, weaponsInHand } from "./battlefield.ts";
import { aimedAt, checkCard, GUARD, isAttack, otherTargets, PLAIN } from "./cards.ts";
import { armorClass, isDying, isMelee, isUp } from "./fighter.ts";
import { isRepeatable } from "./further-attacks.ts";
import {
  canGetTo,
  getInRange,
  keepDistance,
  lastResort,
  moving,
  shouldRunAt,
  spareToThrow,
  withinGrasp,
} from "./ground-tactics.ts";
import { getInRangeOfUse, useCard } from "./magic-tactics.ts";
import { shotEffort } from "./missiles.ts";
import { sunderFor } from "./stunt-tactics.ts";
import { safestDefence } from "./odds.ts";
import { rangeOfWeapon } from "./position.ts";
import { woundsToFall } from "./size.ts";
import { hasRun } from "./speed.ts";
import type { Fighter, Prompt, Scene, Weapon } from "./types.ts";

export function choose(scene: Scene, prompt: Prompt, temperament: Temperament, random: Random): Answer {
  const id = prompt.fighter;
  switch (prompt.kind) {
    case "card":
    case "recard": {
      const old = prompt.kind === "recard" && prompt.retarget ? footingOf(scene, id).play?.card : undefined;
      const card =
        old && isAttack(old) ? aimed(scene, id, old, temperament, random) : chooseCard(scene, id, temperament, random);
      // Those whom the old card named for its further attacks may have gone too.
      if (card && isRepeatable(card) && card.next) delete card.next;
      return { type: "card", card: card ?? GUARD };
    }
    case "defend": {
      const card = footingOf(scene, prompt.attacker).play?.card;
      const shot = shotEffort(scene, prompt.attacker, card?.action === "shoot" ? card.weapon : "", id);
      return { type: "defend", defence: safestDefence(scene, shot, id), modifier: 0 };
    }
    case "grip":
      return { type: "grip", letGo: true };
    case "accept":
      return { type: "accept", accepted: true };
    // The rest are the GM's, and are answered as the prompt suggests.
    case "stakes":
      return {
        type: "stakes",
        stakes: { skill: "", against: "", win: { effect: "nothing", text: "" }, lose: { effect: "hit", text: "" } },
      };
    case "verdict":
      return { type: "verdict", test: { kind: "none" }, effect: "nothing", on: id, text: "" };
    case "cost":
      return { type: "cost", paid: false, text: "" };
    case "nerve":
      return { type: "nerve", check: true };
    case "flourish":
      return { type: "flourish", effect: "hit" };
    case "broken":
      return { type: "broken", presence: "fled" };
  }
}

function chooseCard(scene: Scene, id: string, temperament: Temperament, random: Random): Card | null {
  const fighter = fighterOf(scene, id);
  const { engaged, prone } = footingOf(scene, id);
  const free = engaged.length === 0;
  const fleeing = temperament === "cautious" && wantsToRun(fighter) && !isGrappling(scene, id);
  const use = useCard(scene, id, fleeing);
  if (use) return use;
  if (fleeing) return { action: "flee", ...PLAIN };
  const spread = isSpread(scene);
  if (spread && hasRun(scene, id)) return null;
  if (temperament !== "reckless" && prone) return { action: "rise", ...PLAIN };
  const patient = temperament === "cautious" && free && hasHands(fighter) ? dyingAlly(scene, id) : undefined;
  if (patient) return { action: "help", target: patient, ...PLAIN };

  const bow = free ? weaponsInHand(scene, id).find(({ stats }) => stats.kind === "missile") : undefined;
  const shootWith = ({ id: weapon }: Weapon): Card | null =>
    aimed(scene, id, { action: "shoot", weapon, target: id, note: "", modifier: 0 }, temperament, random);
  if (bow && spread)
    return keepDistance(scene, id, temperament, random) ?? shootWith(bow) ?? getInRange(scene, id, rangeOfWeapon(bow));
  const thrown = spread && free ? spareToThrow(scene, id) : undefined;
  const shot = bow ? shootWith(bow) : thrown && shootWith(thrown);
  if (shot) return shot;
  const approach = free && getInRangeOfUse(scene, id);
  if (approach) return approach;
  const missile = spread && free && lastResort(scene, id);
  if (missile)
    return missile.equipped ? shootWith(missile) : { action: "item", item: missile.id, target: null, ...PLAIN };

  const weapon = meleeWeapon(scene, id)?.id ?? null;
  const rearming = weapon === null && temperament !== "reckless" ? rearm(scene, id) : undefined;
  if (rearming) return rearming;
  const blow = aimed(scene, id, { action: "melee", weapon, target: id, note: "", modifier: 0 }, temperament, random);
  if (blow?.action !== "melee") return null;
  const run =
    spread && shouldRunAt(scene, id, blow.target) && moving(scene, id, { kind: "toward", fighter: blow.target });
  return run || (temperament !== "reckless" && sunderFor(scene, id, blow)) || blow;
}

/** Whether they are hurt, and one more wound would fell them. */
function wantsToRun(fighter: Fighter): boolean {
  const { wounds } = fighter.stats;
  return wounds > 0 && wounds === woundsToFall(fighter) - 1 && !fighter.creature?.fearless;
}

function dyingAlly(scene: Scene, id: string): string | undefined {
  return everyone(scene).find(
    (other) =>
      isPresent(scene, other) &&
      !areFoes(scene, id, other) &&
      isDying(fighterOf(scene, other)) &&
      canGetTo(scene, id, other),
  );
}

/** Gets a melee weapon back in hand. Under attack that may be interrupted for ever, so every other round they punch. */
function rearm(scene: Scene, id: string): Card | undefined {
  const { dropped, stuck, engaged } = footingOf(scene, id);
  if (engaged.length > 0 && scene.fight.round % 2 === 0) return undefined;
  const spare = fighterOf(scene, id).items.weapon.filter((weapon) => !weapon.equipped && isMelee(weapon));
  const ways: Card[] = [
    ...dropped.map((weapon): Card => ({ action: "recover", weapon, ...PLAIN })),
    ...stuck.map((weapon): Card => ({ action: "free", weapon, ...PLAIN })),
    ...spare.map((weapon): Card => ({ action: "item", item: weapon.id, target: null, ...PLAIN })),
  ];
  return ways.find((card) => !checkCard(scene, id, card));
}

/** What each foot of distance takes off the appeal of a target. */
const FAR: Record<Temperament, number> = { reckless: 2, steady: 0.1, cautious: 0.1 };

/** The same attack on the best target for it, starting with those who are engaged. The reckless go for whoever is nearest, and shoot into any melee. */
function aimed(
  scene: Scene,
  id: string,
  card: CardOf<"melee" | "stunt" | "shoot">,
  temperament: Temperament,
  random: Random,
): CardOf<"melee" | "stunt" | "shoot"> | null {
  const { engaged } = footingOf(scene, id);
  const spread = isSpread(scene);
  const appeal = (target: string): number => {
    const foe = fighterOf(scene, target);
    const crowd = footingOf(scene, target).engaged.length;
    const near = spread ? -distance(scene, id, target) * FAR[temperament] : 0;
    if (temperament === "reckless") return near + random(10);
    return (
      near +
      (card.action === "shoot" ? -20 * crowd : Math.min(crowd, 2)) +
      (foe.stats.wounds * 6) / woundsToFall(foe) -
      armorClass(foe) +
      random(4)
    );
  };
  const known = knownFoes(scene, id);
  const pressing = otherTargets(
    scene,
    id,
    card,
    known.filter((foe) => engaged.includes(foe)),
  );
  const foes = pressing.length > 0 ? pressing : otherTargets(scene, id, card, known);
  const target = best(spread && card.action !== "shoot" ? withinGrasp(scene, id, foes) : foes, appeal);
  return target === undefined ? null : aimedAt(card, target);
}

export function fate(fighter: Fighter): Fate {
  if (!isUp(fighter)) return "down";
  return fighter.stats.wounds > 0 ? "hurt" : "unhurt";
}

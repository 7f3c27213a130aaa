import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { recovery as bout } from "../../src/rules/bout/downtime.ts";
import { recovery as clash } from "../../src/rules/clash/downtime.ts";
import { runWith } from "../../src/rules/core/dice.ts";
import { DAY, HOUR } from "../../src/rules/core/downtime-terms.ts";
import { spendDowntime } from "../../src/rules/core/downtime.ts";
import { setScene } from "../../src/rules/core/engine.ts";
import { fighterFrom } from "../../src/rules/core/from-actor.ts";
import { recovery as maim } from "../../src/rules/maim/downtime.ts";
import { recovery as margin } from "../../src/rules/margin/downtime.ts";
import { actorNamed } from "../rules/compendium.ts";

/** A patient, and a friend who is fit unless they are left out. Every die shows its highest face. */
function camp(recovery, hurt, { alone = false } = {}) {
  const { rules } = recovery;
  const make = (id, name) => fighterFrom(rules, actorNamed(name), { id, disposition: "friendly", sidelined: false });
  const patient = make("patient", "Sellsword");
  hurt(patient.stats, patient.items);
  const fighters = alone ? [patient] : [patient, make("friend", "Barber-surgeon")];
  const scene = setScene(rules, fighters, v.parse(rules.schemas.options, {}));
  let mending = 0;
  const spend = (activity, seconds = 0, more = {}) => {
    const downtime = { activity, seconds, fed: true, unarmored: true, ...more };
    const rule = spendDowntime(recovery, scene, downtime, { patient: mending });
    const respite = runWith(rule, ({ count, sides }) => Array(count).fill(sides)).get("patient");
    ({ mending } = respite);
    return respite.refusal?.reason ?? null;
  };
  return { patient: scene.fighters.patient, spend };
}

const cut = (level, treated = false) => ({ zone: "chest", level, type: "cutting", treated });
const IN_PERIL = [
  [clash, (stats) => Object.assign(stats, { wounds: 3, condition: "dying", secondsLeft: 120 }), "destroyed"],
  [maim, (stats) => (stats.parts.torso.wounds = 4), "broken"],
  [margin, (stats) => Object.assign(stats, { woundsLost: 3, bleeds: 1 }), "broken"],
  [bout, (stats) => stats.wounds.push(cut(4)), "broken"],
].map(([recovery, hurt, mark]) => [recovery.rules.id, recovery, hurt, mark]);

describe.each(IN_PERIL)("%s", (_id, recovery, hurt, mark) => {
  test("someone who is left untreated for a day is at death's door, and the GM is asked", () => {
    const { patient, spend } = camp(recovery, hurt);
    expect(spend("wait", DAY)).toBe("untreated");
    expect(patient.life).toBe("doomed");
    expect(spend("rest")).toBe("awaitsDeath");
  });

  test("someone who is treated lives, and is whole after a month", () => {
    const { patient, spend } = camp(recovery, hurt);
    expect(recovery.rules.ailing(patient)).toBe(true);
    expect(spend("treat")).toBeNull();
    expect([recovery.rules.ailing(patient), recovery.isHurt(patient)]).toEqual([false, true]);
    spend("wait", 30 * DAY);
    expect([patient.life, recovery.isHurt(patient), recovery.rules.able(patient)]).toEqual(["alive", false, true]);
  });

  test("a broken weapon is repaired and put away", () => {
    const { patient, spend } = camp(recovery, (_stats, items) => (items.weapon[0].stats[mark] = true));
    expect(recovery.damaged(patient)).toHaveLength(1);
    spend("repair");
    expect(patient.items.weapon[0]).toMatchObject({ equipped: false, stats: { [mark]: false } });
  });
});

test("Clash: a wound heals with every third night, and odd nights are kept", () => {
  const { patient, spend } = camp(clash, (stats) => (stats.wounds = 2));
  const after = (...args) => (spend(...args), patient.stats.wounds);
  expect([after("wait", 2 * DAY), after("wait", 23 * HOUR), after("rest"), after("wait", 3 * DAY)]).toEqual([
    2, 2, 1, 0,
  ]);
});

test("Clash: the dying can't treat themselves", () => {
  expect(camp(clash, IN_PERIL[0][2], { alone: true }).spend("treat")).toBe("nobodyFit");
});

test("Maim: a night heals a Wound and a point of blood, but not on a poor meal or in mail", () => {
  const { patient, spend } = camp(maim, (stats) => {
    Object.assign(stats, { bloodLoss: 3, exhausted: 2 }).parts.head.wounds = 2;
  });
  expect([spend("rest", 0, { fed: false }), spend("rest", 0, { unarmored: false })]).toEqual([
    "poorMeal",
    "metalArmor",
  ]);
  expect(patient.stats).toMatchObject({ bloodLoss: 3, exhausted: 2, parts: { head: { wounds: 2 } } });
  expect(spend("rest")).toBeNull();
  expect(patient.stats).toMatchObject({ bloodLoss: 2, exhausted: 0, parts: { head: { wounds: 1 } } });
});

test("Margin: each night heals a Wound, and the first all Stun", () => {
  const { patient, spend } = camp(margin, (stats) => Object.assign(stats, { woundsLost: 5, stunLost: 6 }));
  spend("wait", 3 * DAY);
  expect(patient.stats).toMatchObject({ woundsLost: 2, stunLost: 0 });
});

test("Bout: every wound heals a level in a week, and not in six days", () => {
  const { patient, spend } = camp(bout, (stats) => stats.wounds.push(cut(3, true), cut(1, true)));
  const after = (days) => (spend("wait", days * DAY), patient.stats.wounds.map(({ level }) => level));
  expect([after(6), after(1)]).toEqual([[3, 1], [2]]);
});

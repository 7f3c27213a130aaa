import { expect, test } from "vitest";
import {
  armor,
  asked,
  attack,
  duel,
  effect,
  foe,
  left,
  levels,
  muster,
  overruled,
  parry,
  pc,
  scoring,
  setDice,
  TRUE,
} from "./cast.ts";

const attempt = (attribute, skill = null) => ({ attribute, skill, modifier: 0 });
const strike = (dice, more = {}) => ({
  type: "strike",
  fighter: "a",
  weapon: "katana",
  stroke: "swing",
  zone: "head",
  dice,
  modifier: 0,
  pulled: false,
  ...more,
});
const parrying = (dice) => ({ guard: { kind: "parry", with: "katana" }, dice, modifier: 0 });

test("a check rolls an attribute and any proficiency, and needs so many successes", () => {
  const match = muster([pc("a", { strength: 2, skills: { knives: 1 } })]).dice(6, 7, 8);
  match.rule({ type: "check", fighter: "a", attempt: attempt("strength", "knives"), tn: 7, needed: 2 }).done();
  expect(match.last("check")).toMatchObject({ trial: { successes: 2 }, success: true });
});

test("outside a fight there is no reserve to add to a check", () => {
  const check = { type: "check", fighter: "a", attempt: { ...attempt("strength"), reserve: 1 }, tn: 7, needed: 1 };
  expect(overruled(muster([pc("a")]), check)).toBe("shortOfReserve");
});

test.each([
  [3, "a"],
  [2, null],
  [1, "x"],
])("a contest of %i successes against 2 is won by %s", (successes, winner) => {
  const match = muster([pc("a"), foe("x")]).dice(scoring(successes, 5), scoring(2, 5));
  match.rule({
    type: "contest",
    fighter: "a",
    attempt: attempt("dexterity"),
    tn: 7,
    foe: "x",
    against: attempt("willpower"),
  });
  expect(match.done().last("contest").winner).toBe(winner);
});

test("outside a fight, one side strikes and the other receives", () => {
  const { blow } = muster([pc("a")])
    .dice(scoring(3, 4))
    .rule(strike(4))
    .done()
    .last("strike");
  const received = (defence, more = {}) => ({ type: "receive", fighter: "x", blow: { ...blow, ...more }, defence });
  const target = () => muster([foe("x")]);
  expect(levels(target().dice(TRUE).rule(received(null)).done(), "x")).toEqual([6]);
  expect(
    levels(
      target()
        .dice(10, 1, TRUE)
        .rule(received(parrying(2)))
        .done(),
      "x",
    ),
  ).toEqual([5]);
  expect(
    levels(
      target()
        .dice(10, 10, 10)
        .rule(received(parrying(3)))
        .done(),
      "x",
    ),
  ).toEqual([]);
  expect(
    levels(
      target()
        .dice(TRUE)
        .rule(received(null, { pulled: true }))
        .done(),
      "x",
    ),
  ).toEqual([]);
  expect(overruled(target(), received(parrying(16)))).toBe("shortOfDice");
});

test("a lone strike is held to the pool and the weapons carried, and can't be made in a fight", () => {
  const match = muster([pc("a", { stowed: ["dagger"] })]);
  const rulings = [
    strike(16),
    strike(6, { weapon: null }),
    strike(1, { weapon: "dagger" }),
    strike(1, { weapon: "axe" }),
  ];
  expect(rulings.map((each) => overruled(match, each))).toEqual([
    "shortOfDice",
    "shortOfDice",
    "weaponStowed",
    "noWeapon",
  ]);
  expect(duel().attempt({ type: "ruling", ruling: strike(1) })).toBe("stillFighting");
});

test("armour counts against a ruled hit and not against a ruled wound", () => {
  const match = muster([pc("a", { worn: [armor(["chest"])] })]);
  for (const kind of ["hit", "wound"]) match.rule(effect("a", kind, { zone: "chest", level: 3, type: "piercing" }));
  expect(levels(match, "a")).toEqual([1, 3]);
});

test("the GM can't overfill a pool, or give initiative to an outsider", () => {
  const match = duel();
  expect(overruled(match, setDice("a", 16, 0))).toBe("overFull");
  expect(overruled(match, { type: "pair", fighter: "a", foe: "x", holder: "z", closed: false })).toBe("noSuchFighter");
});

test("the GM's modifier lowers the target number of one attack, defence or check", () => {
  const match = duel();
  const edge = (fighter, modifier) => match.common({ type: "edge", fighter, modifier });
  const check = () =>
    match
      .dice(scoring(0, 5))
      .rule({ type: "check", fighter: "a", attempt: attempt("dexterity"), tn: 7, needed: 1 })
      .last("check").trial.tn;
  edge("a", 2);
  edge("x", -1).answer(attack("x", 1)).dice(1, 1).answer(parry(1)).done();
  expect(match.last("blow")).toMatchObject({ attack: { tn: 4 }, defence: { tn: 8 } });
  expect(Object.values(match.scene.fight.roster)).toMatchObject([{ edge: 0 }, { edge: 0 }]);
  edge("a", 3);
  expect([check(), check()]).toEqual([4, 7]);
});

test("a skipped fighter loses their turn and the attack that they had paid for", () => {
  expect(asked(duel().common({ type: "skip", fighter: "a" }))).toEqual(["turn", "x"]);
  const match = duel().answer(attack("x", 5)).common({ type: "skip", fighter: "a" });
  expect([match.scene.fight.state.bout, ...asked(match)]).toEqual([2, "turn", "a"]);
  expect(left(match, "a")).toEqual([10, 10]);
});

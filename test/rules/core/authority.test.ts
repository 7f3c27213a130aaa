import { describe, expect, test } from "vitest";
import { changesFight, checkAuthority, mayMake } from "../../../src/rules/core/authority.ts";
import { CommonRuling } from "../../../src/rules/core/fight.ts";
import { RULESETS } from "../../../src/rules/index.ts";
import * as bout from "../bout/cast.ts";
import * as clash from "../clash/cast.ts";
import * as maim from "../maim/cast.ts";
import * as margin from "../margin/cast.ts";

const GM = { gm: true, owns: () => false };
const OWNER = { gm: false, owns: (id) => id === "a" };
const STRANGER = { gm: false, owns: () => false };

/** The least that someone must be to make this ruling: the owner of `a`, a GM, or nobody. */
function who({ ruleset, scene }, ruling, type = "ruling") {
  const may = (maker) => checkAuthority(ruleset, scene, { type, ruling }, maker) === null;
  expect(may(STRANGER), "a player who owns nobody").toBe(false);
  if (may(OWNER)) expect(may(GM), "a GM, where the owner may").toBe(true);
  return may(OWNER) ? "owner" : may(GM) ? "gm" : "nobody";
}

const pair = (cast, traits = {}) => [cast.pc("a", traits), cast.npc("x")];
const on = (type, more = {}) => ({ type, fighter: "a", ...more });
const attempt = (reserve = 0) => ({ attribute: "dexterity", skill: null, modifier: 0, reserve });

/** Each row is a ruling on `a`, who may make it in a fight, and who may make it outside one. */
const CASES = {
  clash: [
    [on("check"), "owner", "owner"],
    [on("contest"), "owner", "owner"],
    [on("receive"), "owner", "owner"],
    [on("strike"), "nobody", "owner"],
    [on("stabilise"), "gm", "owner"],
    [on("wait"), "gm", "owner"],
    [on("morale"), "gm", "owner"],
    [clash.effect("a", "heal"), "gm", "owner"],
    [clash.effect("a", "wound"), "owner", "owner"],
    [clash.footing("a", { prone: true }), "owner", "owner"],
    [clash.footing("a", { release: true }), "gm", "owner"],
    [clash.footing("a", { engaged: ["x"] }), "gm", "gm"],
    [on("group"), "gm", "gm"],
    [{ type: "field" }, "gm", "gm"],
  ],
  maim: [
    [on("oldMaiming"), "nobody", "owner"],
    [on("check"), "owner", "owner"],
    [on("contest"), "owner", "owner"],
    [on("receive", { blow: {} }), "owner", "owner"],
    [on("receive", { blow: { riders: [] } }), "gm", "owner"],
    [on("scar"), "owner", "owner"],
    [on("clamp", { by: "a" }), "owner", "owner"],
    [on("clamp", { by: "x" }), "gm", "owner"],
    [on("release"), "owner", "owner"],
    [on("tourniquet", { by: "a" }), "gm", "owner"],
    [on("strike"), "nobody", "owner"],
    [on("treat"), "nobody", "owner"],
    [on("wait"), "gm", "owner"],
    [on("rest"), "nobody", "owner"],
    [maim.effect("a", "heal"), "gm", "owner"],
    [maim.hurt("a", "torso", 1), "owner", "owner"],
    [on("limb"), "gm", "gm"],
    [maim.footing("a", { prone: true }), "owner", "owner"],
    [maim.footing("a", { release: true }), "gm", "owner"],
    [on("band"), "gm", "gm"],
    [{ type: "field" }, "gm", "gm"],
  ],
  margin: [
    [on("oldMaiming"), "nobody", "owner"],
    [on("check"), "owner", "owner"],
    [on("contest"), "owner", "owner"],
    [on("receive"), "owner", "owner"],
    [on("strike"), "nobody", "owner"],
    [on("cast"), "nobody", "owner"],
    [{ type: "treat", fighter: "x", target: "a" }, "nobody", "owner"],
    [{ type: "treat", fighter: "a", target: "x" }, "nobody", "gm"],
    [on("wait"), "gm", "owner"],
    [on("rest"), "nobody", "owner"],
    [on("repair"), "gm", "owner"],
    [margin.effect("a", { kind: "heal" }), "gm", "owner"],
    [margin.effect("a", margin.condition("stanch")), "gm", "owner"],
    [margin.effect("a", margin.condition("wake")), "gm", "owner"],
    [margin.effect("a", margin.condition("bleed")), "owner", "owner"],
    [margin.effect("a", margin.damage(1)), "owner", "owner"],
    [margin.effect("a", { kind: "injury" }), "gm", "gm"],
    [on("mend"), "gm", "gm"],
    [margin.footing("a", { prone: true }), "owner", "owner"],
    [margin.footing("a", { modifier: 5 }), "gm", "gm"],
    [margin.footing("a", { apart: ["x"] }), "gm", "gm"],
  ],
  bout: [
    [on("check", { attempt: attempt() }), "owner", "owner"],
    [on("check", { attempt: attempt(1) }), "gm", "gm"],
    [on("contest", { attempt: attempt(), against: attempt() }), "owner", "owner"],
    [on("contest", { attempt: attempt(), against: attempt(1) }), "gm", "gm"],
    [on("receive", { defence: null }), "owner", "owner"],
    [on("receive", { defence: { dice: 1 } }), "nobody", "owner"],
    [on("signal"), "owner", "owner"],
    [on("strike"), "nobody", "owner"],
    [on("rest"), "nobody", "owner"],
    [on("wait"), "gm", "owner"],
    [bout.effect("a", "heal"), "gm", "owner"],
    [bout.effect("a", "treat"), "gm", "owner"],
    [bout.wound("a", 1), "owner", "owner"],
    [bout.condition("a", "prone"), "owner", "owner"],
    [bout.condition("a", "prone", false), "gm", "owner"],
    [on("dice"), "gm", "gm"],
    [on("pair"), "gm", "gm"],
    [{ type: "field" }, "gm", "gm"],
  ],
};

const COMMON_CASES = [
  [on("life", { life: "dead" }), "owner", "owner"],
  [on("life", { life: "alive" }), "gm", "owner"],
  [on("presence", { presence: "surrendered" }), "owner", "owner"],
  [on("presence", { presence: "fled" }), "gm", "owner"],
  [on("presence", { presence: "present" }), "gm", "owner"],
  ...["side", "death", "skip", "edge", "cover", "offStage"].map((type) => [on(type), "gm", "gm"]),
  ...["use", "dismiss", "regain"].map((type) => [on(type), "gm", "owner"]),
  [on("impact", { others: [] }), "gm", "owner"],
  [on("impact", { others: ["x"] }), "gm", "gm"],
  ...["end", "playOn", "ground", "dragged", "practice", "several"].map((type) => [{ type }, "gm", "gm"]),
];

const typesOf = ({ options }) => options.flatMap(({ entries: { type } }) => type.options ?? type.literal);

describe.each(Object.entries({ clash, maim, margin, bout }))("%s", (id, cast) => {
  const { rules } = RULESETS.find((each) => each.rules.id === id);
  const judged = (cases, type) =>
    cases.map(([ruling]) => [
      ruling,
      who(cast.fight(pair(cast)), ruling, type),
      who(cast.muster(pair(cast)), ruling, type),
    ]);

  test("each ruling is for the owner, the GM or nobody, in a fight and outside one", () => {
    expect(judged(CASES[id], "ruling")).toEqual(CASES[id]);
    expect(judged(COMMON_CASES, "common")).toEqual(COMMON_CASES);
  });

  test("those cases cover every type of ruling, and none has the type of a common one", () => {
    const covered = (cases) => new Set(cases.map(([{ type }]) => type));
    expect(covered(CASES[id])).toEqual(new Set(typesOf(rules.schemas.ruling)));
    expect(covered(COMMON_CASES)).toEqual(new Set(typesOf(CommonRuling)));
    expect(typesOf(CommonRuling).filter((type) => covered(CASES[id]).has(type))).toEqual([]);
  });

  test("only a check or a contest is a mere roll", () => {
    const mere = (type, types) => types.filter((each) => !changesFight(rules, { type, ruling: { type: each } }));
    expect(mere("ruling", typesOf(rules.schemas.ruling))).toEqual(["check", "contest"]);
    expect(mere("common", typesOf(CommonRuling))).toEqual([]);
  });

  test("the interface can ask by type alone", () => {
    const { scene } = cast.fight(pair(cast));
    const may = (type, fighter, maker) => mayMake(rules, scene, type, fighter, maker);
    expect([may("check", "a", OWNER), may("check", "x", OWNER)]).toEqual([true, false]);
    expect([may("effect", "a", OWNER), may("effect", "a", GM), may("strike", "a", GM)]).toEqual([false, true, false]);
  });

  test("a refusal says whether the ruling is the GM's or the fighter someone else's", () => {
    const { scene } = cast.fight(pair(cast));
    const reason = (ruling) => checkAuthority(rules, scene, { type: "common", ruling }, OWNER)?.reason;
    expect(reason({ type: "end" })).toBe("gmOnly");
    expect(reason({ type: "life", fighter: "x", life: "dead" })).toBe("notYours");
  });
});

test.each(Object.entries({ clash, maim, margin }))("%s: only the GM stands a fighter up for free", (_id, cast) => {
  const match = cast.fight(pair(cast)).rule(cast.footing("a", { prone: true }));
  expect(who(match, cast.footing("a", { prone: false }))).toBe("gm");
});

test("Maim: someone who has passed out neither clamps a wound nor undoes another's care", () => {
  const match = maim.fight([maim.pc("b"), ...pair(maim, { con: 4, wounds: { leftLeg: 4 } }).reverse()]);
  expect(who(match, on("release", { part: "leftLeg" }))).toBe("gm");
  expect(match.attempt({ type: "ruling", ruling: on("clamp", { part: "leftLeg", by: "a" }) })).toBe("down");
});

test("Bout: treatment costs a turn, and someone who is incapacitated gets none", () => {
  const match = bout.fight([bout.pc("a", { wounds: [bout.cut(8)] }), bout.pc("b"), bout.foe("x")]);
  expect(bout.asked(match)).toEqual(["turn", "b"]);
  match.answer(bout.move("help", { target: "a" }));
  expect(match.get("a").stats.wounds).toMatchObject([{ treated: true }]);
  expect(bout.asked(match)).toEqual(["turn", "x"]);
});

test("Margin: an owner's check adds the GM's modifier to their next roll, and spends it", () => {
  const check = on("check", { traits: margin.traits("strength"), modifier: 0, difficulty: 7 });
  const match = margin.fight(pair(margin)).common(on("edge", { modifier: 5 }));
  expect(who(match, check)).toBe("owner");
  match.dice(2, 2).rule(check).rule(check);
  expect(margin.totals(match, "check")).toEqual([7, 2]);
});

test("Bout: an owner's check adds the GM's modifier to their next roll, and spends it", () => {
  const check = on("check", { attempt: attempt(), tn: 7, needed: 1 });
  const match = bout.duel().common(on("edge", { modifier: 5 }));
  expect(who(match, check)).toBe("owner");
  match.dice(bout.scoring(0, 10)).rule(check).rule(check);
  expect(match.events("check").map(({ trial }) => trial.tn)).toEqual([2, 7]);
});

import { expect, test } from "vitest";
import { seeded } from "../../../src/rules/core/seeded.ts";
import { maim } from "../../../src/rules/maim/index.ts";
import { cardOf, commandOf, contextOf, linesOf, loadView, manifestOf, promptOf } from "../../view-harness.ts";
import { item } from "../harness.ts";
import {
  attack,
  deed,
  duel,
  effect,
  end,
  hurt,
  muster,
  npc,
  objection,
  overruled,
  pc,
  piece,
  statuses,
  TORSO,
} from "./cast.ts";

const view = await loadView(manifestOf("maim"));
const chosen = (match) => maim.choose(match.scene, match.question, "steady", seeded(1));

test("a hand that has struck can't clamp until the turn has bled", () => {
  const match = duel({ weapons: ["bigSword"], wounds: { torso: 4 } }).dice(TORSO, 1);
  match.answer({ ...attack("x", "bigSword"), last: false }).answer(deed("drop", { item: "bigSword" }));
  expect(objection(match, deed("clamp", { target: "a", part: "torso" }))).toBe("noFreeHand");
  const ruling = { type: "clamp", fighter: "a", part: "torso", by: "a" };
  expect(overruled(match, ruling)).toBe("noFreeHand");
  match.dice(3).answer(end).done();
  expect([match.get("a").stats.bloodLoss, overruled(match, ruling)]).toEqual([3, null]);
});

test("the suggested play with a two-hander attacks, keeps the weapon and ends the turn", () => {
  const match = duel({ weapons: ["bigSword"], wounds: { torso: 4 } });
  for (const answer of [chosen(match), promptOf(view, match, "a").choices[0].answer])
    expect(answer).toMatchObject({ deed: { action: "attack" }, last: true });
});

test("nobody with a maimed head chooses the location", () => {
  const foe = { armor: [piece("plate", ["torso", "leftArm", "rightArm", "leftLeg", "rightLeg"])] };
  expect(chosen(duel({ hitDice: 3 }, foe)).deed.presses.part).toBe("head");
  const match = duel({ hitDice: 3, wounds: { head: 6 } }, foe);
  match.get("a").stats.parts.head.stanch = "dressed";
  expect(objection(match, attack("x", "sword", { part: "head" }))).toBe("nearlyBlind");
  expect(chosen(match).deed.presses.part).toBeNull();
  for (const form of [promptOf(view, match, "a"), commandOf(view, contextOf(match.scene), "strike", "a")])
    expect(form.fields.map(({ name }) => name)).not.toContain("part");
});

test("someone who is spared stops bleeding without ten minutes' care", () => {
  const match = duel({ wounds: { torso: 4 } }).rule(hurt("a", "head", 8));
  match.common({ type: "death", fighter: "a", confirmed: false });
  expect(linesOf(view, match).slice(-2)).toEqual(["The GM spares a.", "a stops bleeding."]);
});

test("a dressed part no longer reads as bleeding", () => {
  const match = muster([pc("a", { wounds: { torso: 4 } })]);
  const caption = () => commandOf(view, contextOf(match.scene), "part", "a", { part: "torso" }).sentence;
  expect(caption()).toContain("4 Wounds: bleeding");
  match.rule({ type: "treat", fighter: "a" });
  expect(caption()).toContain("4 Wounds: deep wound · Dressed");
});

test("the passed-out take no meal", () => {
  const match = muster([pc("a", { con: 3, hitDice: 2, exhausted: 1, wounds: { torso: 3 } })]);
  expect(overruled(match, { type: "rest", fighter: "a", hot: true, meat: true, alcohol: false, hours: 8 })).toBe(
    "passedOut",
  );
});

test("the form as it opens uses up the tourniquet of a patient whose hands are full", () => {
  const match = muster([pc("a", { weapons: ["bigSword"], wounds: { leftLeg: 4 } })]);
  const { choices } = commandOf(view, contextOf(match.scene), "part", "a", { part: "leftLeg" });
  match.rule(choices.find(({ answer }) => answer.type === "tourniquet").answer);
  expect(match.get("a").items.gear[0].quantity).toBe(0);
});

test("a check names the skill that was clicked, and adds its 1 to the modifier", () => {
  const hero = pc("a");
  hero.items.skill.push(item("stealth"));
  const match = muster([hero]).dice(4);
  match.rule(view.roll(contextOf(match.scene), "a", "skill", "stealth", 1));
  expect(cardOf(view, contextOf(match.scene), match.log).parties[0].caption).toBe("stealth +2");
});

test("a leg that is healed before the fight leaves nobody prone in it", () => {
  const match = muster([pc("a"), npc("x")]).rule(hurt("a", "leftLeg", 6));
  expect(maim.lastingStatuses(match.get("a"))).not.toContain("prone");
  match
    .rule(effect("a", "heal", { part: "leftLeg", wounds: 6, blood: 0 }))
    .dice(6, 5)
    .begin();
  expect(statuses(match, "a")).toEqual([]);
  expect(statuses(match.rule(hurt("a", "leftLeg", 6)), "a")).toContain("prone");
});

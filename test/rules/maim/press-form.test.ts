import { expect, test } from "vitest";
import { contextOf, loadView, manifestOf, promptOf } from "../../view-harness.ts";
import { expose, fight, npc, pc } from "./cast.ts";

const view = await loadView(manifestOf("maim"));

/** A form that is filled in by its buttons alone, as a user has it. */
function formOf(free: number, hitDice: number) {
  const match = fight([pc("a", { hitDice }), npc("x")], { tripAndGrapple: true }).rule(expose("x", free));
  const draft = { action: "attack" };
  const built = () => promptOf(view, match, "a", draft);
  const field = () => built().fields.find(({ name }) => name === "presses");
  const offer = (label) => field().options.find((each) => each.label === label);
  return {
    match,
    draft,
    built,
    offer,
    pick: (label) => (draft.presses = offer(label).value),
    takeBack: (place) => ((slot) => (draft[slot.field] = slot.value))(field().slots[place]),
    tray: () => field().slots.map(({ label, isFree }) => `${label}, ${isFree ? "free" : "die"}`),
    left: () => field().left,
    presses: () => built().choices[0].answer.deed.presses,
  };
}

test("a plain attack needs no pick: free Presses go on damage, and no die is spent", () => {
  expect(formOf(0, 3).tray()).toEqual([]);
  const form = formOf(2, 3);
  expect(form.tray()).toEqual(["+2 damage, free", "+2 damage, free"]);
  expect(form.left()).toEqual({ free: 0, dice: 3 });
  expect(
    form
      .built()
      .fields.filter(({ kind }) => kind === "number")
      .map(({ name }) => name),
  ).toEqual(["modifier"]);
});

test("picks keep their order, take the free Presses first, and stop when the dice run out", () => {
  const form = formOf(1, 2);
  form.pick("Trip");
  expect(form.tray()).toEqual(["Trip, free"]);
  form.pick("+2 damage");
  form.pick("Sunder");
  expect(form.tray()).toEqual(["Trip, free", "+2 damage, die", "Sunder, die"]);
  expect(form.offer("Sunder").barred).toBe(true);
  form.pick("Sunder");
  expect(form.presses()).toMatchObject({ trip: true, damage: 1, sunder: 1 });
  form.pick("Trip");
  expect(form.tray()).toEqual(["+2 damage, free", "Sunder, die"]);
});

test("more damage is added to what was filled in, and damage that is taken back stays unspent", () => {
  const form = formOf(1, 2);
  form.pick("+2 damage");
  expect(form.tray()).toEqual(["+2 damage, free", "+2 damage, die"]);
  form.takeBack(0);
  form.takeBack(0);
  expect([form.tray(), form.left()]).toEqual([[], { free: 1, dice: 2 }]);
});

test("a chosen location is the first Press, and can be taken back like any other", () => {
  const form = formOf(1, 1);
  form.draft.part = "head";
  expect(form.tray()).toEqual(["Head, free"]);
  form.takeBack(0);
  expect(form.presses()).toMatchObject({ part: null, damage: 1 });
});

test("a draft that is out of date or nonsense gives what can be afforded of it", () => {
  const form = formOf(0, 2);
  form.draft.presses = "bypass,control:gone,,trip,trip,sunder,damage,damage";
  expect(form.tray()).toEqual(["Trip, die", "Sunder, die"]);
});

test("an NPC's suggestion opens as the same Presses", () => {
  const form = formOf(1, 3);
  Object.assign(form.draft, { part: "torso", presses: "sunder,trip,damage" });
  const [{ answer }] = form.built().choices;
  const draft = view.draftOf(contextOf(form.match.scene), form.match.question, answer);
  expect(promptOf(view, form.match, "a", draft).choices[0].answer).toEqual(answer);
});

import * as v from "valibot";
import { expect, test } from "vitest";
import { seeded } from "../../../src/rules/core/seeded.ts";
import { byTemperament, playOut } from "../../../src/rules/core/simulate.ts";
import { TEMPERAMENTS } from "../../../src/rules/core/tactics.ts";
import { BANDS, NO_PRESSES } from "../../../src/rules/maim/answers.ts";
import { maim } from "../../../src/rules/maim/index.ts";
import { ECONOMIES, PARTS, PERKS } from "../../../src/rules/maim/sheet.ts";
import { legalTurnActions } from "../../../src/rules/maim/turn-actions.ts";
import { block, deed, dodge, duel, muster, npc, pc, WEAPONS } from "./cast.ts";

const ASK = { block: "ask", dodge: "ask" };
const picker = (random) => (list) => list[random(list.length)];
const chosen = (match, temperament) => maim.choose(match.scene, match.question, temperament, seeded(1));

test("every temperament answers legally, and fights end", () => {
  const random = seeded(1);
  const pick = picker(random);
  const weapons = Object.keys(WEAPONS).filter((name) => name !== "hammer");
  const make = (kind, id) => ({
    ...kind(id, {
      weapons: pick([["sword"], ["dagger", "sword"], [pick(weapons)], [pick(weapons)], []]),
      stowed: pick([[], [], ["hammer"]]),
      shield: pick([null, null, "leather", "metal"]),
      armor: pick([[], "hide", "chain", "plate"]),
      perks: PERKS.filter(() => !random(3)),
      hitDice: random(5),
      con: 8 + random(10),
      orders: pick([ASK, {}]),
    }),
    temperament: pick(TEMPERAMENTS),
  });
  const seen = new Set();
  const checked = (scene, prompt) => {
    const answer = byTemperament(maim, random)(scene, prompt);
    const refusal = maim.checkAnswer(scene, prompt, v.parse(maim.schemas.answer, answer));
    if (refusal) throw new Error(`${refusal.reason}: ${JSON.stringify(answer)}`);
    seen.add(answer.type === "turn" ? answer.deed.action : answer.type);
    return answer;
  };
  let undecided = 0;
  for (let fights = 0; fights < 400; fights++) {
    const fighters = [make(pc, "a"), make(pc, "b"), make(npc, "x"), make(npc, "y"), make(npc, "z")];
    const { scene } = muster(fighters, { economy: pick(ECONOMIES), tripAndGrapple: !random(2) });
    scene.fight.state.band = pick(BANDS);
    if (!playOut(maim, scene, checked, random)) undecided++;
  }
  expect(undecided).toBeLessThan(4);
  expect(seen).toEqual(
    new Set("attack advance retreat rise draw drop reload clamp tourniquet surrender end block dodge limb".split(" ")),
  );
});

/** Uniform over the kinds of legal answer, then over their parameters. It never surrenders, which would flatter its foe. */
function anyAnswer(scene, prompt, random) {
  const pick = picker(random);
  const isLegal = (answer) => !maim.checkAnswer(scene, prompt, answer);
  if (prompt.kind === "block") return block(!random(2));
  if (prompt.kind === "dodge") {
    const counts = Array.from({ length: prompt.hitDice + 1 }, (_, count) => count);
    return pick(counts.flatMap((count) => [dodge(count), dodge(count, true)]).filter(isLegal));
  }
  const deeds = legalTurnActions(scene, scene.fight.state.turn).filter(({ action }) => action !== "surrender");
  const action = pick([...new Set(deeds.map((each) => each.action))]);
  const plain = pick(deeds.filter((each) => each.action === action));
  if (action !== "attack") return deed(action, plain);
  for (;;) {
    const presses = {
      ...NO_PRESSES,
      part: pick([null, pick(PARTS)]),
      damage: random(5),
      sunder: random(5),
      bypass: !random(2),
      control: pick([null, ...scene.fighters[plain.target].items.weapon.map(({ id }) => id)]),
      wrest: !random(2),
    };
    const answer = deed(action, { ...plain, presses });
    if (isLegal(answer)) return answer;
  }
}

test.each([
  ["sword and shield", { shield: "wood", armor: "leather" }],
  ["big sword", { weapons: ["bigSword"] }],
  ["spear and plate", { weapons: ["spear"], armor: "plate" }],
])("steady beats random play in a mirror duel with %s", (_name, kit) => {
  const random = seeded(2);
  const traits = { con: 10, hitDice: 3, orders: ASK, ...kit };
  const chooser = (scene, prompt) =>
    prompt.fighter === "a" ? maim.choose(scene, prompt, "steady", random) : anyAnswer(scene, prompt, random);
  const victors = Array.from({ length: 200 }, () => {
    const { scene } = muster([{ ...npc("a", traits), disposition: "friendly" }, npc("x", traits)]);
    return playOut(maim, scene, chooser, random);
  }).filter(Boolean);
  const share = victors.filter((side) => side === "friendly").length / victors.length;
  expect(share).toBeGreaterThanOrEqual(0.65);
});

test("the bolder the temperament, the more Hit Dice go on Presses", () => {
  const match = duel({ hitDice: 3 });
  expect(TEMPERAMENTS.map((each) => chosen(match, each).deed.presses.damage)).toEqual([3, 2, 0]);
});

test("the steady attack, then drop a shield to clamp a bleed", () => {
  const match = duel({ shield: "wood", wounds: { torso: 4 } }).dice(1, 1);
  const actions = Array.from({ length: 3 }, () => {
    const answer = chosen(match, "steady");
    match.answer(answer);
    return answer.deed.item ?? answer.deed.action;
  });
  expect(actions).toEqual(["attack", "shield", "clamp"]);
});

test("a maimed part counts for more than passing out", () => {
  const fates = [{}, { head: 1 }, { head: 5, torso: 5 }, { leftArm: 6, torso: 5 }].map((wounds) =>
    maim.fate(pc("a", { con: 10, wounds })),
  );
  expect(fates).toEqual(["unhurt", "hurt", "down", "maimed"]);
});

import * as v from "valibot";
import { expect, test } from "vitest";
import { bout } from "../../../src/rules/bout/index.ts";
import { ZONES } from "../../../src/rules/bout/zones.ts";
import { seeded } from "../../../src/rules/core/seeded.ts";
import { byTemperament, playOut } from "../../../src/rules/core/simulate.ts";
import { TEMPERAMENTS } from "../../../src/rules/core/tactics.ts";
import { armor, attack, cut, duel, foe, move, muster, npc, objection, pc } from "./cast.ts";
import { randomAnswer } from "./random-player.ts";

const chosen = (match, temperament) => bout.choose(match.scene, match.question, temperament, seeded(1));
const plain = (fighter, temperament = "steady") => ({
  ...fighter,
  temperament,
  items: { ...fighter.items, trait: [] },
});

test("every answer of every temperament is legal, through mixed group fights", () => {
  const random = seeded(1);
  const pick = (list) => list[random(list.length)];
  const traits = () => ({
    ...pick([
      { weapons: ["katana"] },
      { weapons: ["dagger"], stowed: ["katana"] },
      { weapons: ["sword", "dagger"] },
      { weapons: ["club"] },
      { weapons: ["club"], stowed: ["dagger"] },
      { weapons: [], stowed: ["sword"] },
      { weapons: [] },
    ]),
    skills: { twoHandedSwords: random(15), swords: random(15), knives: random(15) },
    shield: !random(3),
    worn: [armor(ZONES.slice(random(10)), { cutting: random(12), piercing: random(9) })],
    willpower: 1 + random(8),
  });
  const seen = new Set();
  for (let fights = 0; fights < 150; fights++) {
    const cast = [pc, pc, pc, foe, foe, npc].map((make, place) => ({
      ...make(`f${place}`, traits()),
      temperament: pick(TEMPERAMENTS),
    }));
    const { scene } = muster(cast, { reach: random(4) > 0 });
    scene.fight.practice = !random(10);
    for (const { id, items } of cast) {
      const dropped = random(6) ? [] : items.weapon.slice(0, 1).map((weapon) => weapon.id);
      const upset = { prone: !random(6), grappled: !random(6), unaware: !random(6), wantsTurn: !random(6), dropped };
      Object.assign(scene.fight.state.footings[id], upset);
    }
    const choose = byTemperament(bout, random);
    const checked = (_scene, prompt) => {
      for (const temperament of TEMPERAMENTS) {
        const answer = bout.choose(scene, prompt, temperament, random);
        expect(bout.checkAnswer(scene, prompt, v.parse(bout.schemas.answer, answer))).toBeNull();
        seen.add(answer.move?.technique ?? answer.move?.action ?? answer.type);
      }
      // Tactics never make a bid that can be matched, so it takes a rasher player to bring up every prompt.
      return prompt.kind === "defend" && !random(5) ? randomAnswer(scene, prompt, random) : choose(scene, prompt);
    };
    playOut(bout, scene, checked, random);
  }
  const answers = ["bid", "defend", "seize", "outbid", "counter"];
  expect([...seen]).toEqual(expect.arrayContaining([...answers, "attack", "draw", "rise", "help", "flee", "pass"]));
  expect([...seen]).toEqual(expect.arrayContaining(["halfSword", "throw", "grapple", "findGap", "beat"]));
  expect(seen).not.toContain("other");
});

test("a verdict lets the deed happen, with no effect", () => {
  const match = duel().answer(move("other", { note: "I shout" }));
  expect(chosen(match, "steady")).toMatchObject({ test: { kind: "none" }, effect: { kind: "nothing" } });
  expect(objection(match, chosen(match, "steady"))).toBeNull();
});

test("steady beats a random player in at least 65% of decided mirror duels", () => {
  const random = seeded(2);
  const choose = (scene, prompt) =>
    prompt.fighter === "a" ? bout.choose(scene, prompt, "steady", random) : randomAnswer(scene, prompt, random);
  const victors = Array.from({ length: 1000 }, () =>
    playOut(bout, muster([plain(pc("a")), plain(foe("x"))]).scene, choose, random),
  ).filter((side) => side !== null);
  expect(victors.length).toBeGreaterThan(950);
  expect(victors.filter((side) => side === "friendly").length / victors.length).toBeGreaterThanOrEqual(0.65);
});

test.each(TEMPERAMENTS)(
  "a duel between two %s fighters with the best shields and armour all over seldom lasts 100 bouts",
  (temperament) => {
    const random = seeded(3);
    const kit = { weapons: ["sword"], shield: true, worn: [armor(ZONES)] };
    let decided = 0;
    for (let fights = 0; fights < 200; fights++) {
      const { scene } = muster([plain(pc("a", kit), temperament), plain(foe("x", kit), temperament)]);
      if (playOut(bout, scene, byTemperament(bout, random), random)) decided++;
    }
    expect(decided).toBeGreaterThanOrEqual(190);
  },
);

test("the bolder the temperament, the more goes into an attack and the less into a defence", () => {
  const match = duel();
  const [reckless, steady, cautious] = TEMPERAMENTS.map((each) => chosen(match, each).move.dice);
  expect([reckless > steady, steady > cautious]).toEqual([true, true]);
  match.answer(attack("x", 6));
  const [thin, even, thick] = TEMPERAMENTS.map((each) => chosen(match, each).dice);
  expect([thin < even, even < thick]).toEqual([true, true]);
});

test("steady aims where the armour is thinnest, and seizes on a foe who has kept nothing back", () => {
  const covered = ZONES.filter((zone) => zone !== "leftLeg");
  const match = duel({}, { worn: [armor(covered)] });
  expect(chosen(match, "steady").move).toMatchObject({ stroke: "swing", zone: "leftLeg" });
  match.answer(attack("x", 25, { reserve: 10 }));
  expect(chosen(match, "steady")).toEqual({ type: "seize", bid: 1, reserve: 0 });
});

test("a fighter's fate follows their pain", () => {
  const fates = [[], [cut(7)], [cut(8)]].map((wounds) => bout.fate(pc("a", { wounds })));
  expect(fates).toEqual(["unhurt", "hurt", "down"]);
});

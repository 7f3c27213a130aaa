import { describe, expect, test } from "vitest";
import { BODY_PLANS, SIZES } from "../../../src/rules/core/creatures/creature.ts";
import { armorPenalty } from "../../../src/rules/margin/armor.ts";
import { isDying, isUp, speed } from "../../../src/rules/margin/fighter.ts";
import { margin } from "../../../src/rules/margin/index.ts";
import { cardOf, commandOf, contextOf, linesOf, loadView, manifestOf, missing, promptOf } from "../../view-harness.ts";
import {
  attack,
  beast,
  condition,
  confirm,
  damage,
  declare,
  dodge,
  effect,
  fight,
  footing,
  grab,
  idle,
  injury,
  move,
  muster,
  npc,
  objection,
  parry,
  pc,
  refusalOf,
  round,
  statsOf,
  totals,
  treat,
} from "./cast.ts";
import { extra, impact } from "./enchant.ts";
import { onMap } from "./field.ts";

const view = await loadView(manifestOf("margin"));

/** A margin of 15 with a d8, and then these dice. */
const horrible = (victim, damageDie, ...more) =>
  round(
    fight([pc("a"), victim]),
    { a: declare(attack("x"), undefined, { modifier: 10 }), x: idle },
    6,
    1,
    damageDie,
    ...more,
  );
const chosen = (match, id, temperament = "steady", random = () => 0) =>
  margin.choose(
    match.scene,
    match.prompts.find(({ fighter }) => fighter === id),
    temperament,
    random,
  );
const swings = (match) => match.events("attack").map(({ weapon, target }) => `${weapon} ${target}`);
/** The dice of so many attacks that miss. */
const misses = (count) => Array(count).fill([1, 6]).flat();

describe("bodies", () => {
  test.each([
    ["humanoid", "Head,Torso,Right arm,Left arm,Right leg,Left leg"],
    ["fourLegged", "Head,Body,Right foreleg,Left foreleg,Right hind leg,Left hind leg"],
    ["winged", "Head,Body,Right wing,Left wing,Right leg,Left leg"],
    ["serpent", "Head,Body,Tail,Coils,Tail,Coils"],
    ["manyLegged", "Head,Body,Right forelegs,Left forelegs,Right hind legs,Left hind legs"],
    ["formless", "Core,Core,Right lobe,Left lobe,Right flank,Left flank"],
  ])("a %s body is hit in its own parts, and the GM is offered only those", (body, parts) => {
    const named = [1, 2, 3, 4, 5, 6].map((die) => linesOf(view, horrible(beast("x", { body }), 2, die)).at(-1));
    expect(named.map((line) => /Suggested: ([^,]+)/.exec(line)[1]).join()).toBe(parts);
    const [location] = commandOf(view, contextOf(muster([beast("x", { body })]).scene), "injure", "x").fields;
    expect(location.options.map(({ label }) => label).sort()).toEqual([...new Set(parts.split(","))].sort());
  });

  test.each(BODY_PLANS.slice(1))("nothing that is said of a %s creature gives it arms, hands or fists", (body) => {
    const match = horrible(beast("x", { body }, { weapons: [] }), 2, 3);
    const said = [promptOf(view, match, "x")];
    confirm(match.dice(1));
    said.push(promptOf(view, match, "x").fields.filter(({ name }) => name === "weapon1"));
    round(match, { x: declare(attack("a", null)), a: idle }, ...misses(1), 1);
    const context = contextOf(match.scene);
    const { lines, rows, parties } = cardOf(view, context, match.log);
    said.push(lines, rows, parties, view.panel(context, "x"), commandOf(view, context, "mend", "x"));
    expect(JSON.stringify(said)).not.toMatch(/\b(arms?|hands?|fists)\b/i);
    expect(JSON.stringify(said)).toMatch(/Body blow/);
    expect([...missing]).toEqual([]);
  });

  test("only a limb that bears weight costs speed, and one that can be spared needs no roll when it is lost", () => {
    const lame = (location) =>
      BODY_PLANS.map((body) => speed(beast("x", { body }, { injuries: [injury(location, "crippled")] })));
    expect(lame("leftArm")).toEqual([30, 15, 15, 15, 30, 30]);
    expect(lame("leftLeg")).toEqual([15, 15, 15, 15, 15, 30]);
    const severed = effect("x", { kind: "injury", injury: injury("leftArm", "severed") });
    expect(
      muster([beast("x", { body: "formless" })])
        .rule(severed)
        .events("check"),
    ).toEqual([]);
    expect(
      muster([beast("x", { body: "winged" })])
        .dice(1, 1)
        .rule(severed)
        .events("knockedOut"),
    ).toHaveLength(1);
  });

  test("an injury from before a change of body is shown on the part that stands for it, and can be mended", () => {
    const old = injury("rightArm", "severed");
    const match = muster([beast("x", { body: "serpent" }, { injuries: [old] })]);
    expect(view.panel(contextOf(match.scene), "x").context.injuries[0].text).toBe("Tail, severed");
    expect(refusalOf(match, effect("x", { kind: "injury", injury: injury("rightLeg", "crippled") }))).toBe("limbGone");
    expect(statsOf(match.rule({ type: "mend", fighter: "x", injury: old }), "x").injuries).toEqual([]);
  });

  test("without hands there are only natural weapons, which can't be taken away", () => {
    const wolf = beast(
      "x",
      { body: "fourLegged" },
      { weapons: ["claws", "sword"], stowed: ["dagger"], shield: "heavy", bleeds: 1 },
    );
    const match = fight([pc("a"), wolf]);
    const tried = [[attack("a")], [parry("shield")], [grab("dagger")], [treat("x"), treat("x")]];
    expect(tried.map((actions) => objection(match, "x", declare(...actions)))).toEqual(Array(4).fill("noHands"));
    expect(refusalOf(muster([wolf]), { type: "treat", fighter: "x", target: "x", modifier: 0 })).toBe("noHands");
    expect(chosen(match, "x").declaration.actions[0].weapon).toBe("claws");
    const offered = promptOf(view, match, "x").fields[0].options.map(({ value }) => value);
    expect(offered.filter((kind) => ["attack", "parry", "grab", "treat"].includes(kind))).toEqual(["attack"]);
    const bare = fight([pc("a"), beast("x", { body: "fourLegged" })]);
    for (const kind of ["disarm", "breakWeapon"]) bare.common(impact("x", { kind }));
    expect(bare.events("unaffected")).toHaveLength(2);
  });
});

describe("sizes", () => {
  test("size multiplies Stun and Wounds, on the token's bars too", () => {
    const bars = SIZES.map((size) => manifestOf("margin").bars(beast("x", { size })));
    expect(bars.map(({ primary }) => primary.max)).toEqual([6, 9, 12, 18, 24]);
    expect(bars.map(({ secondary }) => secondary.max)).toEqual([6, 9, 12, 18, 24]);
  });

  test("the larger the creature, the harder it is to maim", () => {
    const suggested = (die) => SIZES.map((size) => horrible(beast("x", { size }), die, 3).question.suggestion.effect);
    expect(suggested(4)).toEqual(["severed", "severed", "crippled", "crippled", "scar"]);
    expect(suggested(7).slice(2)).toEqual(["severed", "severed", "crippled"]);
  });
});

describe("several attacks", () => {
  const hydra = (attacks = 4) => beast("x", { body: "serpent", attacks }, { weapons: ["claws", "bite", "tail"] });
  const three = (b = {}) => fight([pc("a"), pc("b", b), hydra()]);

  test("one Attack makes them all, with the other natural weapons in turn, on the foes named", () => {
    const answer = declare({ ...attack("a", "bite"), further: ["b", "a", "b"] }, dodge);
    const match = round(three(), { x: answer, a: idle, b: idle }, ...misses(4));
    expect(swings(match)).toEqual(["bite a", "claws b", "tail a", "claws b"]);
    expect(cardOf(view, contextOf(match.scene), match.log).rows[0].text).toMatch(
      /^Makes 4 attacks on a and b, starting with bite/,
    );
    expect(objection(match, "x", declare({ ...attack("a", "bite"), further: ["b", "b", "b", "b"] }))).toBe(
      "tooManyAttacks",
    );
    expect(objection(match, "x", declare({ ...attack("a", "bite"), further: ["x"] }))).toBe("notAFoe");
  });

  test("precise adds 2 to each, all-out adds one attack, and an extra action is a single one", () => {
    const bite = attack("a", "bite");
    const play = (precise, ...dice) =>
      round(fight([pc("a"), hydra(2)]), { x: declare(bite, bite, { precise }), a: idle }, ...dice);
    expect(totals(play(true, 3, 6, 3, 6), "attack")).toEqual([5, 5]);
    expect(totals(play(false, 4, 6, 4, 6, 4, 6), "attack")).toEqual([2, 2, 2]);
    const hasted = fight([pc("a"), hydra()]).common(impact("x", { kind: "extraAction" }));
    round(hasted, { x: idle, a: idle }).dice(misses(1)).answer(extra(bite)).done();
    expect(swings(hasted)).toEqual(["bite a"]);
  });

  test("when their target falls, the rest turn to another with no question", () => {
    const match = fight([pc("a", { woundsLost: 11 }), pc("b"), pc("c"), hydra(2)]);
    round(match, { x: declare(attack("a", "bite")), a: idle, b: idle, c: idle }, 6, 1, 1, ...misses(1));
    expect(swings(match)).toEqual(["bite a", "claws b"]);
    expect(match.question).toBeUndefined();
  });

  test("a charge makes them all, and one that falls short loses every attack", () => {
    const lunge = declare(move("close"), { ...attack("a", "bite"), further: ["b"] });
    const from = (column) => onMap([pc("a"), pc("b"), hydra(2)], { x: [0, 0], a: [column, 0], b: [column, 2] });
    expect(swings(round(from(3), { x: lunge, a: idle, b: idle }, ...misses(2)))[0]).toBe("bite a");
    const short = round(from(12), { x: lunge, a: idle, b: idle });
    expect([swings(short), short.events("lapsed").length]).toEqual([[], 1]);
  });

  test("tactics share them out, and the form gives that answer with its odds", () => {
    const match = three();
    let calls = 0;
    const answer = chosen(match, "x", "reckless", (below) => calls++ % below);
    expect(new Set(answer.declaration.actions[0].further)).toEqual(new Set(["a", "b"]));
    const prompt = match.prompts.find(({ fighter }) => fighter === "x");
    const form = promptOf(view, match, "x", view.draftOf(contextOf(match.scene), prompt, answer));
    expect(form.choices[0].answer).toEqual(answer);
    expect(form.notes).toContain("5 attacks in all: bite, claws, tail, claws, and bite.");
    expect(form.odds.some(({ label }) => label.includes("on b"))).toBe(true);
    const alone = promptOf(view, fight([pc("a"), hydra()]), "x");
    expect(alone.fields.filter(({ name }) => name.startsWith("further"))).toEqual([]);
  });
});

describe("traits", () => {
  test("the bloodless neither bleed nor sink, and can be destroyed", () => {
    const match = confirm(horrible(beast("x", { bloodless: true }, { bleeds: 2 }), 2, 2));
    expect(statsOf(match, "x")).toMatchObject({ woundsLost: 2, injuries: [injury("torso", "scar")] });
    expect(margin.lastingStatuses(match.get("x"))).toEqual(["wounded"]);
    expect(refusalOf(match, effect("x", condition("bleed")))).toBe("bloodless");
    match.rule(effect("x", damage(10)));
    expect([isUp(match.get("x")), isDying(match.get("x")), linesOf(view, match).at(-1)]).toEqual([
      false,
      false,
      "x is down.",
    ]);
    expect(match.rule(effect("x", damage(12))).get("x").life).toBe("dead");
  });

  test("the fearless don't flee", () => {
    const flees = (fearless) =>
      chosen(fight([pc("a"), beast("x", { fearless }, { woundsLost: 10 })]), "x", "cautious").declaration.actions[0]
        .to === "flee";
    expect([false, true].map(flees)).toEqual([true, false]);
  });

  test("a flier dodges at +1, but not from the ground or with a ruined wing", () => {
    const dodged = (injuries, prone) => {
      const match = fight([pc("a"), beast("x", { body: "winged", flying: true }, { injuries })]).rule(
        footing("x", { prone }),
      );
      return totals(round(match, { a: declare(attack("x")), x: declare(dodge) }, 1, 5), "defended")[0];
    };
    expect([dodged([], false), dodged([injury("leftArm", "crippled")], false), dodged([], true)]).toEqual([6, 5, 3]);
  });

  test("a mook drops at its first Wound, and leaves the GM nothing to settle", () => {
    const [down, dead] = [1, 2].map((die) => horrible(beast("x", { mook: true }), die));
    expect([isUp(down.get("x")), isDying(down.get("x")), dead.get("x").life]).toEqual([false, false, "dead"]);
    for (const match of [down, dead]) expect([...match.events("horrible"), ...match.events("bleeding")]).toEqual([]);
    expect(
      isUp(
        muster([beast("x", { mook: true })])
          .rule(effect("x", damage(3, "stun")))
          .get("x"),
      ),
    ).toBe(true);
  });
});

describe("armour", () => {
  test("natural armour hampers nothing, takes no wear, and goes by its own name", () => {
    const match = muster([beast("x", {}, { armor: "plate" })], { armorWear: true });
    match.rule(effect("x", { ...damage(10), armor: true }));
    const scaly = match.get("x");
    expect([armorPenalty(scaly), speed(scaly), scaly.items.armor[0].stats.wear]).toEqual([0, 30, 0]);
    const { lines } = cardOf(view, contextOf(match.scene, { item: () => "Scales" }), match.log);
    expect(lines[0].text).toMatch(/10 damage, less 8 for the Scales\.$/);
  });

  test("a weapon that ignores armour does so at a narrow margin, in a fight and out of one", () => {
    const cast = () => [pc("a", { armor: "leather" }), beast("x", {}, { weapons: ["touch"] })];
    const match = round(fight(cast()), { x: declare(attack("a", "touch")), a: idle }, 3, 1, 4);
    const apart = muster(cast()).dice(3, 4, 1);
    apart.rule({ type: "strike", fighter: "x", weapon: "touch", style: "single", twoWeapons: false, modifier: 0 });
    apart.rule({
      type: "receive",
      fighter: "a",
      blow: apart.last("strike").blow,
      defence: { stance: "undefended" },
      modifier: 0,
    });
    expect([match, apart].map((each) => statsOf(each, "a").stunLost)).toEqual([4, 4]);
  });

  test("tactics drop their guard against a hide that stops their blows, but not against a person's plate", () => {
    const precise = (foe) => chosen(fight([pc("a", { skills: { athletics: 8 } }), foe]), "a").declaration.precise;
    expect([beast("x", {}, { armor: "plate" }), npc("x", { armor: "plate" })].map(precise)).toEqual([true, false]);
  });
});

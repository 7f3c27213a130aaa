import { expect, test } from "vitest";
import { unpackText } from "../../src/foundry/referee/pending.ts";
import { MOST_PAUSED } from "../../src/foundry/referee/pausing.ts";
import { Audit } from "../soak/audit.ts";
import { Room } from "../soak/room.ts";

const EVERY_DIE = [2, 3, 4, 6, 8, 10, 12];

/**
 * A fight that has been asked to begin, of heroes against a bandit. The audit replays all that follows from the dice that
 * fell, so it finds any die that is rolled twice or lost, and any that a card fails to call hand-rolled.
 */
async function table({
  ruleset = "clash",
  manualDice = { player1: EVERY_DIE },
  owners = ["player1"],
  autopilot = false,
} = {}) {
  const room = new Room(ruleset, 3, { pace: Infinity, manualDice });
  const audit = new Audit(room);
  const heroes = owners.map((owner) => room.recruit("Shieldmaiden", { owner }));
  const foe = room.recruit("Bandit", { autopilot });
  const [gm, player, other] = ["gm1", "player1", "player2"].map((user) => room.open(user));
  const ask = async (request) => {
    await room.settle();
    return (await request)?.reason ?? null;
  };
  await room.settle();
  expect(await ask(gm.request({ type: "begin" }))).toBeNull();

  const fight = () => other.fight;
  const asks = () => fight().dicePrompts.map(({ prompt }) => prompt.ask);
  const roll = (tab, face, { id, sides } = asks()[0]) =>
    ask(tab.request({ type: "roll", prompt: id, faces: face && sides.map(() => face) }));
  const seal = (tab, fighter) => {
    const { rules, scene, prompts, id } = tab.fight;
    const open = prompts.find(({ prompt }) => prompt.fighter === fighter);
    return ask(tab.sealer.seal(id, [{ open, answer: rules.choose(scene, open.prompt, "reckless", room.random) }]));
  };
  const sealAll = async () => {
    for (const [place, hero] of heroes.entries()) await seal([player, other][place], hero);
    if (!autopilot) await seal(gm, foe);
  };
  const rule = (tab, ruling, mode) => ask(tab.request({ type: "ruling", ruling: JSON.stringify(ruling), mode }));
  const check = (tab, fighter, mode) =>
    rule(tab, { type: "check", fighter, skill: "athletics", modifier: 0, difficulty: 0 }, mode);
  const told = () =>
    Object.values(room.server.world.cards).flatMap(({ data }) => data.steps.flatMap(({ events }) => events));
  const sound = async () => {
    await room.settle();
    audit.checkAtRest();
    expect([audit.findings, room.errors]).toEqual([[], []]);
  };
  const [hero] = heroes;
  return {
    room,
    audit,
    gm,
    player,
    other,
    hero,
    heroes,
    foe,
    ask,
    fight,
    asks,
    roll,
    sealAll,
    rule,
    check,
    told,
    sound,
  };
}

/** Clash, with the hero asked for their dice in the first exchange, which any 6 of theirs wins. */
async function inExchange() {
  const at = await table();
  await at.ask(at.gm.request({ type: "common", ruling: { type: "edge", fighter: at.foe, modifier: -1 } }));
  await at.sealAll();
  await at.ask(at.gm.request({ type: "next" }));
  expect(at.asks()).toMatchObject([{ user: "player1", fighter: at.hero, purpose: "attack" }]);
  return at;
}

const diceIn = ({ stored }) => JSON.parse(unpackText(stored.paused[0].packed)).dice;
const byHand = (events) => events.filter(({ type }) => type === "byHand");

test("with nobody on manual rolls, no step is ever paused", async () => {
  const { room, gm, ask, sealAll, told, sound } = await table({ manualDice: {} });
  const papers = [];
  room.beforeWrite = ({ fields }) => {
    if (fields) papers.push(JSON.parse(fields.papers));
  };
  await sealAll();
  await ask(gm.request({ type: "next" }));
  expect(told().map(({ type }) => type)).toContain("contest");
  expect(papers.flatMap(({ paused }) => paused)).toEqual([]);
  await sound();
});

test("nothing of a step shows until its last die is in, and then its card says which were rolled by hand", async () => {
  const { room, player, hero, asks, roll, told, sound } = await inExchange();
  const { cards, actors } = room.server.world;
  const { sides } = asks()[0];
  expect(await roll(player, 6)).toBeNull();
  expect(asks()).toMatchObject([{ fighter: hero, purpose: "damage", sides: [6] }]);
  expect([room.server.world.cards, room.server.world.actors]).toEqual([cards, actors]);
  expect(await roll(player, 2)).toBeNull();
  expect(byHand(told()).at(-1)).toEqual({
    type: "byHand",
    fighter: hero,
    faces: [...sides.map(() => 6), 2],
    misfit: null,
  });
  await sound();
});

test("the foe's dice stand through a reload of the player and a change of referee", async () => {
  const { room, gm, player, foe, fight, asks, roll, told, sound } = await inExchange();
  await roll(player, 6);
  const [asked, rolled] = [asks(), diceIn(fight()).filter(({ fighter }) => fighter === foe)];
  expect(rolled.length).toBeGreaterThan(0);
  player.close();
  gm.crash();
  room.open("gm2");
  await room.settle();
  expect(asks()).toEqual(asked);
  const back = room.open("player1", "phone");
  await roll(back, 1);
  const { first, second } = told().find(({ type }) => type === "contest");
  expect([first, second].find(({ fighter }) => fighter === foe).dice).toEqual(rolled.map(({ face }) => face));
  await sound();
});

test("faces that don't fit, that are someone else's to give or that come late are refused, and lose nothing", async () => {
  const { player, other, ask, asks, roll, sound } = await inExchange();
  const [asked] = asks();
  expect(await roll(player, 7)).toBe("wrongFaces");
  expect(await ask(player.request({ type: "roll", prompt: asked.id, faces: [...asked.sides, 1] }))).toBe("wrongFaces");
  expect(await roll(other, 1)).toBe("notYours");
  expect(await ask(player.request({ type: "callOff", prompt: asked.id }))).toBe("gmOnly");
  expect(asks()).toEqual([asked]);
  await roll(player, 6);
  expect(await roll(player, 1, asked)).toBe("promptClosed");
  await sound();
});

test("the GM rolls for a player who has left, and the rest of their dice are then rolled unasked", async () => {
  const { room, gm, player, hero, fight, roll, told, sound } = await inExchange();
  player.crash();
  await room.settle();
  expect(fight().playersFor(fight().dicePrompts[0].prompt)).toEqual([]);
  await roll(gm, 6);
  expect(fight().stored.paused).toEqual([]);
  expect(told().map(({ type }) => type)).toContain("damage");
  expect(byHand(told()).at(-1).fighter).toBe(hero);
  await sound();
});

test("dice that Foundry rolls for a player are stored on the card, and not said to be rolled by hand", async () => {
  const { room, player, hero, check, roll, told, sound } = await table();
  await check(player, hero);
  await roll(player, null);
  expect(told().map(({ type }) => type)).toEqual(["check"]);
  expect(Object.values(room.server.world.cards)[0].rolls).not.toEqual([]);
  await sound();
});

test("a player who turns manual rolls off while they are asked is rolled for", async () => {
  const { room, fight, told, sound } = await inExchange();
  room.server.set(["manualDice"], {});
  await sound();
  expect(fight().stored.paused).toEqual([]);
  expect(told().map(({ type }) => type)).toContain("contest");
});

test.each(["clash", "margin"])(
  "in %s, everyone rolls initiative at once, and no sealed answer is stored meanwhile",
  async (ruleset) => {
    const manualDice = { player1: EVERY_DIE, player2: EVERY_DIE };
    const { room, gm, player, other, fight, asks, roll, sealAll, sound } = await table({
      ruleset,
      manualDice,
      owners: ["player1", "player2"],
    });
    await sealAll();
    expect(asks().map(({ user, purpose }) => `${user} ${purpose}`)).toEqual([
      "player1 initiative",
      "player2 initiative",
    ]);
    expect(JSON.parse(unpackText(fight().stored.paused[0].packed)).input).toEqual({ type: "reveal" });
    expect(room.server.world.cards).toEqual({});

    const [first, second] = asks();
    await roll(other, 2, second);
    gm.close();
    room.open("gm1");
    await room.settle();
    expect(asks()).toEqual([first]);
    await roll(player, 1);
    expect(fight().stored).toMatchObject({ paused: [], seals: {}, fight: { reveals: 1 } });
    await sound();
  },
);

test("a reveal whose seals are voided while it waits is dropped, and everyone seals again", async () => {
  const { room, gm, player, fight, asks, sealAll, told, sound } = await table({ ruleset: "margin" });
  await sealAll();
  expect(asks()).toHaveLength(1);
  player.device.secrets.clear();
  gm.close();
  room.open("gm1");
  await sound();
  expect(told().map(({ type }) => type)).toEqual(["resealed", "voided"]);
  expect(fight().stored).toMatchObject({ paused: [], seals: {} });
});

test("Maim waits for its initiative before it begins, and can't be begun twice", async () => {
  const { gm, player, ask, fight, roll, sound } = await table({ ruleset: "maim" });
  expect(fight().stored.fight.stage).toBe("muster");
  expect(await ask(gm.request({ type: "begin" }))).toBe("rolling");
  await roll(player, 4);
  expect(fight().isRunning).toBe(true);
  await sound();
});

test("a pool of mixed dice is one handful, of only the sizes that the player rolls by hand", async () => {
  const whole = await table({ ruleset: "margin" });
  await whole.sealAll();
  const { sides } = whole.asks()[0];
  expect(new Set(sides).size).toBe(2);
  const part = await table({ ruleset: "margin", manualDice: { player1: [sides[1]] } });
  await part.sealAll();
  expect(part.asks()).toMatchObject([{ sides: [sides[1]] }]);
  await part.roll(part.player, 1);
  await part.sound();
});

test("a check that waits for its dice holds nobody up", async () => {
  const { gm, player, hero, ask, fight, asks, check, roll, sealAll, sound } = await table();
  await check(player, hero);
  const [asked] = asks();
  await sealAll();
  expect([fight().stored.fight.reveals, fight().awaiting]).toEqual([1, "proceed"]);
  expect(await ask(gm.request({ type: "next" }))).toBeNull();
  expect(await roll(player, 5, asked)).toBeNull();
  await sound();
});

test("while an exchange waits, rulings are made at once and the fight can't be moved on", async () => {
  const { gm, foe, ask, asks, check, told, sound } = await inExchange();
  const asked = asks();
  expect(await ask(gm.request({ type: "next" }))).toBe("rolling");
  expect(await check(gm, foe)).toBeNull();
  expect(told().at(-1).type).toBe("check");
  expect(asks()).toEqual(asked);
  await sound();
});

test("an edit that adds a die to a pool that has been rolled asks for that die alone", async () => {
  const { room, player, hero, asks, roll, sound } = await inExchange();
  await roll(player, 6);
  const uuid = `actor-${hero}`;
  const skills = Object.values(room.server.world.actors[uuid].items).filter(({ type }) => type === "skill");
  const edits = skills.map(({ _id, system }) => ({
    uuid,
    item: _id,
    path: ["clash", "rank"],
    now: Math.min(4, system.clash.rank + 1),
  }));
  room.server.write({ kind: "sheet", edits });
  await room.settle();
  expect(asks()).toMatchObject([{ purpose: "attack", sides: [6] }]);
  await roll(player, 1);
  await roll(player, 1);
  await sound();
});

test.each([
  ["an undo", ({ gm, fight }) => gm.request({ type: "undo", card: fight().stored.history.card, edited: null })],
  ["calling it off", ({ gm, asks }) => gm.request({ type: "callOff", prompt: asks()[0].id })],
  ["the end of the fight", ({ gm }) => gm.request({ type: "common", ruling: { type: "end" } })],
  ["deleting the roller", ({ room, hero }) => room.server.set(["combatants", hero], undefined)],
  ["deleting the foe", ({ room, foe }) => room.server.set(["combatants", foe], undefined)],
])("%s drops an exchange that is waiting, and nothing comes of it", async (_what, act) => {
  const at = await inExchange();
  expect(await at.ask(act(at))).toBeNull();
  expect(at.fight().stored.paused).toEqual([]);
  expect(at.told().map(({ type }) => type)).not.toContain("contest");
  await at.sound();
});

test("dice that the GM enters during the wait are used for the handful that is wanted", async () => {
  const { gm, ask, asks, fight, roll, player, told } = await inExchange();
  const faces = asks()[0].sides.map(() => 6);
  await ask(gm.request({ type: "dice", faces }));
  expect([asks()[0].purpose, fight().stored.entered]).toEqual(["damage", []]);
  await roll(player, 2);
  expect(
    byHand(told())
      .slice(-2)
      .map((event) => event.faces),
  ).toEqual([[2], faces]);
});

test("nobody is asked for a blind roll, nor for a private one that they may not read", async () => {
  const { gm, player, hero, fight, check, told, sound } = await table();
  await check(player, hero, "blind");
  await check(gm, hero, "gm");
  expect(told().map(({ type }) => type)).toEqual(["check", "check"]);
  await check(player, hero, "gm");
  expect(fight().stored.paused).toMatchObject([{ readers: ["gm1", "gm2", "player1"] }]);
  await sound();
});

test.each([
  [false, [{ user: "gm1", purpose: "initiative" }]],
  [true, []],
])("a GM on manual rolls is asked for an NPC's dice unless it plays itself (%s)", async (autopilot, asked) => {
  const { asks, sealAll, sound } = await table({ ruleset: "margin", manualDice: { gm1: EVERY_DIE }, autopilot });
  await sealAll();
  expect(asks()).toMatchObject(asked);
  await sound();
});

test("only so many rolls can wait at once", async () => {
  const { player, hero, check } = await table();
  for (let made = 0; made < MOST_PAUSED; made++) expect(await check(player, hero)).toBeNull();
  expect(await check(player, hero)).toBe("tooManyRolls");
});

test("a card that is applied twice while its dice are awaited is applied once", async () => {
  const { gm, player, hero, ask, fight, roll, told } = await table();
  const ruling = JSON.stringify({ type: "check", fighter: hero, skill: "athletics", modifier: 0, difficulty: 0 });
  for (let presses = 0; presses < 2; presses++)
    await ask(gm.request({ type: "ruling", ruling, applies: { card: "attack", fighter: hero } }));
  expect(fight().stored.paused).toHaveLength(2);
  await roll(player, 3);
  expect(fight().stored.paused).toEqual([]);
  expect(told().filter(({ type }) => type === "check")).toHaveLength(1);
});

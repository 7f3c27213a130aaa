import { expect, test } from "vitest";
import { Audit } from "../soak/audit.ts";
import { act } from "../soak/person.ts";
import { Room } from "../soak/room.ts";

/** A duel in Clash that has begun, between a player's swordsman and a bandit. The audit replays all that follows. */
async function duel({ pace = Infinity, autopilot = false } = {}) {
  const room = new Room("clash", 3, { pace });
  const audit = new Audit(room);
  const [hero, foe] = [room.recruit("Master Swordsman", { owner: "player1" }), room.recruit("Bandit", { autopilot })];
  const [gm, player] = [room.open("gm1"), room.open("player1")];
  /** Resolves to why the request was refused, or to null, once all that follows from it is done. */
  const ask = async (request) => {
    await room.settle();
    return (await request)?.reason ?? null;
  };
  await room.settle();
  expect(await ask(gm.request({ type: "begin" }))).toBeNull();
  const edge = { type: "common", ruling: { type: "edge", fighter: foe, modifier: 2 } };
  const sound = async () => {
    await room.settle();
    audit.checkAtRest();
    expect(audit.findings).toEqual([]);
  };
  const told = () =>
    Object.values(room.server.world.cards).flatMap(({ data }) => data.steps.flatMap(({ events }) => events));
  const kill = { type: "common", ruling: { type: "life", fighter: foe, life: "dead" } };
  const life = () => room.server.world.actors[`actor-${foe}`].system.life;
  return { room, audit, gm, player, hero, foe, ask, sound, told, edge, kill, life };
}

/** Does something to the tab that makes the next write of one kind, just before it is sent. */
function atNext(room, kind, strike) {
  room.beforeWrite = (write, tab) => {
    if (write.kind !== kind) return null;
    room.beforeWrite = () => null;
    strike(tab);
    return null;
  };
}

test.each(["fight", "sheet", "cards"])("a stalled tab's late write of the %s does not stand", async (kind) => {
  const { room, gm, player, edge, ask, sound, kill, life } = await duel();
  atNext(room, kind, (tab) => tab.stall());
  void gm.request(kill);
  await room.clock.pass(1000);
  const fresh = room.open("gm1");
  await room.settle();
  const { card } = fresh.fight.stored.history;
  if (card) expect(await ask(fresh.request({ type: "undo", card, edited: null }))).toBeNull();
  await ask(fresh.request(edge));
  await room.clock.pass(60_000);
  const before = player.fight.stored.fight;

  gm.recover();
  await sound();
  expect(life()).toBe("alive");
  expect(player.fight.stored.fight).toEqual(before);
});

test.each(["sheet", "cards"])("another tab finishes a step whose referee died before writing the %s", async (kind) => {
  const { room, sound, kill, life } = await duel();
  const newer = room.open("gm1");
  await room.settle();
  atNext(room, kind, (tab) => tab.crash());
  void newer.request(kill);
  await sound();
  expect([newer.alive, life()]).toEqual([false, "dead"]);
});

test("a step that can't be written says so, and is finished when it can be", async () => {
  const { room, gm, player, ask, sound, kill, edge, life } = await duel();
  room.beforeWrite = ({ kind }) => (kind === "sheet" ? new Error("No room") : null);
  await ask(gm.request(kill));
  expect(player.fight.stored.stuck).toBe("No room");
  expect(await ask(gm.request(edge))).toBe("stuck");
  expect(room.errors).toHaveLength(1);
  room.beforeWrite = () => null;
  await sound();
  expect([player.fight.stored.stuck, life()]).toEqual([null, "dead"]);
});

test("only a GM can drop a stuck step, and all of it that can be written is", async () => {
  const { room, gm, player, ask, told, kill, edge } = await duel();
  room.beforeWrite = ({ kind }) => (kind === "sheet" ? new Error("No room") : null);
  await ask(gm.request(kill));
  expect(await ask(player.request({ type: "drop" }))).toBe("gmOnly");
  expect(await ask(gm.request({ type: "drop" }))).toBeNull();
  expect(player.fight.stored).toMatchObject({ pending: null, stuck: null });
  expect(told()).toContainEqual(expect.objectContaining({ type: "life" }));
  expect(await ask(gm.request(edge))).toBeNull();
});

test("a fight that waits for the GM still waits after they reload", async () => {
  const { room, audit, gm, player, ask } = await duel();
  for (const tab of [gm, player]) await ask(act(room, tab));
  expect(player.fight.awaiting).toBe("proceed");
  const { steps } = audit;
  gm.close();
  const reloaded = room.open("gm1");
  await room.settle();
  expect(audit.steps).toBe(steps);
  expect(await ask(reloaded.request({ type: "next" }))).toBeNull();
  expect(audit.steps).toBe(steps + 1);
});

test("a seal that is lost before the opening is asked for again, and no answer has left its browser", async () => {
  const { room, gm, player, ask, told } = await duel();
  const sent = [];
  room.onPacket = (packet) => sent.push(packet.request?.type);
  await ask(act(room, player));
  player.device.secrets.clear();
  await ask(act(room, gm));
  expect(gm.fight.prompts.map(({ seal }) => seal?.user)).toEqual([undefined, "gm1"]);
  expect(told().map(({ type }) => type)).toEqual(["resealed"]);
  expect(sent).toContain("vouch");
  expect(sent).not.toContain("open");
});

test("a seal that is lost once others have opened makes everyone seal again", async () => {
  const { room, gm, player, ask, sound, told } = await duel();
  await ask(act(room, player));
  void act(room, gm);
  await room.clock.until(
    () => gm.fight.stored.locked && room.server.world.fields.papers.includes('"opening":true'),
    9000,
  );
  player.device.secrets.clear();
  await sound();
  expect(gm.fight.stored.seals).toEqual({});
  expect(told().map(({ type }) => type)).toEqual(["resealed", "voided"]);
});

test("an NPC that can't keep its seal tells the GM once, and seals when there is room", async () => {
  const { room, gm, ask } = await duel({ autopilot: true });
  gm.device.isFull = true;
  const [open] = gm.fight.prompts.filter(({ seal }) => seal);
  await ask(gm.request({ type: "unseal", prompt: open.id, hash: open.seal.hash }));
  await room.clock.pass(60_000);
  expect([gm.warnings, gm.fight.stored.seals]).toEqual([["storageFull"], {}]);
  gm.device.isFull = false;
  await room.settle();
  expect(Object.keys(gm.fight.stored.seals)).toEqual([open.id]);
});

test("a referee with two slow steps in its queue is neither replaced nor given up on", async () => {
  const { room, player, hero, sound, told } = await duel();
  room.open("gm1");
  await room.settle();
  room.diceMs = 40_000;
  const { lease } = room.server.world;
  const check = { type: "check", fighter: hero, skill: "athletics", modifier: 0, difficulty: 0 };
  const replies = Promise.all([0, 1].map(() => player.request({ type: "ruling", ruling: JSON.stringify(check) })));
  await room.clock.pass(100_000);
  expect(await replies).toEqual([null, null]);
  expect(room.server.world.lease).toBe(lease);
  expect(told()).toHaveLength(2);
  await sound();
});

test("when a reveal is undone, NPCs on autopilot seal again, and the fight waits for the players", async () => {
  const { room, gm, player, ask } = await duel({ autopilot: true });
  await ask(act(room, player));
  expect(gm.fight.stored.fight.reveals).toBe(1);
  await ask(gm.request({ type: "undo", card: gm.fight.stored.history.card, edited: null }));
  expect(gm.fight.stored.fight.reveals).toBe(0);
  expect(gm.fight.prompts.map(({ seal }) => seal?.user)).toEqual([undefined, "gm1"]);
});

test("entered dice wait through a player's check, and come back when the GM's own is undone", async () => {
  const { gm, player, hero, ask } = await duel();
  const faces = [1, 2, 3, 4, 5, 6, 1, 2];
  const check = { type: "check", fighter: hero, skill: "athletics", modifier: 0, difficulty: 0 };
  await ask(gm.request({ type: "dice", faces }));
  expect(await ask(player.request({ type: "ruling", ruling: JSON.stringify(check) }))).toBeNull();
  expect(gm.fight.stored.entered).toEqual(faces);
  await ask(gm.request({ type: "ruling", ruling: JSON.stringify(check) }));
  expect(gm.fight.stored.entered.length).toBeLessThan(faces.length);
  await ask(gm.request({ type: "undo", card: gm.fight.stored.history.card, edited: null }));
  expect(gm.fight.stored.entered).toEqual(faces);
});

test("a stalled tab's late write does not bring back a card that was undone and deleted", async () => {
  const { room, gm, ask, sound, told, kill } = await duel();
  const before = Object.keys(room.server.world.cards);
  atNext(room, "cards", (tab) => tab.stall());
  void gm.request(kill);
  await room.clock.pass(1000);
  const fresh = room.open("gm1");
  await room.settle();
  expect(await ask(fresh.request({ type: "undo", card: fresh.fight.stored.history.card, edited: null }))).toBeNull();
  const made = Object.keys(room.server.world.cards).filter((id) => !before.includes(id));
  expect(made).toHaveLength(1);
  room.server.set(["cards", made[0]], undefined);
  await room.clock.pass(60_000);

  gm.recover();
  await sound();
  expect(told().filter(({ type }) => type === "life")).toEqual([]);
});

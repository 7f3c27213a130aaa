import * as v from "valibot";
import { expect, test } from "vitest";
import { addingChanges } from "../../src/foundry/lib/compat.ts";
import { effectEdit } from "../../src/foundry/store/edits.ts";
import { planEffects } from "../../src/foundry/store/effect-plan.ts";
import { Impact } from "../../src/rules/core/magic/terms.ts";
import { Audit } from "../soak/audit.ts";
import { effectOn } from "../soak/effects.ts";
import { Room } from "../soak/room.ts";

/** A duel in Clash that has begun, with a GM who rules on the bandit's effects. The audit replays all that follows. */
async function duel(generation = 14) {
  const room = new Room("clash", 3, { pace: Infinity, generation });
  const audit = new Audit(room);
  room.recruit("Master Swordsman", { owner: "player1" });
  const fighter = room.recruit("Bandit");
  const [gm, uuid] = [room.open("gm1"), `actor-${fighter}`];
  const ask = async (tab, request) => {
    const reply = tab.request(request);
    await room.settle();
    expect(await reply).toBeNull();
  };
  await room.settle();
  await ask(gm, { type: "begin" });
  const hex = (outcome = {}) => {
    const impact = v.parse(Impact, { name: "Hex", success: [{ kind: "modifier", amount: -1, ...outcome }] });
    return { type: "common", ruling: { type: "impact", fighter, others: [], impact } };
  };
  const dismissal = (effect = "0-hex") => ({ type: "common", ruling: { type: "dismiss", fighter, effect } });
  const undo = (tab) => ask(tab, { type: "undo", card: tab.fight.stored.history.card, edited: null });
  const stored = () => Object.values(room.server.world.actors[uuid].effects);
  const findings = async () => {
    await room.settle();
    audit.checkAtRest();
    return audit.findings.map(({ kind }) => kind);
  };
  /** Stalls the tab that next writes an effect, so that its write lands when it recovers. */
  const stallAtEffect = () => {
    room.beforeWrite = ({ kind }, tab) => {
      if (kind === "effects") [room.beforeWrite] = [() => null, tab.stall()];
      return null;
    };
  };
  return { room, gm, uuid, ask, hex, dismissal, undo, stored, findings, stallAtEffect };
}

test.each([13, 14])("on v%i an effect is made once, renewed in place, and undone", async (generation) => {
  const { gm, ask, hex, undo, stored, findings } = await duel(generation);
  await ask(gm, hex());
  const [first] = stored();
  expect(first.changes ?? first.system.changes).toMatchObject([{ key: "system.modifiers.attack" }]);
  expect(["changes" in first, "duration" in first]).toEqual([generation === 13, false]);
  await ask(gm, hex({ count: 9, target: "armor" }));
  expect(stored()).toMatchObject([{ _id: first._id, flags: { "blow-by-blow": { ends: { left: 9 } } } }]);
  await undo(gm);
  expect(stored()).toEqual([first]);
  await undo(gm);
  expect([stored(), await findings()]).toEqual([[], []]);
});

test("a replaced referee's late effect does not stand", async () => {
  const { room, gm, hex, undo, stored, findings, stallAtEffect } = await duel();
  stallAtEffect();
  void gm.request(hex());
  await room.clock.pass(1000);
  const fresh = room.open("gm1");
  await room.settle();
  expect(stored()).toHaveLength(1);
  await undo(fresh);
  gm.recover();
  expect([await findings(), stored()]).toEqual([[], []]);
});

test("a late deletion is put right, unless the step that is being stored ends the same effect", async () => {
  for (const endsAgain of [false, true]) {
    const { room, gm, ask, hex, dismissal, undo, stored, findings, stallAtEffect } = await duel();
    await ask(gm, hex());
    stallAtEffect();
    void gm.request(dismissal());
    await room.clock.pass(1000);
    const fresh = room.open("gm1");
    await room.settle();
    await undo(fresh);
    if (endsAgain) {
      room.beforeWrite = ({ kind }) => {
        if (kind !== "fight") return null;
        room.beforeWrite = () => null;
        gm.recover();
        fresh.stall();
        room.clock.after(1000, () => fresh.recover());
        return null;
      };
      await ask(fresh, dismissal());
    } else gm.recover();
    expect([await findings(), stored().length]).toEqual([[], endsAgain ? 0 : 1]);
  }
});

test("an effect goes when its time has run out, and does not stay if an undo brings it back", async () => {
  const { room, gm, ask, hex, dismissal, undo, stored, findings } = await duel();
  await ask(gm, hex({ lasts: "minutes", count: 2 }));
  room.server.set(["time"], 119);
  await ask(gm, dismissal());
  await undo(gm);
  expect(stored()).toHaveLength(1);
  await ask(gm, dismissal());
  room.server.set(["time"], 120);
  await room.settle();
  await undo(gm);
  expect([stored(), await findings()]).toEqual([[], []]);
});

test("the audit notices an effect that is lost, and one that is doubled", async () => {
  for (const kind of ["lost", "doubled"]) {
    const { room, gm, ask, hex, findings } = await duel();
    room.beforeWrite = (write) => {
      if (write.create) write.create = kind === "lost" ? [] : [...write.create, { ...write.create[0], _id: "twin" }];
      return null;
    };
    await ask(gm, hex());
    expect(await findings()).toContain(kind);
  }
});

const host = { ruleset: "clash", generation: 13, unnamed: "Unnamed" };
const modifier = (target) => ({ target, amount: 1, skill: "", rulesets: [] });

test("someone else's effect is half spent, switched off and brought back, with its changes left alone", async () => {
  const { room, uuid } = await duel(13);
  const changes = ["attack", "damage"].map((target) => ({ key: `system.modifiers.${target}`, amount: 1 }));
  const charm = { _id: "foreign1", name: "Charm", ...addingChanges(changes, 13), duration: { rounds: 3 } };
  room.server.write({ kind: "effects", uuid, create: [charm] });
  const read = () => effectOn(room.server.world, uuid, "foreign1");
  const whole = read();
  const half = { ...whole, modifiers: [modifier("damage")], ends: { kind: "rounds", left: 1, fresh: false } };
  for (const now of [half, whole, half, undefined, half, undefined]) {
    const { effects } = room.server.world.actors[uuid];
    const plan = planEffects(host, Object.values(effects), [effectEdit(uuid, "foreign1", read(), now)]);
    room.server.write({ kind: "effects", uuid, ...plan });
    expect(read()).toEqual(now);
    expect(room.server.world.actors[uuid].effects.foreign1).toMatchObject(charm);
  }
  room.server.write({ kind: "effects", uuid, update: [{ _id: "foreign1", disabled: false }] });
  expect(read()).toEqual(whole);
});

test("an effect gets a name and a picture that core accepts, and a deleted stranger's is not made again", () => {
  const effect = { name: " ", img: "words", modifiers: [], harm: 1, asleep: false, ends: { kind: "fight" } };
  const edits = ["0-", "aDeletedEffect00"].map((key) => effectEdit("actor", key, undefined, effect));
  const { create } = planEffects(host, [], edits);
  expect(create).toMatchObject([{ name: "Unnamed", img: expect.stringMatching(/\.svg$/) }]);
  expect(create[0]._id).toMatch(/^[0-9a-f]{16}$/);
});

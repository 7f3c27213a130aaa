import { setTimeout as sleep } from "node:timers/promises";
import { GM } from "../../browser/fixtures.ts";
import { EVERY_DIE, FOES } from "./sitting.ts";

/** Plays on until the GM's line stalls, at one of its next few writes. */
async function stallInMidStep(sitting) {
  const { gm } = sitting;
  await sitting.at(gm, (writes) => void (soak.writesLeft = writes), sitting.random(6));
  await sitting.playOn(() => gm.page.evaluate(() => soak.held !== null));
  return gm;
}

async function reload(sitting, seat) {
  await (await seat.reload()).seed(1 + sitting.random(1e9));
}

/** Has the GM do something by hand, half the time while a step is being written. */
function meddling(work, argument) {
  return async (sitting) => {
    if (sitting.random(2)) await sitting.playOn(async () => sitting.ledger.stored.pending !== null);
    await sitting.at(sitting.gm, work, argument);
  };
}

/** Each is `[weight, fault]`. A fault has passed by the time it resolves. */
export const FAULTS = {
  crash: [3, async (sitting) => reload(sitting, await stallInMidStep(sitting))],
  stall: [
    3,
    async (sitting) => {
      const old = await stallInMidStep(sitting);
      await sitting.sit(GM, old);
      for (let steps = sitting.random(5); steps > 0; steps--) await sitting.playOn();
      await old.page.evaluate(() => soak.recover());
      await sleep(300);
      await sitting.check();
      await sitting.leave(old);
    },
  ],
  secondTabDies: [
    1,
    async (sitting) => {
      await sitting.sit(GM, sitting.gm);
      await sitting.leave(await stallInMidStep(sitting));
    },
  ],
  reload: [2, (sitting) => reload(sitting, sitting.pick(sitting.seats))],
  changeDice: [
    2,
    (sitting) =>
      sitting.at(sitting.pick(sitting.seats), (dice) => soak.rollByHand(dice), sitting.pick([[], ["d6"], EVERY_DIE])),
  ],
  reloadWhileRolling: [
    4,
    async (sitting) => {
      const { ledger, seats } = sitting;
      const { steps } = ledger;
      await sitting.at(seats[0], (dice) => soak.rollByHand(dice), EVERY_DIE);
      await sitting.playOn(async () => ledger.stored.paused.length > 0 || ledger.steps > steps + 5);
      await reload(sitting, sitting.pick(seats));
    },
  ],
  noisyLine: [
    2,
    async (sitting) => {
      const set = (noisy) =>
        Promise.all(sitting.seats.map((seat) => sitting.at(seat, (to) => void (soak.noisy = to), noisy)));
      await set(true);
      for (let steps = 3; steps > 0; steps--) await sitting.playOn();
      await set(false);
    },
  ],
  lostSeals: [
    2,
    async (sitting) => {
      const { ledger } = sitting;
      const { steps } = ledger;
      await sitting.playOn(async () => Object.keys(ledger.stored.seals).length > 0 || ledger.steps > steps + 5);
      await sitting.pick(sitting.seats).page.evaluate(() => localStorage.clear());
    },
  ],
  undo: [
    6,
    meddling(async () => {
      document.querySelector("#combat-popout [data-action=undoCard]")?.click();
      await new Promise((done) => setTimeout(done, 200));
      await soak.fill("#bbb-deed");
    }),
  ],
  drag: [
    5,
    async (sitting) => {
      if (sitting.random(2)) await sitting.playOn(async () => sitting.ledger.stored.pending !== null);
      await sitting.at(sitting.pick(sitting.seats), () => soak.drag());
    },
  ],
  ruling: [6, meddling(() => soak.rule())],
  hide: [
    1,
    meddling(() => soak.pick([...document.querySelectorAll("#combat-popout [data-action=toggleHidden]")])?.click()),
  ],
  deleteCard: [
    1,
    meddling(() =>
      soak
        .pick(game.messages.contents.slice(-3))
        ?.delete()
        .then(() => {}),
    ),
  ],
  deleteItem: [
    1,
    meddling(() =>
      soak
        .pick(soak.pick(game.combat.turns)?.actor?.items.contents ?? [])
        ?.delete()
        .then(() => {}),
    ),
  ],
  deleteFighter: [
    1,
    meddling(() =>
      soak
        .pick(game.combat.turns)
        ?.delete()
        .then(() => {}),
    ),
  ],
  latecomer: [
    2,
    meddling(async (names) => {
      const name = soak.pick(names);
      const packed = await Promise.all(game.packs.filter(() => true).map((pack) => pack.getDocuments()));
      const { uuid } = packed.flat().find((each) => each instanceof Actor && each.name === name);
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify({ type: "Actor", uuid }));
      document.querySelector("#combat-popout").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, FOES),
  ],
  sheetEdit: [
    3,
    async (sitting) => {
      await sitting.check();
      const edited = await sitting.at(sitting.gm, async () => {
        const { actor } = soak.pick(game.combat.turns);
        const item = soak.pick(actor.items.filter(({ type }) => ["weapon", "armor", "shield"].includes(type)));
        await item?.update({ "system.equipped": !item.system.equipped });
        return [actor.uuid, item?.id, ["equipped"]];
      });
      sitting.ledger.forget(...edited);
    },
  ],
};

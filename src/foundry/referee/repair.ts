import { isOverwritten } from "../store/stored-fight.ts";
import type { Job } from "./job.ts";
import { mirrorOrder, positionOf, resetIcons } from "./mirror.ts";

/** Puts back what stale writes have replaced on sheets and cards. It must be done before either is read for a step. */
export async function repairData(job: Job): Promise<void> {
  const { store, stale } = job.at;
  while (stale.hasData) {
    const [sheets, cards, unwanted] = [[...stale.sheets], [...stale.cards], [...stale.unwanted]];
    await store.deleteCards(unwanted, job.guard);
    await store.writeSheets(
      sheets.map(([, edit]) => edit),
      job.stamp(),
      job.guard,
    );
    await store.writeCards(
      null,
      cards.flatMap(([id, card]) => (store.card(id) && stale.cards.has(id) ? [card] : [])),
      job.stamp(),
      job.guard,
    );
    job.guard();
    // What was written has been crossed off as it landed. What is left of it was deleted, or already right.
    for (const [place, edit] of sheets) if (stale.sheets.get(place) === edit) stale.sheets.delete(place);
    for (const [id, card] of cards) if (stale.cards.get(id) === card) stale.cards.delete(id);
    for (const id of unwanted) stale.unwanted.delete(id);
    for (const [, { uuid }] of sheets) stale.icons.add(uuid);
  }
}

/** Works out again the icons and the turn order that stale writes have touched. It must wait until no step is pending. */
export async function repairMirrors(job: Job): Promise<void> {
  const { store, stale, snapshots } = job.at;
  for (const uuid of stale.icons) {
    stale.icons.delete(uuid);
    await resetIcons(job, uuid);
  }
  for (const id of store.encounters()) {
    const fields = store.fields(id);
    const fight = (stale.orders.delete(id) || (fields && isOverwritten(fields))) && snapshots.of(id);
    if (!fight) continue;
    await mirrorOrder(job, fight, null);
    await job.save(fight, positionOf(fight));
  }
}

import type { Seat } from "../seat.ts";

/** Gives a token's actor some of the compendiums' items, by name. */
export function give(gm: Seat, name: string, ...things: string[]) {
  return gm.page.evaluate(
    async ([wanted, names]) => {
      const all = (await Promise.all(game.packs.contents.map((pack) => pack.getDocuments()))).flat();
      const items = names.map((each) => all.find((item) => item instanceof Item && item.name === each).toObject());
      await canvas.scene.tokens.getName(wanted).actor.createEmbeddedDocuments("Item", items);
    },
    [name, things] as const,
  );
}

/** Adds an effect as a module would, in this version's shape, to a token's actor or to one of its items. */
export function affect(seat: Seat, name: string, effect, { item = null } = {}) {
  return seat.page.evaluate(
    async ([wanted, { changes, rounds, seconds, ...data }, itemName]) => {
      const { actor } = canvas.scene.tokens.getName(wanted);
      const listed = Object.entries(changes).map(([key, value]) => ({ key, value }));
      const shaped =
        game.release.generation >= 14
          ? {
              system: { changes: listed.map((change) => ({ ...change, type: "add" })) },
              duration: { value: rounds ?? seconds, units: rounds ? "rounds" : "seconds" },
            }
          : { changes: listed.map((change) => ({ ...change, mode: 2 })), duration: { rounds, seconds } };
      const holder = itemName ? actor.items.getName(itemName) : actor;
      await holder.createEmbeddedDocuments("ActiveEffect", [{ ...data, ...shaped }]);
    },
    [name, effect, item] as const,
  );
}

/** What a token's actor stores of its effects, as this tab has them. */
export function effectsOf(seat: Seat, name: string) {
  return seat.page.evaluate((wanted) => canvas.scene.tokens.getName(wanted).actor.toObject().effects, name);
}

export function passTime(gm: Seat, seconds: number) {
  return gm.page.evaluate((passed) => game.time.advance(passed), seconds);
}

import { property } from "../../lib/property.ts";
import { SYSTEM_ID } from "../../lib/system.ts";
import { alphabetically, asExtra } from "../../lib/words.ts";
import { MANIFESTS } from "../../rulesets/index.ts";
import { actorBasics, isFighter } from "../../store/fighters.ts";

export async function loadKits(): Promise<Actor[]> {
  const documents = (await game.packs.get(`${SYSTEM_ID}.kits`)?.getDocuments()) ?? [];
  return documents
    .flatMap((each) => (each instanceof Actor && isFighter(each) ? [each] : []))
    .toSorted((a, b) => alphabetically(a.name, b.name));
}

/** The items come last, because a character who has none is offered the start again. */
export async function takeKit(actor: Actor, kit: Actor, name: string, img: string): Promise<void> {
  const { system, items } = kit.toObject();
  const blocks = Object.fromEntries(MANIFESTS.map(({ id }) => [id, property(system, id)]));
  const [old, look] = [actor.name, { name, texture: { src: img } }];
  const flags: object = { [SYSTEM_ID]: { budget: true } };
  await actor.update({ name, img, prototypeToken: look, flags, system: { ...blocks, coin: actorBasics(kit).coin } });
  await actor.createEmbeddedDocuments("Item", items);
  asExtra("give a new character's tokens their look", async () => {
    for (const { tokens } of game.scenes)
      for (const token of tokens.filter((each) => each.actorLink && each.actorId === actor.id && each.name === old))
        await token.update(look);
  });
}

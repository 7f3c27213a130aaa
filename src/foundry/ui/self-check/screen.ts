import { BAR_PATHS } from "../../fight/token-hud.ts";
import { alwaysShown, viewInTracker } from "../../lib/compat.ts";
import { same } from "../../lib/diff.ts";
import { property } from "../../lib/property.ts";
import { activeManifest } from "../../rulesets/index.ts";
import { readFighter } from "../../store/fighters.ts";
import { SCRATCH } from "../../store/scratch.ts";
import { combatantFor } from "../../store/tokens.ts";
import { BARS } from "../../views/manifest.ts";
import { scratchActor, scratchCombat } from "./checks.ts";
import { demand, demandSoon } from "./demand.ts";

/** A hidden, unlinked token, on a scene of its own that nobody is shown. */
export async function scratchToken(): Promise<{ token: TokenDocument; base: Actor; actor: Actor }> {
  const base = await scratchActor("npc");
  const scene = await Scene.create({ ...SCRATCH, name: "Self-check", active: false, navigation: false });
  // The check of the map needs a token of one space, whatever creature this is.
  const model = await base.getTokenDocument({ actorLink: false, hidden: true, width: 1, height: 1 });
  const [token] = (await scene?.createEmbeddedDocuments("Token", [model.toObject()])) ?? [];
  demand(token?.actor, "a token could not be placed");
  return { token, base, actor: token.actor };
}

/** Takes one from the first bar that a number alone can change, and checks that the token shows it. */
async function wound(token: TokenDocument, actor: Actor): Promise<void> {
  const [manifest, fighter] = [activeManifest(), readFighter(actor)];
  const index = BARS.findIndex((bar) => manifest.setBar(fighter, bar, manifest.bars(fighter)[bar].value - 1));
  const shown = (): unknown => token.getBarAttribute(`bar${index + 1}`)?.value;
  const before = shown();
  await actor.modifyTokenAttribute(BAR_PATHS[index] ?? "", -1, true, true);
  demand(typeof before === "number" && shown() === before - 1, "the token's bar did not follow its wound");
}

/** Kills an actor through its sheet's data, and gives the icon that must follow. */
async function kill(actor: Actor): Promise<ActiveEffect | undefined> {
  await actor.update({ system: { life: "dead" } });
  await demandSoon(() => actor.statuses.has("dead"), "no icon followed the token's death");
  return actor.effects.find(({ statuses }) => statuses.has("dead"));
}

export async function checkToken(): Promise<string> {
  const { token, base, actor } = await scratchToken();
  const before = base.toObject();
  await wound(token, actor);
  const icon = await kill(actor);
  demand(same(before.system, base.toObject().system), "the wound reached the actor that the token was made from");
  for (const [key, value] of Object.entries(alwaysShown()))
    demand(property(icon, key) === value, "the icon is not set to show");
  const picture = Object.assign(new Image(), { src: icon?.img ?? "" });
  await picture.decode().catch(() => demand(false, `the icon ${icon?.img} does not load`));
  return "wounded, with an icon";
}

export async function checkTracker(): Promise<string> {
  const [{ token }, hero] = [await scratchToken(), await scratchActor("character")];
  const [viewed, combat] = [game.combat ?? null, await scratchCombat([combatantFor(token), { actorId: hero.id }])];
  try {
    await viewInTracker(combat);
    const { element } = ui.combat;
    const rows = combat.combatants.contents.map(({ id }) => element.querySelector(`[data-combatant-id="${id}"]`));
    demand(element.querySelector(".bbb-phase"), "our summary is missing");
    demand(
      rows.every((row) => row?.querySelector(".bbb-part")),
      "our part of the rows is missing",
    );
    return `${rows.length} rows`;
  } finally {
    await viewInTracker(viewed);
  }
}

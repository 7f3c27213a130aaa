import { collectionOf, type Operation } from "../shared/world.ts";
import { CombatTracker } from "./apps/combat-tracker.ts";
import { startCanvas } from "./canvas/canvas.ts";
import { combats } from "./documents/combats.ts";
import { observers, receive } from "./documents/database.ts";
import type { Document } from "./documents/document.ts";
import { ActiveEffect } from "./documents/effects.ts";
import { runOpeningMacro } from "./documents/macros.ts";
import { layOutMaplessScenes } from "./documents/mapless-scenes.ts";
import { syncCollection, worldCollection } from "./documents/registry.ts";
import { scenes, tokensOf } from "./documents/scenes.ts";
import { activeGM, users } from "./documents/users.ts";
import { closeRegistration, CONFIG } from "./game/config.ts";
import { Hooks } from "./game/hooks.ts";
import { loadTranslations, systemPath } from "./game/i18n.ts";
import { listenForKeys } from "./game/keybindings.ts";
import { follow, lifecycle, session } from "./game/session.ts";
import { startClock } from "./game/time.ts";
import { hideSecureContext, installGlobals, ui } from "./globals.ts";
import { buildShell } from "./shell/shell.ts";
import { detached } from "./strict.ts";

/** What follows from a change: dependent documents are prepared again, and whatever shows them is redrawn. */
function ripple({ action, type, parentUuid, entries }: Operation, documents: Document[]): void {
  // An effect on an item reaches the item's owner too.
  const changed = new Set(
    documents.flatMap((document) => {
      const { parent } = document;
      return [document, parent, parent?.documentName === "Item" ? parent.parent : null].filter((each) => each !== null);
    }),
  );
  if (parentUuid?.startsWith("Actor.") || (type === "Actor" && !parentUuid)) {
    for (const token of scenes()
      .flatMap(tokensOf)
      .filter(({ actorId }) => [...changed].some(({ id }) => id === actorId))) {
      token.prepareData();
      if (token.actor) changed.add(token.actor);
    }
  }
  if (type === "Actor" || type === "Token") {
    for (const combat of combats()) for (const document of [...combat.turns, combat]) document.prepareData();
  }
  for (const document of changed) {
    for (const app of document.apps)
      detached(action === "delete" && documents.includes(document) ? app.close() : app.render());
  }
  // An encounter that becomes the active one comes into view.
  const activated = type === "Combat" && documents.find((_each, index) => entries[index]?.["active"]);
  const inView = activated ? { combat: activated } : {};
  if (["Combat", "Combatant", "ActiveEffect"].includes(type))
    detached(ui.combat?.render({ renderContext: `${action}${type}`, renderData: entries, ...inView }));
}

/** On v14, the active GM marks effects as expired when the world's clock passes their end. v13 leaves them on. */
async function expireEffects(): Promise<void> {
  if (session.generation < 14 || activeGM()?.id !== session.userId) return;
  const tokens = scenes().flatMap(tokensOf);
  for (const actor of [...worldCollection("Actor"), ...tokens.flatMap((token) => token.actor ?? [])])
    for (const effect of actor.embedded("ActiveEffect"))
      if (effect instanceof ActiveEffect && effect.hasLapsed) await effect.update({ "duration.expired": true });
}

function setActiveUsers(ids: string[]): void {
  const changed = users().filter((user) => user.active !== ids.includes(user.id ?? ""));
  session.activeUsers = ids;
  for (const user of changed) Hooks.callAll("userConnected", user, user.active);
}

hideSecureContext();
installGlobals();
startClock();
for (const path of [session.manifest["esmodules"]].flat())
  await import(/* @vite-ignore */ new URL(systemPath(path), location.href).href);

lifecycle.stage = "init";
Hooks.callAll("init");
closeRegistration();
await loadTranslations();
Hooks.callAll("i18nInit");

lifecycle.stage = "documents";
layOutMaplessScenes(session.world);
for (const name of ["User", "Setting", "Folder", "Actor", "Item", "Scene", "Combat", "ChatMessage", "Macro"]) {
  syncCollection(worldCollection(name), name, session.world[collectionOf(name)] ?? [], null);
}

lifecycle.stage = "setup";
Hooks.callAll("setup");
observers.push(ripple);
Hooks.on("updateWorldTime", () => detached(expireEffects()));
startCanvas();
buildShell();
listenForKeys();
const tracker: unknown = typeof CONFIG.ui.combat === "function" && Reflect.construct(CONFIG.ui.combat, []);
if (!(tracker instanceof CombatTracker)) throw new Error("CONFIG.ui.combat must extend CombatTracker");
ui.combat = tracker;
Hooks.on("canvasReady", () => detached(tracker.render()));
// Foundry does not wait for its sidebar before it calls the game ready.
detached(tracker.render({ force: true }));

follow({ modifyDocument: receive, activeUsers: setActiveUsers, reload: () => location.reload() });
lifecycle.stage = "ready";
Hooks.callAll("ready");
document.body.classList.add("ready");
detached(runOpeningMacro());

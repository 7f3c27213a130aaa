import { ITEM_TYPES } from "../rules/core/fighter.ts";
import { FighterData } from "./data/actor.ts";
import { itemModel } from "./data/item.ts";
import { CardData, CombatData } from "./data/records.ts";
import { FighterActor } from "./documents/actor.ts";
import { CardMessage } from "./documents/chat-message.ts";
import { FightCombat } from "./documents/combat.ts";
import { ThingItem } from "./documents/item.ts";
import { watchFights } from "./fight/watch.ts";
import { redrawDeed } from "./forms/deed-window.ts";
import { registerGuards } from "./guards.ts";
import { refreshPrompts } from "./prompt/prompt-window.ts";
import { openSeals } from "./prompt/sealing.ts";
import { forgetStale } from "./prompt/vault.ts";
import { keepMoving, tidyAfter } from "./referee/referee.ts";
import { followActiveGm } from "./referee/seat.ts";
import { listenForLetters } from "./referee/wire.ts";
import { SelfCheck } from "./self-check/window.ts";
import { registerSettings } from "./settings.ts";
import { FighterSheet } from "./sheets/actor-sheet.ts";
import { ThingSheet } from "./sheets/item-sheet.ts";
import { registerStatuses } from "./statuses.ts";
import { SYSTEM_ID } from "./system.ts";
import { loadPartials } from "./templates.ts";
import { FightTracker } from "./tracker/tracker.ts";
import { inBackground } from "./words.ts";

function registerDocuments(): void {
  CONFIG.Actor.documentClass = FighterActor;
  CONFIG.Item.documentClass = ThingItem;
  CONFIG.Combat.documentClass = FightCombat;
  CONFIG.ChatMessage.documentClass = CardMessage;
  Object.assign(CONFIG.Actor.dataModels, { character: FighterData, npc: FighterData });
  Object.assign(CONFIG.Item.dataModels, Object.fromEntries(ITEM_TYPES.map((type) => [type, itemModel(type)])));
  // Core's buttons create encounters without a type.
  Object.assign(CONFIG.Combat.dataModels, { base: CombatData });
  Object.assign(CONFIG.ChatMessage.dataModels, { card: CardData });
  const bars = { bar: ["bars.primary", "bars.secondary"], value: [] };
  CONFIG.Actor.trackableAttributes = { character: bars, npc: bars };
}

function registerInterface(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const sheet = { makeDefault: true, label: "BBB.sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, FighterSheet, { ...sheet, types: ["character", "npc"] });
  DocumentSheetConfig.registerSheet(Item, SYSTEM_ID, ThingSheet, { ...sheet, types: [...ITEM_TYPES] });
  const words = { name: "BBB.selfCheck.name", label: "BBB.selfCheck.label", hint: "BBB.selfCheck.hint" };
  game.settings.registerMenu(SYSTEM_ID, "selfCheck", {
    ...words,
    icon: "fa-solid fa-check",
    type: SelfCheck,
    restricted: true,
  });
  CONFIG.ui.combat = FightTracker;
  CONFIG.Combat.initiative.decimals = 0;
}

Hooks.once("init", () => {
  registerSettings();
  registerDocuments();
  registerStatuses();
  registerInterface();
  listenForLetters();
  inBackground(loadPartials());
});

Hooks.once("ready", () => {
  forgetStale();
  followActiveGm();
  Hooks.on("userConnected", followActiveGm);
});

watchFights(() => {
  keepMoving();
  openSeals();
  refreshPrompts();
  redrawDeed();
  if (game.combats.size > 0) inBackground(Promise.resolve(ui.combat.render()));
});

Hooks.on("targetToken", (user) => {
  if (user.isSelf) refreshPrompts();
});

Hooks.on("deleteCombat", tidyAfter);

registerGuards();

import { ITEM_TYPES } from "../rules/core/fighter.ts";
import { API } from "./api/api.ts";
import { callEventHooks } from "./api/hooks.ts";
import { onHotbarDrop } from "./api/hotbar.ts";
import { announce, openAnnouncements } from "./chat/announce.ts";
import { watchCards } from "./chat/news.ts";
import { FighterData } from "./data/actor.ts";
import { itemModel } from "./data/item.ts";
import { CardData, CombatData, WelcomeData } from "./data/records.ts";
import { FighterActor } from "./documents/actor.ts";
import { CardMessage } from "./documents/chat-message.ts";
import { FightCombat } from "./documents/combat.ts";
import { FightCombatant } from "./documents/combatant.ts";
import { ThingItem } from "./documents/item.ts";
import { FighterToken } from "./documents/token.ts";
import { watchFights } from "./fight/watch.ts";
import { redrawDeed } from "./forms/deed-window.ts";
import { registerGuards } from "./guards.ts";
import { registerKeys } from "./keys.ts";
import { reportFailedLoad } from "./loading.ts";
import { stopSecondThrows } from "./modules/dice-so-nice.ts";
import { refreshPrompts } from "./prompt/prompt-window.ts";
import { openSeals } from "./prompt/sealing.ts";
import { forgetStale } from "./prompt/vault.ts";
import { flyAutopilots } from "./referee/autopilot.ts";
import { admit, keepMoving, tidyAfter } from "./referee/referee.ts";
import { followActiveGm, isReferee } from "./referee/seat.ts";
import { listenForLetters } from "./referee/wire.ts";
import { followFightInView } from "./screen/arrange.ts";
import { noteStarted } from "./self-check/connections.ts";
import { sweep } from "./self-check/scratch.ts";
import { SelfCheck } from "./self-check/window.ts";
import { registerSettings } from "./settings.ts";
import { FighterSheet } from "./sheets/actor-sheet.ts";
import { ThingSheet } from "./sheets/item-sheet.ts";
import { registerStatuses } from "./statuses.ts";
import { SYSTEM_ID } from "./system.ts";
import { readyToDraw } from "./templates.ts";
import { BAR_PATHS } from "./tokens/bars.ts";
import { takeOverFighter } from "./tokens/pairing.ts";
import { FightTracker } from "./tracker/tracker.ts";
import { showWaitingWelcome, welcomeOnce } from "./welcome/card.ts";
import { inBackground } from "./words.ts";

function registerDocuments(): void {
  CONFIG.Actor.documentClass = FighterActor;
  CONFIG.Item.documentClass = ThingItem;
  CONFIG.Token.documentClass = FighterToken;
  CONFIG.Combat.documentClass = FightCombat;
  CONFIG.Combatant.documentClass = FightCombatant;
  CONFIG.ChatMessage.documentClass = CardMessage;
  Object.assign(CONFIG.Actor.dataModels, { character: FighterData, npc: FighterData });
  Object.assign(CONFIG.Item.dataModels, Object.fromEntries(ITEM_TYPES.map((type) => [type, itemModel(type)])));
  // Core's buttons create encounters without a type.
  Object.assign(CONFIG.Combat.dataModels, { base: CombatData });
  Object.assign(CONFIG.ChatMessage.dataModels, { card: CardData, welcome: WelcomeData });
  const bars = { bar: BAR_PATHS, value: [] };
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

// The listener comes first and the keys last, so that whatever else may throw here, the referee still hears its players.
Hooks.once("init", () => {
  listenForLetters();
  registerSettings();
  registerDocuments();
  registerStatuses();
  registerInterface();
  Object.assign(game.system, { api: API });
  // A failure is reported at `ready`, when there is a screen to report it on.
  readyToDraw().catch(() => {});
  registerKeys();
  noteStarted();
});

Hooks.once("ready", () => {
  inBackground(reportFailedLoad());
  forgetStale();
  openAnnouncements();
  showWaitingWelcome();
  if (game.user.isActiveGM) inBackground(sweep());
  followActiveGm();
  Hooks.on("userConnected", followActiveGm);
});

watchFights(() => {
  keepMoving();
  openSeals();
  flyAutopilots();
  followFightInView();
  refreshPrompts();
  redrawDeed();
  inBackground(welcomeOnce());
  if (game.combats.size > 0) inBackground(Promise.resolve(ui.combat.render()));
});

Hooks.on("targetToken", (user) => {
  if (user.isSelf) refreshPrompts();
});

watchCards((message, story) => {
  announce(story);
  callEventHooks(message, story);
});

Hooks.on("createCombatant", admit);
Hooks.on("createToken", (token) => {
  if (isReferee()) inBackground(takeOverFighter(token));
});
Hooks.on("deleteCombat", tidyAfter);
Hooks.on("hotbarDrop", onHotbarDrop);

registerGuards();
stopSecondThrows();

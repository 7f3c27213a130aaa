import { ITEM_TYPES } from "../../rules/core/fighter.ts";
import { connection, fights, isReferee } from "../fight/connection.ts";
import { BAR_PATHS } from "../fight/token-hud.ts";
import { forgetStale } from "../fight/vault.ts";
import { keepEffectsOnItems } from "../lib/compat.ts";
import { SYSTEM_ID } from "../lib/system.ts";
import { asExtra, inBackground } from "../lib/words.ts";
import { loadView } from "../rulesets/index.ts";
import { FighterData } from "../store/actor-model.ts";
import { withoutUnseen } from "../store/card-text.ts";
import { stopSecondThrows } from "../store/dice-so-nice.ts";
import { registerGuards } from "../store/guards.ts";
import { givers } from "../store/givers.ts";
import { itemModel } from "../store/item-model.ts";
import { publishManualDice } from "../store/manual-dice.ts";
import { CardModel, CombatModel, NoteModel, WelcomeModel } from "../store/record-models.ts";
import { sweep } from "../store/scratch.ts";
import { registerSettings } from "../store/settings.ts";
import { registerStatuses } from "../store/statuses.ts";
import { numberNamesakes, takeOverFighter } from "../store/tokens.ts";
import { watchFights } from "../store/watch.ts";
import { announce, openAnnouncements } from "../ui/chat/announce.ts";
import { watchCards } from "../ui/chat/news.ts";
import { redrawOffers } from "../ui/chat/offers.ts";
import { reportFailedLoad } from "../ui/drawing/loading.ts";
import { readyToDraw } from "../ui/drawing/templates.ts";
import { redrawCommand } from "../ui/forms/command-window.ts";
import { addImportButton } from "../ui/importer/button.ts";
import { floatNews, refreshMap, registerMap } from "../ui/map/index.ts";
import { addPartyButton } from "../ui/party/open.ts";
import { registerKeys } from "../ui/prompt/keys.ts";
import { refreshPrompts } from "../ui/prompt/prompt-window.ts";
import { followFightInView } from "../ui/screen/arrange.ts";
import { noteStarted } from "../ui/self-check/connections.ts";
import { SelfCheck } from "../ui/self-check/window.ts";
import { FighterSheet } from "../ui/sheets/actor-sheet.ts";
import { askAboutDeaths } from "../ui/sheets/deaths.ts";
import { ThingSheet } from "../ui/sheets/item-sheet.ts";
import { StatBlockSheet } from "../ui/sheets/stat-block.ts";
import { FightTracker } from "../ui/tracker/tracker.ts";
import { needsGreeting, showWaitingWelcome, welcomeOnce } from "../ui/welcome/card.ts";
import { API } from "./api/api.ts";
import { callEventHooks } from "./api/hooks.ts";
import { onHotbarDrop } from "./api/hotbar.ts";
import { FighterActor } from "./documents/actor.ts";
import { CardMessage } from "./documents/chat-message.ts";
import { FightCombat } from "./documents/combat.ts";
import { FightCombatant } from "./documents/combatant.ts";
import { ThingItem } from "./documents/item.ts";
import { FighterToken } from "./documents/token.ts";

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
  Object.assign(CONFIG.Combat.dataModels, { base: CombatModel });
  Object.assign(CONFIG.ChatMessage.dataModels, { card: CardModel, note: NoteModel, welcome: WelcomeModel });
  const bars = { bar: BAR_PATHS, value: [] };
  CONFIG.Actor.trackableAttributes = { character: bars, npc: bars };
  keepEffectsOnItems();
}

function registerInterface(): void {
  const { DocumentSheetConfig } = foundry.applications.apps;
  const sheet = { makeDefault: true, label: "BBB.sheet.label" };
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, FighterSheet, { ...sheet, types: ["character"] });
  DocumentSheetConfig.registerSheet(Actor, SYSTEM_ID, StatBlockSheet, { ...sheet, types: ["npc"] });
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
  connection();
  registerSettings();
  registerDocuments();
  registerStatuses();
  registerInterface();
  Object.assign(game.system, { api: API });
  // A failure is reported at `ready`, when there is a screen to report it on.
  readyToDraw().catch(() => {});
  registerMap();
  registerKeys();
  noteStarted();
});

Hooks.once("ready", () => {
  forgetStale();
  publishManualDice();
  openAnnouncements();
  showWaitingWelcome();
  if (game.user.isGM) asExtra("register its tour", async () => (await import("../ui/welcome/tour.ts")).registerTour());
  else if (needsGreeting()) asExtra("greet a player", async () => (await import("../ui/welcome/greeting.ts")).greet());
  if (!game.users.activeGM && givers().length > 0)
    inBackground(import("../fight/handing.ts").then(({ finishOwnHandovers }) => finishOwnHandovers()));
  inBackground(reportFailedLoad(Promise.all([readyToDraw(), game.user.isGM && loadReferee()])));
});

/** Players never fetch the referee. */
async function loadReferee(): Promise<void> {
  const [loaded] = await Promise.all([import("../referee/start.ts"), loadView()]);
  loaded.startReferee();
  if (game.user.isActiveGM) inBackground(sweep());
}

function tellFightersApart(): void {
  if (isReferee()) asExtra("number the fighters who share a name", numberNamesakes);
}

watchFights(() => {
  tellFightersApart();
  fights().sealer.follow();
  followFightInView();
  refreshPrompts();
  redrawCommand();
  refreshMap();
  askAboutDeaths();
  inBackground(welcomeOnce());
  if (game.combats.size > 0) inBackground(Promise.resolve(ui.combat.render()));
});

Hooks.on("targetToken", (user) => {
  if (user.isSelf) refreshPrompts();
});

watchCards((message, card) => {
  announce(card);
  floatNews(card);
  callEventHooks(message, withoutUnseen(card));
});

Hooks.on("updateActor", (_actor, changed) => redrawOffers(changed.system));
Hooks.on("createToken", (token) => {
  if (isReferee()) inBackground(takeOverFighter(token));
  tellFightersApart();
});
Hooks.on("updateToken", (_token, changed) => {
  if ("name" in changed) tellFightersApart();
});
Hooks.on("hotbarDrop", onHotbarDrop);
Hooks.on("renderActorDirectory", (_directory, element) => {
  asExtra("add the party's button", () => addPartyButton(element));
  asExtra("add the importer's button", () => addImportButton(element));
});

registerGuards();
stopSecondThrows();

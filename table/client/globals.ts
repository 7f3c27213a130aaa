import Handlebars from "handlebars";
import { escapeHTML, getPath, randomID, setPath } from "../shared/json.ts";
import { LEVELS } from "../shared/world.ts";
import { ApplicationV2 } from "./apps/application.ts";
import { CombatTracker } from "./apps/combat-tracker.ts";
import { confirm } from "./apps/dialog.ts";
import { ActorSheetV2, ItemSheetV2 } from "./apps/document-sheets.ts";
import { HandlebarsApplicationMixin } from "./apps/handlebars-mixin.ts";
import { getDragEventData } from "./apps/html.ts";
import { notifications } from "./apps/notifications.ts";
import { enrichHTML, ProseMirrorElement } from "./apps/prose-mirror.ts";
import { SettingsConfig } from "./apps/settings-config.ts";
import { DocumentSheetConfig } from "./apps/sheet-registry.ts";
import { loadTemplates, renderTemplate } from "./apps/templates.ts";
import { Tour, tours } from "./apps/tour.ts";
import { canvas } from "./canvas/canvas.ts";
import { Graphics, TEXT_ANCHOR_POINTS } from "./canvas/graphics.ts";
import { TokenRuler } from "./canvas/ruler.ts";
import {
  ArrayField,
  BooleanField,
  HTMLField,
  NumberField,
  ObjectField,
  SchemaField,
  StringField,
} from "./data/fields.ts";
import { Collection } from "./data/collection.ts";
import { TypeDataModel } from "./data/model.ts";
import { Actor, DISPLAY_MODES, fromCompendium, Item } from "./documents/actors.ts";
import { Combat, Combatant } from "./documents/combats.ts";
import { ActiveEffect, SHOW_ICON } from "./documents/effects.ts";
import { Folder } from "./documents/folders.ts";
import { JournalEntry, JournalEntryPage } from "./documents/journal.ts";
import { Macro } from "./documents/macros.ts";
import { ChatMessage } from "./documents/messages.ts";
import { worldCollection } from "./documents/registry.ts";
import { Scene, scenes, TokenDocument } from "./documents/scenes.ts";
import { activeGM, currentUser, Setting, User } from "./documents/users.ts";
import { DOOR_STATES, DOOR_TYPES, WallDocument } from "./documents/walls.ts";
import { CONFIG, DOCUMENTS } from "./game/config.ts";
import { Hooks } from "./game/hooks.ts";
import { i18n } from "./game/i18n.ts";
import { keybindings, MODIFIER_KEYS } from "./game/keybindings.ts";
import { packs } from "./game/packs.ts";
import { dice, Roll } from "./game/roll.ts";
import { lifecycle, session, socket } from "./game/session.ts";
import { settings } from "./game/settings.ts";
import { time } from "./game/time.ts";
import { fromUuid, fromUuidSync } from "./game/uuid.ts";
import { chat } from "./shell/chat.ts";
import { sidebar } from "./shell/sidebar.ts";
import { strict, strictTree } from "./strict.ts";

export const ui: { notifications: object; sidebar: object; chat: object; combat?: CombatTracker } = {
  notifications,
  sidebar: strict("ui.sidebar", sidebar),
  chat,
};

function loaded<T>(what: string, value: () => T): T {
  if (lifecycle.stage !== "setup" && lifecycle.stage !== "ready")
    throw new Error(`${what} is not available while the world is loading`);
  return value();
}

function gameObject(): object {
  const collections = {
    actors: Object.assign(worldCollection("Actor"), { fromCompendium }),
    items: Object.assign(worldCollection("Item"), { fromCompendium }),
    combats: worldCollection("Combat"),
    messages: worldCollection("ChatMessage"),
    users: Object.defineProperty(worldCollection("User"), "activeGM", { get: activeGM }),
    scenes: Object.defineProperty(worldCollection("Scene"), "active", {
      get: () => scenes().find(({ active }) => active),
    }),
    macros: worldCollection("Macro"),
    folders: worldCollection("Folder"),
    packs,
  };
  const game = {
    release: { generation: session.generation },
    version: `${session.generation} (the practice table, not Foundry)`,
    system: session.manifest,
    modules: new Collection(),
    userId: session.userId,
    socket: strict("game.socket", {
      on: socket.on.bind(socket),
      emit: socket.emit.bind(socket),
      listeners: socket.listeners.bind(socket),
    }),
    settings: strict("game.settings", settings),
    keybindings: strict("game.keybindings", keybindings),
    tours: strict("game.tours", tours),
    time: strict("game.time", time),
    i18n: strict("game.i18n", i18n),
    /** Dice So Nice, which is not installed. */
    dice3d: undefined,
    get ready() {
      return lifecycle.stage === "ready";
    },
    get user() {
      return currentUser();
    },
    get combat() {
      return loaded("game.combat", () => ui.combat?.viewed ?? null);
    },
  };
  for (const [name, collection] of Object.entries(collections)) {
    Object.defineProperty(game, name, { get: () => loaded(`game.${name}`, () => collection) });
  }
  return strict("game", game);
}

/** Everything that a system may see. Deprecated globals are left out in both modes, as v15 will leave them. */
export function installGlobals(): void {
  const classes = {
    Actor,
    Item,
    ActiveEffect,
    Combat,
    Combatant,
    ChatMessage,
    Scene,
    User,
    Setting,
    TokenDocument,
    WallDocument,
    Macro,
    Folder,
    JournalEntry,
    JournalEntryPage,
  };
  for (const documentClass of Object.values(classes))
    Object.assign(DOCUMENTS[documentClass.documentName] ?? {}, { documentClass });
  CONFIG.ui.combat = CombatTracker;
  CONFIG.Token.rulerClass = TokenRuler;
  // v14 expires effects when it is told of an event in a fight. The table only says that it was told.
  const refresh = async (event: string): Promise<boolean> => Hooks.callAll("table.effectExpiry", event);
  if (session.generation >= 14) Object.assign(ActiveEffect, { registry: { refresh } });
  customElements.define("prose-mirror", ProseMirrorElement);

  const foundry = strictTree("foundry", {
    abstract: { TypeDataModel },
    canvas: { placeables: { tokens: { TokenRuler } } },
    nue: { Tour },
    helpers: { interaction: { KeyboardManager: { MODIFIER_KEYS } } },
    data: { fields: { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, SchemaField, StringField } },
    utils: { randomID, escapeHTML, getProperty: getPath, setProperty: setPath },
    applications: {
      api: { ApplicationV2, HandlebarsApplicationMixin, DialogV2: { confirm } },
      apps: { DocumentSheetConfig },
      settings: { SettingsConfig },
      sheets: { ActorSheetV2, ItemSheetV2 },
      sidebar: { tabs: { CombatTracker } },
      handlebars: { loadTemplates, renderTemplate },
      ux: { TextEditor: { implementation: { enrichHTML, getDragEventData } } },
    },
  });
  const CONST = strictTree("CONST", {
    DOCUMENT_OWNERSHIP_LEVELS: LEVELS,
    TEXT_ANCHOR_POINTS,
    WALL_DOOR_TYPES: DOOR_TYPES,
    WALL_DOOR_STATES: DOOR_STATES,
    TOKEN_DISPLAY_MODES: DISPLAY_MODES,
    ...(session.generation >= 14 ? { ACTIVE_EFFECT_SHOW_ICON: SHOW_ICON } : {}),
    TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  });
  Object.assign(globalThis, classes, {
    foundry,
    CONST,
    CONFIG,
    PIXI: strict("PIXI", { Graphics }),
    Roll,
    Handlebars,
    fromUuid,
    fromUuidSync,
    Hooks: strict("Hooks", Hooks),
    table: { dice },
  });

  const game = gameObject();
  const unborn = new Proxy(
    {},
    {
      get(_target, key) {
        throw new Error(`game.${String(key)} is not available until the init hook`);
      },
    },
  );
  Object.defineProperties(globalThis, {
    game: { get: () => (lifecycle.stage === "import" ? unborn : game) },
    ui: { get: () => loaded("ui", () => strict("ui", ui)) },
    canvas: { get: () => loaded("canvas", () => canvas) },
  });
}

/** A player on plain http has none of these, though the host on localhost does. */
export function hideSecureContext(): void {
  for (const name of ["subtle", "randomUUID"]) Object.defineProperty(crypto, name, { value: undefined });
  for (const name of ["clipboard", "locks"]) Object.defineProperty(navigator, name, { value: undefined });
}

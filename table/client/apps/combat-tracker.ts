import { getPath, type Data } from "../../shared/json.ts";
import { byId } from "../../shared/world.ts";
import { Combat, Combatant, combatsInView } from "../documents/combats.ts";
import { viewedScene } from "../documents/scenes.ts";
import { currentUser } from "../documents/users.ts";
import { CONFIG } from "../game/config.ts";
import { session } from "../game/session.ts";
import { detached } from "../strict.ts";
import { ApplicationV2 } from "./application.ts";
import { showDialog } from "./dialog.ts";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.ts";
import { closest } from "./html.ts";

const part = (name: string): Data => ({ template: `templates/sidebar/tabs/combat/${name}.hbs`, scrollable: [""] });

/** The encounter that this user has chosen, which the sidebar's tracker and the popped-out one share. */
let viewedId: string | null = null;

/** An entry of a context menu has other keys on v14 than on v13. */
function menuEntry(key: string, act: () => unknown): Data {
  return session.generation >= 14 ? { label: key, onClick: act } : { name: key, callback: act };
}

async function showMenu(entries: Data[]): Promise<void> {
  const keys = entries.map((entry) => String(entry["label"] ?? entry["name"]));
  const chosen = entries[keys.indexOf((await showDialog("Menu", [], [...keys, "Cancel"])) ?? "")];
  const act = chosen?.["onClick"] ?? chosen?.["callback"];
  if (typeof act === "function") await act();
}

export class CombatTracker extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = {
    id: "combat",
    tag: "section",
    classes: ["sidebar-tab", "combat-sidebar"],
    window: { frame: false },
  };
  static override PARTS = { header: part("header"), tracker: part("tracker"), footer: part("footer") };

  /** A second instance of the same class, in a window. */
  popout: ApplicationV2 | undefined;

  get viewed(): Combat | null {
    const all = combatsInView();
    return all.find(({ id }) => id === viewedId) ?? all.find(({ active }) => active) ?? all[0] ?? null;
  }

  _getEntryContextOptions(): Data[] {
    return [
      menuEntry("COMBAT.CombatantClear", () => this.viewed?.resetAll()),
      menuEntry("COMBAT.CombatantReroll", () => this.viewed?.rollInitiative([])),
    ];
  }

  _getCombatContextOptions(): Data[] {
    return [
      menuEntry("COMBAT.InitiativeReset", () => this.viewed?.resetAll()),
      menuEntry("COMBAT.Delete", () => this.viewed?.endCombat()),
    ];
  }

  override async _onFirstRender(): Promise<void> {
    const [forRows, forEncounter] = [this._getEntryContextOptions(), this._getCombatContextOptions()];
    this.element.addEventListener("contextmenu", (event) => {
      event.preventDefault();
      if (currentUser().isGM) detached(showMenu(closest(event, ".combatant") ? forRows : forEncounter));
    });
  }

  renderPopout(): Promise<ApplicationV2> {
    const options = {
      id: "combat-popout",
      classes: ["sidebar-popout"],
      window: { frame: true, title: "Combat" },
      position: { width: 300 },
    };
    const popout: ApplicationV2 = (this.popout ??= Reflect.construct(this.constructor, [options]));
    return popout.render({ force: true });
  }

  override async render(options?: Data): Promise<this> {
    if (options && "combat" in options) viewedId = options["combat"] instanceof Combat ? options["combat"].id : null;
    await Promise.all([super.render(options), this.popout?.render({ ...options, force: false })]);
    return this;
  }

  /** Core is widely reported to throw here when an encounter other than the one in view is updated. */
  override async _onRender(_context: Data, { renderContext, renderData }: Data): Promise<void> {
    if (renderContext === "updateCombat" && !byId(renderData, this.viewed?.id))
      throw new TypeError("Cannot use 'in' operator to search for 'turn' in undefined");
  }

  /** Core fills the context for its own parts only. */
  override async _preparePartContext(partId: string, context: Data, _options: Data): Promise<Data> {
    const combat = this.viewed;
    if (partId === "tracker" && combat)
      context["turns"] = combat.turns.filter(({ visible }) => visible).map((each) => rowFor(combat, each));
    if (partId === "header" || partId === "footer") {
      const encounters = combatsInView().map(({ id }, index) => ({ id, number: index + 1, viewed: id === combat?.id }));
      // Core offers a player End Turn only if the Combat would let them change the turn.
      const ownTurn = combat?.combatant?.isOwner && combat.canUserModify(currentUser(), "update", { turn: 0 });
      Object.assign(context, { combat, encounters, ownTurn });
    }
    return Object.assign(context, { user: currentUser() });
  }

  /** An action with no handler is a method of the viewed Combat. */
  override async _onClickAction(_event: Event, target: HTMLElement): Promise<unknown> {
    const { action = "", combatId } = target.dataset;
    if (action === "popOut") return this.options.window.frame || this.renderPopout();
    if (action === "createCombat" || action === "cycleCombat") {
      viewedId = combatId ?? (await Combat.create({ scene: viewedScene()?.id ?? null, active: true }))?.id ?? null;
      return Reflect.get(globalThis, "ui").combat.render();
    }
    const combat = this.viewed;
    const combatant = combat?.child(
      "Combatant",
      target.closest<HTMLElement>("[data-combatant-id]")?.dataset["combatantId"] ?? "",
    );
    if (combat && combatant instanceof Combatant) return control(combat, combatant, action);
    const method = getPath(combat, action);
    if (typeof method !== "function") throw new Error(`The practice table does not implement Combat#${action}`);
    return method.call(combat);
  }
}

function rowFor(combat: Combat, combatant: Combatant): Data {
  const { id, name, img, hidden, isDefeated, isOwner, initiative, actor } = combatant;
  const css = [combatant === combat.combatant && "active", hidden && "hide", isDefeated && "defeated"]
    .filter(Boolean)
    .join(" ");
  const decimals = Number(getPath(CONFIG, "Combat.initiative.decimals"));
  return {
    id,
    name,
    img,
    hidden,
    isDefeated,
    isOwner,
    css,
    initiative: initiative?.toFixed(decimals),
    effects: actor?.shownEffects,
  };
}

async function control(combat: Combat, combatant: Combatant, action: string): Promise<unknown> {
  const { actor } = combatant;
  switch (action) {
    case "activateCombatant":
      return actor?.visible && actor.sheet.render({ force: true });
    case "toggleHidden":
      return combatant.update({ hidden: !combatant.hidden });
    case "toggleDefeated": {
      const defeated = !combatant.isDefeated;
      await combatant.update({ defeated });
      return actor?.toggleStatusEffect(CONFIG.specialStatusEffects.DEFEATED, { active: defeated, overlay: true });
    }
    case "removeCombatant":
      return combatant.delete();
    case "rollInitiative":
      return combat.rollInitiative([combatant.id]);
    default:
      throw new Error(`The combat tracker has no action "${action}"`);
  }
}

import { asList, getPath, type Data } from "../../shared/json.ts";
import { byId } from "../../shared/world.ts";
import { viewedScene } from "../documents/actors.ts";
import { Combat, Combatant, combats } from "../documents/combats.ts";
import { currentUser } from "../documents/users.ts";
import { CONFIG } from "../game/config.ts";
import { ApplicationV2 } from "./application.ts";
import { HandlebarsApplicationMixin } from "./handlebars-mixin.ts";

const part = (name: string): Data => ({ template: `templates/sidebar/tabs/combat/${name}.hbs`, scrollable: [""] });

export class CombatTracker extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = {
    id: "combat",
    tag: "section",
    classes: ["sidebar-tab", "combat-sidebar"],
    window: { frame: false },
  };
  static override PARTS = { header: part("header"), tracker: part("tracker"), footer: part("footer") };

  #viewedId: string | undefined;

  /** A second instance of the same class, in a window. */
  popout: ApplicationV2 | undefined;

  get viewed(): Combat | null {
    const all = combats();
    return (
      all.find(({ id }) => id === this.#viewedId) ?? all.find(({ _source }) => _source["active"]) ?? all[0] ?? null
    );
  }

  renderPopout(): Promise<unknown> {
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
      const encounters = combats().map(({ id }, index) => ({ id, number: index + 1, viewed: id === combat?.id }));
      Object.assign(context, { combat, encounters, ownTurn: combat?.combatant?.isOwner });
    }
    return Object.assign(context, { user: currentUser() });
  }

  /** An action with no handler is a method of the viewed Combat. */
  override async _onClickAction(_event: Event, target: HTMLElement): Promise<unknown> {
    const { action = "", combatId } = target.dataset;
    if (action === "popOut") return this.options.window.frame || this.renderPopout();
    if (action === "createCombat" || action === "cycleCombat") {
      this.#viewedId =
        combatId ?? (await Combat.create({ scene: viewedScene()?.id ?? null, active: true }))?.id ?? undefined;
      return this.render();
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
    effects: asList(actor?._source["effects"]),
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

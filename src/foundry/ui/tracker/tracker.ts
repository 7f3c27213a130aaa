import { SIDES } from "../../../rules/core/fighter.ts";
import { askReferee } from "../../fight/connection.ts";
import { isMidStep, LiveFight } from "../../fight/live.ts";
import type { OpenPrompt } from "../../fight/snapshot.ts";
import { dataOf, elementsIn, isSecondClick, keepKeys } from "../../lib/dom.ts";
import { property } from "../../lib/property.ts";
import { template } from "../../lib/system.ts";
import { inBackground } from "../../lib/words.ts";
import { activeView, loadView } from "../../rulesets/index.ts";
import { isFighter } from "../../store/fighters.ts";
import { showPrompts, summonPrompt } from "../prompt/prompt-window.ts";
import { removeInitiativeControls, withoutInitiativeEntries } from "./core-controls.ts";
import { fillRows, unfolded } from "./row-markup.ts";
import { footerOf, summaryOf, summaryWithoutFight } from "./summary.ts";

const { sidebar, ux } = foundry.applications;

// The GM's tools are fetched when they are first used, so that players never load them.
const rulings = (): Promise<typeof import("./rulings.ts")> => import("./rulings.ts");
const overrule = (): Promise<typeof import("./overrule.ts")> => import("./overrule.ts");
const autopilot = (): Promise<typeof import("./autopilot.ts")> => import("./autopilot.ts");

/** Core's tracker, with a summary of the fight above its rows, each fighter's part in them, and a footer of our own. */
export class FightTracker extends sidebar.tabs.CombatTracker {
  static override DEFAULT_OPTIONS = {
    classes: ["bbb-tracker"],
    actions: {
      beginFight: FightTracker.#with((live) => live.combat.startCombat()),
      nextStep: FightTracker.#with((live) => live.combat.nextTurn()),
      dropStep: FightTracker.#with((live) => askReferee(live.id, { type: "drop" })),
      reloadPage: (): void => location.reload(),
      toggleDefeated: FightTracker.#onSkull,
      closeFight: FightTracker.#onCloseFight,
      showPrompts: FightTracker.#with(showPrompts),
      ruleOnField: FightTracker.#with(async (live) => (await rulings()).ruleOnField(live)),
      ruleOnGround: FightTracker.#with(async (live) => (await rulings()).ruleOnGround(live)),
      undoCard: FightTracker.#with(async (live) => (await overrule()).undoCard(live)),
      enterDice: FightTracker.#with(async (live) => (await overrule()).enterDice(live)),
      addFighter: FightTracker.#onAddFighter,
      shortcut: FightTracker.#with(takeShortcut),
      forecast: FightTracker.#with(async (live) => (await import("../forecast/window.ts")).showForecast(live)),
      toggleAutopilot: FightTracker.#with(async (live, fighter) =>
        (await autopilot()).toggleAutopilot(live, [fighter]),
      ),
      toggleSide: FightTracker.#with(async (live, _fighter, _open, button) => {
        const side = SIDES.find((each) => each === button.dataset["side"]);
        if (side) await (await autopilot()).toggleSide(live, side);
      }),
      ruleOnSeveral: FightTracker.#with(async (live) => (await import("./several.ts")).ruleOnSeveral(live)),
      unfold: FightTracker.#onUnfold,
      endFight: FightTracker.#with(async (live) => (await rulings()).endFight(live)),
      ruleOnFighter: FightTracker.#with(async (live, fighter) => (await rulings()).ruleOnFighter(live, fighter)),
      answerFor: FightTracker.#with((live, _fighter, open) => open && summonPrompt(live, open)),
      askAgain: FightTracker.#with(
        (live, _fighter, open) =>
          open?.seal &&
          askReferee(live.combat.id, { type: "unseal", prompt: open.id, hash: open.seal.hash, why: "lost" }),
      ),
    },
  };

  static override PARTS = ourParts(sidebar.tabs.CombatTracker.PARTS);

  static #with(
    handler: (live: LiveFight, fighter: string, open: OpenPrompt | undefined, button: HTMLElement) => unknown,
  ): (this: FightTracker, event: Event, target: HTMLElement) => void {
    return function (event, target) {
      if (isSecondClick(event)) return;
      const live = LiveFight.of(this.#combat);
      const fighter = dataOf(target, "combatant-id") ?? "";
      const open = live?.prompts.find(({ prompt }) => prompt.fighter === fighter);
      if (live) inBackground(Promise.resolve(handler(live, fighter, open, target)));
    };
  }

  static async #onCloseFight(this: FightTracker, event: Event): Promise<void> {
    if (!isSecondClick(event)) await this.#combat?.delete();
  }

  /** Core's skull would mark the combatant as defeated before it touched the actor, and so behind the referee's back. */
  static async #onSkull(this: FightTracker, _event: Event, target: HTMLElement): Promise<void> {
    const combatant = this.#combat?.combatants.get(dataOf(target, "combatant-id") ?? "");
    if (!combatant) return;
    const active = !combatant.isDefeated;
    if (isFighter(combatant.actor)) await combatant.actor.toggleStatusEffect("dead", { active, overlay: true });
    if (!active || !isFighter(combatant.actor)) await combatant.update({ defeated: active });
  }

  static #onAddFighter(this: FightTracker): void {
    inBackground(import("./add-form.ts").then(({ pickFighters }) => pickFighters(() => this.#combat)));
  }

  static #onUnfold(this: FightTracker, _event: Event, button: HTMLElement): void {
    const key = button.dataset["fold"] ?? "";
    if (!unfolded.delete(key)) unfolded.add(key);
    inBackground(Promise.resolve(ui.combat.render()));
  }

  get #combat(): Combat.Stored | null {
    return game.combats.get(String(property(property(this, "viewed"), "id"))) ?? null;
  }

  protected override async _preparePartContext(partId: string, context: Context, options: Options): Promise<Context> {
    await super._preparePartContext(partId, context, options);
    if (partId !== "fight" && partId !== "footer") return context;
    const combat = this.#combat;
    const live = await fightToShow(combat);
    if (partId === "footer") return Object.assign(context, { controls: footerOf(combat, live) });
    const fight = live ? summaryOf(live) : summaryWithoutFight(combat);
    return Object.assign(context, { fight });
  }

  protected override _getEntryContextOptions(): MenuEntry[] {
    return withoutInitiativeEntries(super._getEntryContextOptions());
  }

  protected override _getCombatContextOptions(): MenuEntry[] {
    return withoutInitiativeEntries(super._getCombatContextOptions());
  }

  protected override async _onFirstRender(context: Context, options: Options): Promise<void> {
    await super._onFirstRender(context, options);
    keepKeys(this.element);
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => {
      event.preventDefault();
      const dropped = ux.TextEditor.implementation.getDragEventData(event);
      inBackground(import("./enlist.ts").then(({ enlist }) => enlist(() => this.#combat, dropped)));
    });
  }

  /** Core's own scrolling throws when the update was to an encounter out of view, and a fight makes many updates. */
  protected override async _onRender(context: Context, options: Options): Promise<void> {
    try {
      await super._onRender(context, options);
    } catch (error) {
      const updated = [property(options, "renderData")].flat().map((each) => property(each, "_id"));
      const outOfView = property(options, "renderContext") === "updateCombat" && !updated.includes(this.#combat?.id);
      if (!(error instanceof TypeError && outOfView)) throw error;
    }
  }

  /** The rows are filled before they are shown, so that core restores the scroll position of a list at its full height. */
  protected override async _renderHTML(context: Context, options: object): Promise<Record<string, HTMLElement>> {
    const parts = elementsIn(await super._renderHTML(context, options));
    const live = await fightToShow(this.#combat);
    Object.values(parts).forEach(removeInitiativeControls);
    if (live && parts["tracker"]) await fillRows(parts["tracker"], live);
    return parts;
  }
}

const lastShown = new WeakMap<Combat, LiveFight>();

/** While a step is being passed on, its dice may still be rolling, so the tracker stays as it was. */
async function fightToShow(combat: Combat.Stored | null): Promise<LiveFight | null> {
  await loadView();
  const live = (combat && isMidStep(combat) && lastShown.get(combat)) || LiveFight.of(combat);
  if (live) lastShown.set(live.combat, live);
  return live;
}

function takeShortcut(live: LiveFight, fighter: string, _open: unknown, button: HTMLElement): void {
  const shortcut = activeView().trackerRow(live.bound, fighter).shortcuts?.[Number(button.dataset["index"])];
  if (shortcut && live.question) summonPrompt(live, live.question, shortcut.draft);
}

type Context = foundry.applications.sidebar.tabs.CombatTracker.RenderContext;
type Options = foundry.applications.sidebar.tabs.CombatTracker.RenderOptions;
type MenuEntry = foundry.applications.ux.ContextMenu.Entry<HTMLElement>;
type Parts = typeof sidebar.tabs.CombatTracker.PARTS;

function ourParts({ header, ...rest }: Parts): Parts {
  return {
    ...(header ? { header } : {}),
    fight: { template: template("tracker/fight") },
    ...rest,
    footer: { template: template("tracker/footer") },
  };
}

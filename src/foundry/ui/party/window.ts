import * as v from "valibot";
import { DAY, Downtime, HOUR, MINUTE, MOST_DAYS } from "../../../rules/core/downtime-terms.ts";
import type { Types } from "../../../rules/core/ruleset.ts";
import { askReferee } from "../../fight/connection.ts";
import { asElement, dataOf, isControl, isSecondClick } from "../../lib/dom.ts";
import { SYSTEM_ID } from "../../lib/system.ts";
import { inBackground, t, warn } from "../../lib/words.ts";
import { activeManifest, loadView } from "../../rulesets/index.ts";
import { latestDowntime, noteOf } from "../../store/notes.ts";
import { party } from "../../store/party.ts";
import { slowedByLoad } from "../../store/settings.ts";
import { actorAt } from "../../store/sheets.ts";
import { watchFights } from "../../store/watch.ts";
import type { CampaignView } from "../../views/campaign.ts";
import { downtimeText, spanText } from "../../views/note-words.ts";
import { wordLabels } from "../../views/options.ts";
import { openSheet } from "../drawing/open-sheet.ts";
import { PatchedWindow } from "../drawing/patched-window.ts";
import { draw } from "../drawing/templates.ts";
import { moveItem } from "../things/giving.ts";
import { addCopy } from "../things/receiving.ts";
import { callToArms } from "./next-fight.ts";
import { undoNote } from "./note.ts";
import { membersOf, offersTo } from "./report.ts";

const UNITS: Readonly<Record<string, number>> = { minutes: MINUTE, hours: HOUR, days: DAY };
const SPANS = [HOUR, DAY, 7 * DAY];
const DraggedItem = v.object({ type: v.literal("Item"), uuid: v.string() });

/** Shows how everyone is, and gives the GM the buttons for the time between fights. */
class PartyWindow extends PatchedWindow {
  static override DEFAULT_OPTIONS = {
    id: "bbb-party",
    window: { title: "BBB.party.title", resizable: true },
    position: { width: 680, height: "auto" as const, top: 60 },
    actions: {
      spend: PartyWindow.#onSpend,
      undo: PartyWindow.#onUndo,
      sheet: PartyWindow.#onSheet,
      fight: PartyWindow.#onFight,
    },
  };

  readonly #campaign: CampaignView<Types>;
  readonly #terms = { fed: true, unarmored: true, seconds: 0 };
  readonly #span = { count: "3", unit: "days" };
  #busy = false;

  constructor(campaign: CampaignView<Types>) {
    super();
    this.#campaign = campaign;
  }

  protected override _renderHTML(): Promise<string> {
    const last = noteOf(latestDowntime());
    return draw("party/window", {
      members: membersOf(this.#campaign),
      gm: game.user.isGM && {
        ...offersTo(this.#campaign, party(), this.#terms),
        spans: SPANS.map((seconds) => ({ seconds, label: spanText(seconds) })),
        span: { ...this.#span, units: wordLabels("party.unit", Object.keys(UNITS)) },
        slowed: slowedByLoad(),
        last: last?.kind === "downtime" && downtimeText(last.downtime),
      },
      rate: t(`${activeManifest().id}.party.rate`),
      rules: [{ chapter: "downtime", label: t("party.guide") }],
    });
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.addEventListener("change", ({ target }) => inBackground(this.#onChange(asElement(target))));
    this.element.addEventListener("dragover", (event) => event.preventDefault());
    this.element.addEventListener("drop", (event) => inBackground(onDrop(event)));
  }

  async #onChange(control: HTMLElement | null): Promise<void> {
    if (!isControl(control) || !game.user.isGM) return;
    const { name, checked, value } = control;
    const flags: object = { [SYSTEM_ID]: { away: !checked } };
    if (name === "fed" || name === "unarmored") this.#terms[name] = checked;
    else if (name === "count" || name === "unit") this.#span[name] = value;
    else if (name === "slowed") await game.settings.set(SYSTEM_ID, "carrying", checked);
    else if (name === "along") await actorAt(dataOf(control, "uuid") ?? "")?.update({ flags });
    await this.render();
  }

  async #whileBusy(event: Event, work: () => Promise<unknown>): Promise<void> {
    if (this.#busy || isSecondClick(event)) return;
    this.#busy = true;
    await work().finally(() => (this.#busy = false));
    await this.render();
  }

  static async #onSpend(this: PartyWindow, event: Event, { dataset }: HTMLElement): Promise<void> {
    const typed = Number(this.#span.count) * (UNITS[this.#span.unit] ?? DAY);
    const seconds = dataset["seconds"] === "typed" ? Math.round(typed) || NaN : Number(dataset["seconds"] ?? 0);
    const downtime = { ...this.#terms, activity: dataset["activity"], seconds };
    if (!v.is(Downtime, downtime)) return warn(t("party.badSpan", { most: MOST_DAYS }));
    await this.#whileBusy(event, () =>
      askReferee("", { type: "downtime", downtime, party: party().map(({ uuid }) => uuid) }),
    );
  }

  static async #onUndo(this: PartyWindow, event: Event): Promise<void> {
    const message = latestDowntime();
    if (message) await this.#whileBusy(event, () => undoNote(message));
  }

  static async #onSheet(this: PartyWindow, _event: Event, target: HTMLElement): Promise<void> {
    const actor = actorAt(dataOf(target, "uuid") ?? "");
    if (actor) await openSheet(actor);
  }

  static async #onFight(this: PartyWindow, event: Event): Promise<void> {
    await this.#whileBusy(event, async () => {
      await this.close({ animate: false });
      await callToArms(party());
    });
  }
}

/** A thing that is dropped on someone's row is given to them. */
async function onDrop(event: DragEvent): Promise<void> {
  event.preventDefault();
  const target = asElement(event.target);
  const taker = actorAt((target && dataOf(target, "uuid")) ?? "");
  const dragged = foundry.applications.ux.TextEditor.implementation.getDragEventData(event);
  const item = v.is(DraggedItem, dragged) ? await fromUuid(dragged.uuid) : null;
  if (!taker || !(item instanceof Item) || item.actor === taker || moveItem(item, taker)) return;
  if (taker.isOwner) await addCopy(taker, item);
  else warn(t("refusal.notYoursToTake"));
}

let window: PartyWindow | undefined;

export async function showParty(): Promise<void> {
  const [{ campaign }] = await Promise.all([activeManifest().loadCampaign(), loadView()]);
  if (!window) {
    const redraw = (): void => {
      if (window?.rendered) inBackground(window.render());
    };
    watchFights(redraw);
    for (const hook of ["updateChatMessage", "deleteChatMessage"] as const) Hooks.on(hook, redraw);
  }
  window ??= new PartyWindow(campaign);
  await window.render({ force: true });
}

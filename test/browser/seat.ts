import { expect, type Locator, type Page } from "@playwright/test";

function literally(text: string) {
  return text.replace(/[.*+?^$|(){}[\]\\]/g, "\\$&");
}

/** A window of forms: the prompt, or the one for rulings and other deeds. */
export class Forms {
  root: Locator;

  constructor(root: Locator) {
    this.root = root;
  }

  /** One fighter's row, unfolded. */
  async row(name: string) {
    const row = this.root
      .locator(".bbb-row:not(.bbb-settled)")
      .and(this.root.getByRole("region", { name, exact: true }));
    await expect(row).toBeVisible();
    const edit = row.getByRole("button", { name: "Edit", exact: true });
    if (await edit.isVisible()) await edit.click();
    await expect(row).not.toHaveClass(/bbb-folded/);
    return new Forms(row);
  }

  /** Presses buttons and chips, in order, by the start of their label. */
  async press(...labels: string[]) {
    for (const label of labels) await this.button(label).click();
    return this;
  }

  button(label: string) {
    return this.root.getByRole("button", { name: new RegExp(`^${literally(label)}(\\b|\\s|$)`) });
  }

  field(label: string) {
    const labelled = this.root.page().locator("span", { hasText: new RegExp(`^${literally(label)}$`) });
    return this.root.locator("label", { has: labelled }).locator("input, select");
  }

  /**
   * Sets fields by label: a select by its option's label, a checkbox by a boolean, and the rest by text or number. A
   * fighter can be picked by name alone, without the words after it that say where they are.
   */
  async set(values: Record<string, string | number | boolean>) {
    for (const [label, value] of Object.entries(values)) {
      const field = this.field(label);
      if (typeof value === "boolean") await field.setChecked(value);
      else if (await field.evaluate((element) => element.tagName === "SELECT")) {
        const option = field.locator("option", { hasText: new RegExp(`^${literally(String(value))}( · .*)?$`) });
        await field.selectOption({ value: await option.first().getAttribute("value") });
      } else await field.fill(String(value));
    }
    return this;
  }
}

/** One user's tab at the table. */
export class Seat {
  page: Page;
  prompt: Forms;
  deed: Forms;
  /** The popped-out tracker, or the sidebar's if there is none. */
  tracker: Locator;
  cards: Locator;
  untouched: boolean;

  /** A seat starts with the tracker popped out and the chat open, as its user would have them, unless it is `untouched`. */
  constructor(page: Page, { untouched = false } = {}) {
    this.untouched = untouched;
    this.page = page;
    this.prompt = new Forms(page.locator("#bbb-prompt"));
    this.deed = new Forms(page.locator("#bbb-deed"));
    this.tracker = page.locator("#combat-popout, body:not(:has(#combat-popout)) #combat");
    this.cards = page.locator("#chat .bbb-card");
  }

  async ready() {
    await expect(this.page.locator("body.ready")).toBeVisible();
    if (!this.untouched) {
      await this.page.evaluate(() => {
        ui.sidebar.changeTab("chat", "primary");
        ui.sidebar.expand();
        void ui.combat.renderPopout().then((popout) => popout.setPosition({ left: 100, top: 56 }));
      });
    }
    return this;
  }

  /** A token on the map. */
  token(name: string) {
    return this.page.locator("#board .token", { has: this.page.getByLabel(`Token of ${name}`, { exact: true }) });
  }

  async reload() {
    await this.page.reload();
    return this.ready();
  }

  /** Scripts the next dice rolled in this tab. From then on, any unscripted die is an error. */
  dice(...faces: (number | number[])[]) {
    return this.page.evaluate((scripted) => {
      table.dice.strict = true;
      table.dice.scripted.push(...scripted);
    }, faces.flat());
  }

  /** Waits until every scripted die has been rolled. */
  diceSpent() {
    return expect.poll(() => this.page.evaluate(() => table.dice.scripted)).toEqual([]);
  }

  seed(seed: number) {
    return this.page.evaluate((value) => {
      table.dice.strict = false;
      table.dice.seed(value);
    }, seed);
  }

  combatant(name: string) {
    return this.tracker
      .locator(".combatant")
      .filter({ has: this.page.locator(".name").getByText(name, { exact: true }) });
  }

  begin() {
    return this.tracker.getByRole("button", { name: "Begin the fight" }).click();
  }

  /** A tracker row in view, with the fallen unfolded if it is among them. */
  async shownRow(name: string) {
    const row = this.combatant(name);
    await expect(row).toBeAttached();
    if (!(await row.isVisible())) await this.tracker.getByRole("button", { name: /^Out of the fight/ }).click();
    return row;
  }

  /** Opens the GM's menu on a tracker row, at one of its pages. */
  async ruleOn(name: string, page: string) {
    await (await this.shownRow(name)).getByRole("button", { name: `Rule on ${name}` }).click();
    return this.deed.press(page);
  }

  /** Opens the sheet behind a tracker row. */
  async sheet(name: string) {
    await (await this.shownRow(name)).locator(".token-image").click();
    const sheet = this.page.locator(".bbb-actor").last();
    await expect(sheet).toBeVisible();
    return sheet;
  }

  /** Sets bars by their number, and icons by their name, on a token's HUD. */
  async hud(name: string, values: Record<string, string | boolean>) {
    await this.page.getByRole("button", { name: `Target ${name}` }).dispatchEvent("contextmenu");
    const hud = this.page.getByRole("dialog", { name });
    for (const [label, value] of Object.entries(values)) {
      if (typeof value === "string") await hud.getByLabel(label).fill(value);
      else await hud.getByLabel(label, { exact: true }).setChecked(value);
    }
    await hud.getByRole("button", { name: "Apply" }).click();
  }

  close(window: Locator) {
    return window.getByRole("button", { name: "Close window" }).click();
  }

  tab(name: string) {
    return this.page.getByRole("tab", { name }).click();
  }

  /** An entry in the open sidebar tab, with its pack unfolded if one is named. */
  async entry(name: string, pack?: string) {
    const within = pack
      ? this.page.locator("#compendium details", { hasText: pack })
      : this.page.locator("#sidebar-content > section:visible");
    if (pack) {
      await this.tab("Packs");
      if (!(await within.evaluate((details) => details.open))) await within.locator("summary").click();
    } else if (await this.page.locator("#chat").isVisible()) await this.tab("Actors");
    return within.getByRole("button", { name, exact: true });
  }

  /** A fighter's stored data and statuses, as this tab has them. */
  fighter(name: string) {
    return this.page.evaluate((wanted) => {
      const actor = game.combat?.combatants.getName(wanted)?.actor ?? game.actors.getName(wanted);
      const items = Object.fromEntries(actor.items.contents.map((item) => [item.name, item.system.toObject()]));
      return {
        ...actor.system.toObject(),
        items,
        statuses: [...actor.statuses].toSorted((a, b) => a.localeCompare(b)),
      };
    }, name);
  }

  /** The fight as it is stored in the Combat. */
  stored() {
    return this.page.evaluate(() => ({
      ...JSON.parse(game.combat.system.papers || "{}"),
      fight: JSON.parse(game.combat.system.fight || "{}"),
    }));
  }

  notice(text: string | RegExp) {
    return expect(this.page.locator("#notifications")).toContainText(text);
  }
}

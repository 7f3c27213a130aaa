import { asData, asText, isData, type Data } from "../../shared/json.ts";
import { Hooks } from "../game/hooks.ts";
import { i18n } from "../game/i18n.ts";
import { detached } from "../strict.ts";
import { bringToFront, buildFrame, place, type Position } from "./frame.ts";
import { closest } from "./html.ts";

export interface Options extends Data {
  id: string;
  tag: string;
  classes: string[];
  window: { frame: boolean; title: string; resizable?: boolean };
  position: Position;
  actions: Record<string, (event: Event, target: HTMLElement) => unknown>;
  form: { submitOnChange?: boolean };
}

interface TabGroup {
  tabs: { id: string }[];
  initial: string;
  labelPrefix: string;
}

/** Arrays are joined, objects merged, and the rest overridden. */
function mergeOptions(target: Data, source: Data): void {
  for (const [key, value] of Object.entries(source)) {
    const old = target[key];
    if (Array.isArray(value)) target[key] = [...(Array.isArray(old) ? old : []), ...value];
    else if (isData(value)) mergeOptions((target[key] = asData(old)), value);
    else target[key] = value;
  }
}

let applications = 0;

export class ApplicationV2 {
  static DEFAULT_OPTIONS: Data = {};
  static TABS: Record<string, TabGroup> = {};

  readonly options: Options;
  readonly tabGroups: Record<string, string> = {};
  readonly id: string;
  /** This application's class and those that it extends, nearest first. */
  readonly #lineage: (typeof ApplicationV2)[] = [];
  #element: HTMLElement | null = null;
  #content: HTMLElement | null = null;
  #turn: Promise<unknown> = Promise.resolve();

  constructor(options: Data = {}) {
    for (let at = new.target; at !== Function.prototype; at = Object.getPrototypeOf(at)) this.#lineage.push(at);
    const merged: Options = {
      id: "app-{id}",
      tag: "div",
      classes: [],
      window: { frame: true, title: "" },
      position: {},
      actions: {},
      form: {},
    };
    for (const each of this.#lineage.toReversed())
      if (Object.hasOwn(each, "DEFAULT_OPTIONS")) mergeOptions(merged, each.DEFAULT_OPTIONS);
    mergeOptions(merged, options);
    this.options = merged;
    this.id = merged.id.replace("{id}", String(++applications));
  }

  get element(): HTMLElement {
    if (!this.#element) throw new Error(`${this.constructor.name} has no element, since it is not rendered`);
    return this.#element;
  }

  get position(): Position {
    return this.options.position;
  }

  setPosition(position: Position): void {
    Object.assign(this.options.position, position);
    for (const side of ["width", "height"] as const) if (side in position) this.element.style[side] = "";
    place(this.element, this.options.position);
  }

  get rendered(): boolean {
    return this.#element?.isConnected ?? false;
  }

  get title(): string {
    return i18n.localize(this.options.window.title);
  }

  /** Renders and closings take turns. */
  #inTurn(job: () => Promise<void>): Promise<this> {
    const done = this.#turn.then(job);
    this.#turn = done.catch(() => undefined);
    return done.then(() => this);
  }

  /** Without `force`, this only refreshes a window that is already open. */
  render(given: Data = {}): Promise<this> {
    return this.#inTurn(async () => {
      const isFirstRender = !this.rendered;
      if (isFirstRender && !given["force"]) return;
      const options = { ...given, isFirstRender };
      if (isData(given["position"])) Object.assign(this.options.position, given["position"]);
      const context = await this._prepareContext(options);
      const result = await this._renderHTML(context, options);
      const content = (!isFirstRender && this.#content) || this.#createElement();
      this._replaceHTML(result, content, options);
      if (isFirstRender) this._insertElement(this.element);
      if (this.options.window.frame) {
        this.element.querySelector(".window-title")?.replaceChildren(this.title);
        place(this.element, this.options.position);
        if (given["force"]) bringToFront(this.element);
      }
      if (isFirstRender) await this._onFirstRender(context, options);
      await this._onRender(context, options);
      for (const { name } of this.#lineage) Hooks.callAll(`render${name}`, this, this.element, context, options);
    });
  }

  close(): Promise<this> {
    return this.#inTurn(async () => {
      this.#element?.remove();
      this.#element = null;
      this._onClose();
    });
  }

  #createElement(): HTMLElement {
    const { tag, classes, window, position } = this.options;
    const element = document.createElement(tag);
    element.id = this.id;
    element.classList.add(
      ...(window.frame ? ["application"] : []),
      ...(window.resizable ? ["resizable"] : []),
      ...classes,
    );
    element.addEventListener("click", (event) => this.#onClick(event));
    if (tag === "form") {
      element.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
      element.addEventListener("submit", (event) => {
        event.preventDefault();
        detached(this._onSubmitForm(this.options.form, event));
      });
    }
    this.#element = element;
    return (this.#content = window.frame ? buildFrame(element, position) : element);
  }

  #onClick(event: Event): void {
    const target = closest(event, "[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    const handler = this.options.actions[action];
    if (action === "close") detached(this.close());
    else if (action === "tab") this.changeTab(tab, group);
    else detached(handler ? handler.call(this, event, target) : this._onClickAction(event, target));
  }

  changeTab(tab: string, group: string): void {
    if (!this.element.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`))
      throw new Error(`No tab "${tab}" in group "${group}"`);
    this.tabGroups[group] = tab;
    for (const each of this.element.querySelectorAll<HTMLElement>(
      `.tabs [data-group="${group}"], .tab[data-group="${group}"]`,
    )) {
      each.classList.toggle("active", each.dataset["tab"] === tab);
    }
  }

  _prepareTabs(group: string): Data {
    const config = this.#lineage[0]?.TABS[group];
    if (!config) return {};
    const current = (this.tabGroups[group] ??= config.initial);
    return Object.fromEntries(
      config.tabs.map(({ id }) => [
        id,
        {
          id,
          group,
          active: id === current,
          cssClass: id === current ? "active" : "",
          label: `${config.labelPrefix}.${id}`,
        },
      ]),
    );
  }

  async _prepareContext(_options: Data): Promise<Data> {
    return {};
  }

  /** All parts share one context object. */
  async _preparePartContext(_partId: string, context: Data, _options: Data): Promise<Data> {
    return context;
  }

  _renderHTML(_context: Data, _options: Data): Promise<unknown> {
    throw new Error(`${this.constructor.name} must implement _renderHTML`);
  }

  _replaceHTML(_result: unknown, _content: HTMLElement, _options: Data): void {
    throw new Error(`${this.constructor.name} must implement _replaceHTML`);
  }

  _insertElement(element: HTMLElement): void {
    const placeholder = document.getElementById(element.id);
    if (placeholder) placeholder.replaceWith(element);
    else document.body.append(element);
  }

  async _onFirstRender(_context: Data, _options: Data): Promise<void> {}

  async _onRender(_context: Data, _options: Data): Promise<void> {}

  _onClose(): void {}

  _onClickAction(_event: Event, target: HTMLElement): unknown {
    throw new Error(`${this.constructor.name} has no action "${asText(target.dataset["action"])}"`);
  }

  _onChangeForm(config: Options["form"], event: Event): void {
    if (config.submitOnChange) detached(this._onSubmitForm(this.options.form, event));
  }

  async _onSubmitForm(_config: Options["form"], _event: Event): Promise<void> {}
}

import { keepKeys, patch } from "../../lib/dom.ts";
import { followRuleLinks } from "./manual-links.ts";

/** A window whose `_renderHTML` gives one element as text, which is patched in so that focus and typing survive a redraw. */
export abstract class PatchedWindow extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS: foundry.applications.api.ApplicationV2.DefaultOptions = { classes: ["bbb"] };

  protected override _replaceHTML(html: string, content: HTMLElement): void {
    patch(content, html);
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    followRuleLinks(this.element);
    keepKeys(this.element);
  }
}

import { asData, asText, type Data } from "../../shared/json.ts";
import type { ApplicationV2 } from "./application.ts";
import { fromHtml } from "./html.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

function strings(value: unknown): string[] {
  return Array.isArray(value) ? value.map(String) : [];
}

/** Each part is replaced whole. Only focus and the listed scroll positions carry over; half-typed text does not. */
function replacePart(old: Element, fresh: HTMLElement, scrollable: string[]): void {
  const focused = old.querySelector(":focus");
  const name = focused?.getAttribute("name");
  const selector = focused?.id ? `#${CSS.escape(focused.id)}` : name && `[name="${name}"]`;
  const at = (root: Element, inner: string): Element | null => (inner ? root.querySelector(inner) : root);
  const scrolls = scrollable.map((inner) => at(old, inner)?.scrollTop ?? 0);
  old.replaceWith(fresh);
  scrollable.forEach((inner, index) => at(fresh, inner)?.scrollTo({ top: scrolls[index] ?? 0 }));
  if (selector) fresh.querySelector<HTMLElement>(selector)?.focus();
}

export type PartedApplication = typeof ApplicationV2 & { PARTS: Record<string, Data> };

export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): PartedApplication {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Data> = {};

    get #parts(): [string, Data][] {
      return Object.entries(asData(Reflect.get(this.constructor, "PARTS"))).map(([id, part]) => [id, asData(part)]);
    }

    override async _renderHTML(context: Data, options: Data): Promise<Data> {
      const rendered: Data = {};
      for (const [id, part] of this.#parts) {
        await loadTemplates(strings(part["templates"]));
        const html = await renderTemplate(
          asText(part["template"]),
          await this._preparePartContext(id, context, options),
        );
        const element = fromHtml(html);
        element.dataset["applicationPart"] = id;
        rendered[id] = element;
      }
      return rendered;
    }

    override _replaceHTML(result: unknown, content: HTMLElement): void {
      for (const [id, part] of this.#parts) {
        const fresh = asData(result)[id];
        if (!(fresh instanceof HTMLElement)) continue;
        const old = content.querySelector(`[data-application-part="${id}"]`);
        if (old) replacePart(old, fresh, strings(part["scrollable"]));
        else content.append(fresh);
      }
    }
  };
}

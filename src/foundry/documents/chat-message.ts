import { drawCard } from "../chat/render.ts";
import { keepKeys } from "../dom.ts";
import { followRuleLinks } from "../manual/links.ts";
import { drawWelcome } from "../welcome/card.ts";

export class CardMessage<S extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<S> {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector<HTMLElement>(".message-content");
    if (!content || !this.isContentVisible || (this.type !== "card" && this.type !== "welcome")) return html;
    await (this.type === "card" ? drawCard(this, content) : drawWelcome(content));
    followRuleLinks(content);
    keepKeys(content);
    return html;
  }
}

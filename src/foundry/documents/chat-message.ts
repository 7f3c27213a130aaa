import { drawCard } from "../chat/render.ts";

export class CardMessage<S extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<S> {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    if (this.type === "card") await drawCard(this, html);
    return html;
  }
}

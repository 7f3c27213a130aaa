import { drawCard } from "../chat/render.ts";
import { pointOut, scrollIfDue } from "../chat/scrolling.ts";
import { storyOf } from "../chat/story.ts";
import { property } from "../data/shape.ts";
import { keepKeys } from "../dom.ts";
import { followRuleLinks } from "../manual/links.ts";
import { drawWelcome } from "../welcome/card.ts";
import { t } from "../words.ts";

/** Not a private member, since core may ask who can see a message while it is still being constructed. */
function isWithheld({ type, whisper }: Pick<ChatMessage, "type" | "whisper">): boolean {
  return type === "card" && whisper.length > 0 && !whisper.includes(game.user.id);
}

export class CardMessage<S extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<S> {
  /** Core shows everyone that a private message has rolls, which would tell of a hidden fighter. */
  override get visible(): boolean {
    const secret = isWithheld(this) && !this.isAuthor && storyOf(this)?.cast.some(({ hidden }) => hidden);
    return !secret && super.visible;
  }

  /** Core keeps a blind message from its author only if it has rolls, and a card may have none. */
  override get isContentVisible(): boolean {
    return !(this.blind && isWithheld(this)) && super.isContentVisible;
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector<HTMLElement>(".message-content");
    if (!content || (this.type !== "card" && this.type !== "welcome")) return html;
    if (!this.isContentVisible) {
      // Without rolls, core has drawn the stored text, which holds the result.
      if (this.blind && this.rolls.length === 0) content.textContent = t("card.blind");
      return html;
    }
    await (this.type === "card" ? drawCard(this, content) : drawWelcome(content));
    followRuleLinks(content);
    keepKeys(content);
    scrollIfDue(this);
    return html;
  }

  protected override _onCreate(
    data: ChatMessage.CreateData,
    options: ChatMessage.Database.OnCreateOperation,
    userId: string,
  ): void {
    if (this.type === "card" && this.isContentVisible) pointOut(this, true);
    super._onCreate(data, options, userId);
  }

  protected override _onUpdate(
    changed: ChatMessage.UpdateData,
    options: ChatMessage.Database.OnUpdateOperation,
    userId: string,
  ): void {
    if (property(changed.system, "story") && this.isContentVisible) pointOut(this, false);
    super._onUpdate(changed, options, userId);
  }
}

import { keepKeys } from "../../lib/dom.ts";
import { property } from "../../lib/property.ts";
import { t } from "../../lib/words.ts";
import { harmsOwn } from "../../store/card-text.ts";
import { cardDataOf } from "../../store/cards.ts";
import { pointOut, scrollIfDue } from "../../ui/chat/scrolling.ts";
import { followRuleLinks } from "../../ui/drawing/manual-links.ts";
import { drawWelcome } from "../../ui/welcome/card.ts";

const DRAWN: readonly string[] = ["card", "note", "welcome"];

/** Not a private member, since core may ask who can see a message while it is still being constructed. */
function isWithheld({ type, whisper }: Pick<ChatMessage, "type" | "whisper">): boolean {
  return type === "card" && whisper.length > 0 && !whisper.includes(game.user.id);
}

/** A player reads of the harm to their own fighters even on a card that is withheld from them. */
function tellsOfOwnHarm(message: ChatMessage): boolean {
  const card = isWithheld(message) && cardDataOf(message);
  return card ? harmsOwn(card) : false;
}

export class CardMessage<S extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<S> {
  /** Core shows everyone that a private message has rolls, which would tell of a hidden fighter. */
  override get visible(): boolean {
    const secret = isWithheld(this) && !this.isAuthor && cardDataOf(this)?.cast.some(({ hidden }) => hidden);
    return tellsOfOwnHarm(this) || (!secret && super.visible);
  }

  /** Core lets an author read their own message, but the referee writes cards for others, and a blind card may have no rolls. */
  override get isContentVisible(): boolean {
    return !(isWithheld(this) && (this.blind || game.user.isGM || !this.isAuthor)) && super.isContentVisible;
  }

  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const html = await super.renderHTML(options);
    const content = html.querySelector<HTMLElement>(".message-content");
    if (!content || !DRAWN.includes(this.type)) return html;
    if (!this.isContentVisible && !tellsOfOwnHarm(this)) {
      // Core may have drawn the stored text, which holds the result.
      if (this.rolls.length === 0 || !this.blind) content.textContent = this.blind ? t("card.blind") : "???";
      return html;
    }
    if (this.type === "card") await (await import("../../ui/chat/render.ts")).drawCard(this, content);
    else if (this.type === "note") await (await import("../../ui/party/note.ts")).drawNote(this, content);
    else await drawWelcome(content);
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

import { asText, escapeHTML, getPath, type Data } from "../../shared/json.ts";
import { LEVELS } from "../../shared/world.ts";
import { fromHtml } from "../apps/html.ts";
import { ArrayField, BooleanField, NumberField, ObjectField, StringField, type DataField } from "../data/fields.ts";
import { Hooks } from "../game/hooks.ts";
import { Roll } from "../game/roll.ts";
import { session } from "../game/session.ts";
import { Document } from "./document.ts";
import { isGameMaster, worldCollection } from "./registry.ts";

export class ChatMessage extends Document {
  static override documentName = "ChatMessage";
  static override typed = true;
  declare whisper: string[];
  declare blind: boolean;
  declare content: string;
  declare timestamp: number;
  declare rolls: Roll[];

  static override defineSchema(): Record<string, DataField> {
    return {
      author: new StringField({ initial: () => session.userId }),
      timestamp: new NumberField({ initial: () => Date.now() }),
      speaker: new ObjectField(),
      content: new StringField({ required: true }),
      rolls: new ArrayField(new StringField()),
      whisper: new ArrayField(new StringField()),
      blind: new BooleanField(),
    };
  }

  static getSpeaker({ actor, token, alias }: { actor?: Document; token?: Document | null; alias?: string }): Data {
    return {
      scene: token?.parent?.id ?? null,
      token: token?.id ?? null,
      actor: actor?.id ?? null,
      alias: alias ?? token?.name ?? actor?.name,
    };
  }

  override prepareDerivedData(): void {
    const stored = this._source["rolls"];
    this.rolls = Array.isArray(stored) ? stored.map((json) => Roll.fromData(JSON.parse(json))) : [];
  }

  get isAuthor(): boolean {
    return this._source["author"] === session.userId;
  }

  override levelOf(user: { id: string | null; isGM: boolean }): number {
    return user.isGM || user.id === this._source["author"] ? LEVELS.OWNER : LEVELS.NONE;
  }

  /** A private message with rolls still shows to everyone, as a placeholder. */
  override get visible(): boolean {
    return this.whisper.length === 0 || this.rolls.length > 0 || this.isAuthor || this.whisper.includes(session.userId);
  }

  /** `blind` hides a message from its author only if it has rolls. Without them it is an ordinary whisper. */
  get isContentVisible(): boolean {
    if (this.rolls.length === 0) return this.visible;
    return this.whisper.length === 0 || this.whisper.includes(session.userId) || (this.isAuthor && !this.blind);
  }

  async renderHTML(): Promise<HTMLElement> {
    const author = worldCollection("User").get(asText(this._source["author"]))?.name ?? "";
    const sender = (this.isContentVisible && asText(getPath(this._source, "speaker.alias"))) || author;
    const html =
      fromHtml(`<li class="chat-message message${this.whisper.length > 0 ? " whisper" : ""}" data-message-id="${this.id}">
      <header class="message-header">
        <h4 class="message-sender">${escapeHTML(sender)}</h4>
        <span class="message-metadata">
          <time class="message-timestamp">${new Date(this.timestamp).toLocaleTimeString("en", { timeStyle: "short" })}</time>
          ${isGameMaster() ? `<button type="button" data-action="deleteMessage" aria-label="Delete message">×</button>` : ""}
        </span>
        ${this.whisper.length > 0 ? `<span class="whisper-to">private</span>` : ""}
      </header>
      <div class="message-content">${this.isContentVisible ? this.content : "???"}</div>
    </li>`);
    Hooks.callAll("renderChatMessageHTML", this, html, {});
    return html;
  }
}

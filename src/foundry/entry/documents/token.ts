import { barAt } from "../../fight/token-hud.ts";

export class FighterToken extends TokenDocument {
  /** Core lets only stored numbers be edited on the token, and our bars are derived. */
  override getBarAttribute(...args: Parameters<TokenDocument["getBarAttribute"]>): TokenDocument.GetBarAttributeReturn {
    const bar = super.getBarAttribute(...args);
    return bar && barAt(bar.attribute) ? { ...bar, editable: true } : bar;
  }
}

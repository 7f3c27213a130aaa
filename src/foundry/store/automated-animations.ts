import type { Source } from "./card-source.ts";
import { callHook } from "../lib/compat.ts";
import { asExtra } from "../lib/words.ts";

/** Automated Animations can't read a fight's card, whose author is the GM, so one browser tells it who struck whom with what. */
export function animate({ token, item, targets }: Source): void {
  if (!token?.object || (item?.type !== "weapon" && item?.type !== "spell")) return;
  const options = { targets: targets.flatMap(({ object }) => object ?? []) };
  asExtra("animate an attack", () => callHook("aa.workflow", token.object, item, options));
}

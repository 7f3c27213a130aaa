import { DAY, HOUR, MINUTE, secondsOf, type Downtime } from "../../rules/core/downtime-terms.ts";
import { counted, list, t } from "../lib/words.ts";
import { applicable } from "./wording.ts";

interface Goods {
  lots: { name: string; quantity: number }[];
  coin: number;
}

export function lotText({ name, quantity }: Goods["lots"][number]): string {
  return quantity === 1 ? name : t("things.several", { name, quantity });
}

export function goodsText({ lots, coin }: Goods): string {
  return list(applicable(...lots.map(lotText), coin > 0 && counted("things.coins", coin)));
}

export function handoverText({ handover, giver, taker }: { handover: Goods; giver: string; taker: string }): string {
  return t("things.handedOver", { giver, taker, things: goodsText(handover) });
}

/** In the largest unit that it is a whole number of. */
export function spanText(seconds: number): string {
  const units = Object.entries({ week: 7 * DAY, day: DAY, hour: HOUR, minute: MINUTE });
  const [unit, size] = units.find(([, each]) => seconds >= each && seconds % each === 0) ?? ["second", 1];
  return new Intl.NumberFormat(game.i18n.lang, { style: "unit", unit, unitDisplay: "long" }).format(seconds / size);
}

export function downtimeText(downtime: Downtime): string {
  return t(`party.did.${downtime.activity}`, { span: spanText(secondsOf(downtime)) });
}

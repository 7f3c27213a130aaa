import { t } from "../lib/words.ts";
import type { Ask, Field, Option, Slot } from "./ask.ts";

/** A field in which choices are bought one after another: with what is free, and then with a die each. */

export interface Pickable extends Option {
  /** Whether it can be picked more than once. */
  repeats?: boolean;
}

interface Terms {
  offers: readonly Pickable[];
  /** How many picks are free, and how many dice could pay for more. */
  free: number;
  dice: number;
  /** What one of those dice is called. */
  die: string;
  /** The offer on which free picks go, until the user spends them otherwise or takes one back. */
  filler: string;
  /** Picks that other fields have made, each with the value of its field that takes it back. They come first. */
  leading: readonly Pick<Slot, "label" | "field" | "value">[];
  allows(picks: readonly string[]): boolean;
}

/** Ends a draft in which what is left of the free picks goes on the filler. */
const AND_FILL = "*";

/** How a draft holds exactly these picks. */
export function picksText(picks: readonly string[]): string {
  return picks.join();
}

/** The drafted picks that can be afforded and are allowed, in order. */
function legalPicks(wanted: readonly string[], room: number, { offers, allows }: Terms): string[] {
  const picks: string[] = [];
  for (const value of wanted) {
    const offer = offers.find((each) => each.value === value);
    const isOpen = offer !== undefined && (offer.repeats === true || !picks.includes(value));
    if (isOpen && picks.length < room && allows([...picks, value])) picks.push(value);
  }
  return picks;
}

export function askPicks(ask: Ask, name: string, label: string, terms: Terms): string[] {
  const { offers, free, dice, filler, leading, allows } = terms;
  const wanted = String(ask.drafted(name) ?? AND_FILL).split(",");
  const room = free + dice - leading.length;
  const chosen = legalPicks(wanted, room, terms);
  const tail = wanted.includes(AND_FILL) ? [AND_FILL] : [];
  const spare = tail.length > 0 ? Math.max(0, free - leading.length - chosen.length) : 0;
  const picks = [...chosen, ...Array.from({ length: spare }, () => filler)];
  const value = picksText([...chosen, ...tail]);
  // A filler that is taken back must not be filled in again.
  const without = (place: number): string =>
    picksText(picks[place] === filler ? picks.toSpliced(place, 1) : [...chosen.toSpliced(place, 1), ...tail]);

  const options = offers.flatMap((offer): NonNullable<Field["options"]> => {
    const place = offer.repeats ? -1 : picks.indexOf(offer.value);
    if (place >= 0) return [{ ...offer, value: without(place), chosen: true }];
    // Anything else takes the place of a filler before it takes a die.
    const after = [...(offer.value === filler ? picks : chosen), offer.value];
    if (!allows(after)) return [];
    const barred = after.length > room;
    return [{ ...offer, value: barred ? value : picksText([...after, ...tail]), chosen: false, barred }];
  });
  const taken = picks.map((pick, place) => ({
    label: offers.find((offer) => offer.value === pick)?.label ?? pick,
    field: name,
    value: without(place),
  }));
  const slots = [...leading, ...taken].map((slot, place) => ({
    ...slot,
    isFree: place < free,
    action: t("form.picks.takeBack", { pick: slot.label, cost: place < free ? t("form.picks.free") : terms.die }),
  }));
  const left = { free: Math.max(0, free - slots.length), dice: Math.min(dice, free + dice - slots.length) };
  ask.fields.push({ kind: "picks", name, label, value, options, slots, left });
  return picks;
}

import { onHook } from "../lib/compat.ts";
import { same } from "../lib/diff.ts";
import { property } from "../lib/property.ts";
import { SYSTEM_ID } from "../lib/system.ts";
import { asExtra } from "../lib/words.ts";

/**
 * Which dice a user rolls by hand is in core's dice configuration, which only their own browser can read. So that browser
 * copies it to a flag on the user, where the referee finds it.
 */

const SETTING = "diceConfiguration";
const LARGEST_DIE = 100;

/** How this user has set a die of this size to be rolled. Blank is Foundry's own way. Only v14 has the `default`. */
export function methodFor(sides: number): unknown {
  const settings: { get(namespace: string, key: string): unknown } = game.settings;
  const methods = settings.get("core", SETTING);
  return property(methods, `d${sides}`) || property(methods, "default");
}

function published({ flags }: User): number[] {
  const sizes = property(property(flags, SYSTEM_ID), "manualDice");
  return Array.isArray(sizes) ? sizes.filter((each) => typeof each === "number") : [];
}

export function mayRollByHand(user: User): boolean {
  return user.can("MANUAL_ROLLS");
}

/** The sizes of the dice that a user rolls by hand. */
export function manualDiceOf(user: User): number[] {
  const sizes = published(user);
  return sizes.length > 0 && mayRollByHand(user) ? sizes : [];
}

async function publish(): Promise<void> {
  const sizes = Array.from({ length: LARGEST_DIE - 1 }, (_, index) => index + 2);
  const manualDice = sizes.filter((sides) => methodFor(sides) === "manual");
  const changes: object = { flags: { [SYSTEM_ID]: { manualDice } } };
  if (!same(manualDice, published(game.user))) await game.user.update(changes);
}

/** Call it once the game is ready. Of a user's browsers, the one that was opened or set last has the say. */
export function publishManualDice(): void {
  const tell = (): void => asExtra("tell the GM which dice you roll by hand", publish);
  onHook("clientSettingChanged", (key) => {
    if (key === `core.${SETTING}`) tell();
  });
  tell();
}

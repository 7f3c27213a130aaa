import { picture } from "../lib/system.ts";

/** Statuses that look and read the same under every ruleset that has them. Their names are under `BBB.status`. */
export const COMMON_STATUSES = {
  dead: picture("death-skull"),
  dying: picture("heart-minus"),
  unconscious: picture("knocked-out-stars"),
  wounded: picture("bleeding-wound"),
  bleeding: picture("drop"),
  prone: picture("falling"),
  unaware: picture("sight-disabled"),
  grappled: picture("grab"),
  disarmed: picture("drop-weapon"),
  fled: picture("run"),
  surrendered: picture("flying-flag"),
};

export function common(...ids: (keyof typeof COMMON_STATUSES)[]): Record<string, string> {
  return Object.fromEntries(ids.map((id) => [id, COMMON_STATUSES[id]]));
}

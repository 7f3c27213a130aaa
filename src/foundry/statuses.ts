import { common, COMMON_STATUSES } from "./rulesets/common-statuses.ts";
import { activeOutline } from "./rulesets/index.ts";

const ABSENCES = common("fled", "surrendered");

export function endsWithFight(status: string): boolean {
  return Object.hasOwn({ ...activeOutline().statuses.fight, ...ABSENCES }, status);
}

export function followsSheet(status: string): boolean {
  return Object.hasOwn(activeOutline().statuses.lasting, status);
}

export function registerStatuses(): void {
  const { lasting, fight } = activeOutline().statuses;
  const ours = { ...common("dead"), ...lasting, ...fight, ...ABSENCES };
  // Core's vision, detection and movement look for these, and it throws on a status that is not listed.
  const special: unknown[] = Object.values(CONFIG.specialStatusEffects);
  const kept = CONFIG.statusEffects.filter(({ id }) => special.includes(id) && !(id in ours));
  CONFIG.statusEffects = [];
  for (const [id, img] of Object.entries(ours)) CONFIG.statusEffects.push({ id, img, name: `BBB.${statusKey(id)}` });
  for (const status of kept) CONFIG.statusEffects.push(status);
}

function statusKey(id: string): string {
  return id in COMMON_STATUSES ? `status.${id}` : `${activeOutline().id}.status.${id}`;
}

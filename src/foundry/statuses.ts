import { common, COMMON_STATUSES } from "./rulesets/common-statuses.ts";
import { activeOutline } from "./rulesets/index.ts";

/** Core's vision and detection rules look for these. */
const KEPT_FROM_CORE = ["blind", "invisible"];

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
  const kept = CONFIG.statusEffects.filter(({ id }) => KEPT_FROM_CORE.includes(id));
  CONFIG.statusEffects = [];
  for (const [id, img] of Object.entries(ours)) CONFIG.statusEffects.push({ id, img, name: `BBB.${statusKey(id)}` });
  for (const status of kept) CONFIG.statusEffects.push(status);
}

function statusKey(id: string): string {
  return id in COMMON_STATUSES ? `status.${id}` : `${activeOutline().id}.status.${id}`;
}

import { ABSENCES, fightStatusIds } from "../views/manifest.ts";
import { common, COMMON_STATUSES } from "../views/common-statuses.ts";
import { activeManifest } from "../rulesets/index.ts";

export function endsWithFight(status: string): boolean {
  return fightStatusIds(activeManifest()).includes(status);
}

export function followsSheet(status: string): boolean {
  return Object.hasOwn(activeManifest().statuses.lasting, status);
}

export function registerStatuses(): void {
  const { lasting, fight } = activeManifest().statuses;
  const ours = { ...common("dead"), ...lasting, ...fight, ...common(...ABSENCES) };
  // Core's vision, detection and movement look for these, and it throws on a status that is not listed.
  const special: unknown[] = Object.values(CONFIG.specialStatusEffects);
  const kept = CONFIG.statusEffects.filter(({ id }) => special.includes(id) && !(id in ours));
  CONFIG.statusEffects = [];
  for (const [id, img] of Object.entries(ours)) CONFIG.statusEffects.push({ id, img, name: `BBB.${statusKey(id)}` });
  for (const status of kept) CONFIG.statusEffects.push(status);
}

function statusKey(id: string): string {
  return id in COMMON_STATUSES ? `status.${id}` : `${activeManifest().id}.status.${id}`;
}

import { activeOutline } from "./rulesets/index.ts";
import { picture } from "./system.ts";

/** Core's vision and detection rules look for these. */
const KEPT_FROM_CORE = ["blind", "invisible"];

const ABSENCES = { fled: picture("run"), surrendered: picture("flying-flag") };

export function endsWithFight(status: string): boolean {
  return Object.hasOwn({ ...activeOutline().statuses.fight, ...ABSENCES }, status);
}

export function followsSheet(status: string): boolean {
  return Object.hasOwn(activeOutline().statuses.lasting, status);
}

export function registerStatuses(): void {
  const { lasting, fight } = activeOutline().statuses;
  const ours = { dead: picture("death-skull"), ...lasting, ...fight, ...ABSENCES };
  const kept = CONFIG.statusEffects.filter(({ id }) => KEPT_FROM_CORE.includes(id));
  CONFIG.statusEffects = [];
  for (const [id, img] of Object.entries(ours)) CONFIG.statusEffects.push({ id, img, name: `BBB.${statusKey(id)}` });
  for (const status of kept) CONFIG.statusEffects.push(status);
}

/** A status that several rulesets use has one shared name. */
export function statusKey(id: string): string {
  return SHARED.includes(id) ? `status.${id}` : `${activeOutline().id}.status.${id}`;
}

const SHARED = [
  "dead",
  "dying",
  "unconscious",
  "wounded",
  "bleeding",
  "prone",
  "unaware",
  "grappled",
  "disarmed",
  "fled",
  "surrendered",
];

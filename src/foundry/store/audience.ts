import type { Audience } from "./world.ts";

/**
 * Who may read the result of applying an attack. The result tells of the attack's dice, so a private attack keeps its
 * readers, whatever the roll mode of the user who applies it. `also` are readers that it must have even so.
 */
export function inherit(attack: Audience | null, chosen: Audience, also: string[] = []): Audience {
  if (!attack || attack.whisper.length === 0) return chosen;
  return { whisper: [...new Set([...attack.whisper, ...also])], blind: attack.blind };
}

/** Marks the name of a game-icons picture. The build finds these calls by their literal argument, and makes the files. */
export function icon(name: string): string {
  return name;
}

const SKILL_ICONS = new Map([
  ["swords", icon("broadsword")],
  ["two-handed-swords", icon("katana")],
  ["knives", icon("plain-dagger")],
  ["axes", icon("battle-axe")],
  ["hammers", icon("warhammer")],
  ["polearms", icon("halberd")],
  ["whips", icon("whip")],
  ["archery", icon("bow-arrow")],
  ["throwing", icon("thrown-spear")],
  ["brawling", icon("fist")],
  ["athletics", icon("sprint")],
]);

export function skillIcon(key: string): string {
  return SKILL_ICONS.get(key) ?? icon("skills");
}

export function weaponIcon(skill: string): string {
  return skill === "brawling" ? icon("bestial-fangs") : (SKILL_ICONS.get(skill) ?? icon("broadsword"));
}

export function armorIcon(natural: boolean): string {
  return natural ? icon("animal-hide") : icon("breastplate");
}

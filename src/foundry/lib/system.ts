export const SYSTEM_ID = "blow-by-blow";

export function template(name: string): string {
  return `systems/${SYSTEM_ID}/templates/${name}.hbs`;
}

/** The path of a game-icons picture. The build finds these calls by their literal argument, and makes the files. */
export function picture(name: string): string {
  return `systems/${SYSTEM_ID}/icons/${name}.svg`;
}

/** The classes that draw a game-icons glyph in the text colour. The build finds these calls as it does `picture`. */
export function glyph(name: string): string {
  return `bbb-glyph bbb-g-${name}`;
}

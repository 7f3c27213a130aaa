export type Aptitude = "wits" | "senses" | "presence";

/** What the compendium's skills for life outside a fight call on, by their keys. Any other goes by deftness. */
const APTITUDES: Readonly<Record<Aptitude, readonly string[]>> = {
  wits: ["lore", "smithing", "streetwise"],
  senses: ["notice", "survival"],
  presence: ["persuasion", "deception", "intimidation", "performance"],
};

/** The attribute that goes with such a skill, given a ruleset's attribute for each aptitude. */
export function attributeFor<A>(skill: string, attributes: Readonly<Record<Aptitude, A>>): A | undefined {
  const aptitude = (["wits", "senses", "presence"] as const).find((each) => APTITUDES[each].includes(skill));
  return aptitude && attributes[aptitude];
}

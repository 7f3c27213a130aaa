/** Each is repeated to fill a paste. They aim at the parser's brackets, lists, labels, names and line joining. */
export const HOSTILE = [
  " ",
  "\n",
  "1",
  "(",
  "*",
  "a\u0301\u0316",
  "AC ",
  "AC 1 (",
  "hp 1 (hp 1 (hp 1 (x))) ",
  "x 1 HP a ",
  "1 HP (a) b ",
  "XP: 1, ",
  "\nXP: 1 (a)",
  "1, ",
  "d6+",
  "a or ",
  "Aa\n",
  "[a](/",
  `\nImp: AC 1, HD 1, Att ${"a or ".repeat(280)}b (d6)`,
  `\nImp: AC 1, HD 1, Att a (${"d6+".repeat(90)}d6)`,
  `\nImp: AC 1, HD 1, #AT ${"99 a/".repeat(100)}, D ${"1-6/".repeat(100)}`,
];

export function filled(unit: string, length: number): string {
  return `AC 1, HD 1, Att ${unit.repeat(length / unit.length + 1)}`.slice(0, length);
}

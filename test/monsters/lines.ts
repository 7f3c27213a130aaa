import { importText } from "../../src/cli/stat-lines.ts";

export const LINES = {
  bx: "AC 4 [15], HD 3+2** (15hp), Att 2 × claw (1d3), 1 × sting (1d8 + poison), THAC0 16 [+3], MV 150’ (50’), SV D12 W13 P14 B15 S16 (3), ML 9, AL Neutral, XP 1,250",
  older: "AC 8; HD 2-1; hp 7, 5, 9; #AT 2; D 1-4/2-8; MV 60' (20'); Save F2; ML 6",
  cairn: "5 HP, 2 Armor, 16 STR, 7 DEX, 10 WIL, rusty billhook (d10) or hot tar (d4, _blast_)",
  shadowdark:
    "AC 9 (leather), HP 14, ATK 2 flail +3 (1d6+1) or 1 dart (far) +0 (1d4), MV near, S +3, D -2, C +1, I +0, W +1, Ch -1, AL L, LV 3",
  glog: "HD: 4  Armor: as chain  Move: slow  Morale: 10  Attacks: stone fist 1D10",
};

/** What `import --json` prints for a text, and what it complains of. */
export function importing(text: string) {
  const { monsters, problems } = importText("paste", text);
  return { entries: monsters.map(({ entry }) => entry), monsters, problems };
}

export function summaries(text: string) {
  const { entries, problems } = importing(text);
  return [...entries.map(({ name, read, unread }) => ({ name, ...read, unread })), ...problems];
}

export const attack = (name, count, damage) => ({ name, count, damage });

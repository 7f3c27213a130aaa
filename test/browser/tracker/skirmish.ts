export const HEROES = ["Master Swordsman", "Shieldmaiden", "Ranger", "Katana Master"];
export const FOES = [{ from: "Bandit", tokens: 3 }, { from: "Bandit Archer", tokens: 2 }, { from: "Hammer Knight" }];

/** Four heroes, each the character of the next of these players, against six foes. */
export function fourAgainstSix(players: string[]) {
  const heroes = HEROES.map((from, index) => ({ from, player: players[index % players.length] }));
  return { players, cast: [...heroes, ...FOES] };
}

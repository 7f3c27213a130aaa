/** The number at the end of "Bandit 2", or of "Bandit (2)" as core writes it. */
const NUMBER = / (\d{1,4}|\(\d{1,4}\))$/;

export function stemOf(name: string): string {
  return name.replace(NUMBER, "");
}

/** The name itself if it is free, and otherwise the same with the first free number from 2, written as it writes its own. */
export function freeName(name: string, taken: ReadonlySet<string>): string {
  const bracketed = NUMBER.test(name) && name.endsWith(")");
  let free = name;
  for (let number = 2; taken.has(free); number++) free = `${stemOf(name)} ${bracketed ? `(${number})` : number}`;
  return free;
}

/** Names for so many more of a kind. The first of a kind needs a number only if it does not come alone. */
export function numberedNames(name: string, count: number, taken: ReadonlySet<string>): string[] {
  const stem = stemOf(name);
  const numbers = [...taken]
    .filter((each) => stemOf(each) === stem)
    .map((each) => Number(/\d+/.exec(each.slice(stem.length))?.[0] ?? 1));
  if (count === 1 && numbers.length === 0) return [name];
  const last = Math.max(0, ...numbers);
  return Array.from({ length: count }, (_, index) => `${stem} ${last + index + 1}`);
}

/** New names for all but the first of those who share a name. None is among the names `reserved`. */
export function renumber<T extends { name: string }>(all: T[], reserved: string[] = []): [T, string][] {
  const taken = new Set([...reserved, ...all.map(({ name }) => name)]);
  const met = new Set<string>();
  return all.flatMap((each): [T, string][] => {
    const name = met.has(each.name) ? freeName(each.name, taken) : each.name;
    met.add(name);
    taken.add(name);
    return name === each.name ? [] : [[each, name]];
  });
}

/** Without case, accents or punctuation, so that "hawks" finds "Hawk's bow" however its apostrophe is typed. */
function plain(text: string): string {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{Pd}/gu, " ")
    .replace(/[\p{M}\p{P}\p{Cf}]/gu, "")
    .trim();
}

/** Those that have every word of the search in their name, first any of just that name and then those that begin with it. */
export function matching<T extends { name: string }>(entries: readonly T[], search: string): T[] {
  const words = plain(search).split(/\s+/);
  const rank = ({ name }: T): number =>
    Number(plain(name) !== words.join(" ")) + Number(!plain(name).startsWith(words.join(" ")));
  return entries
    .filter(({ name }) => words.every((word) => plain(name).includes(word)))
    .toSorted((a, b) => rank(a) - rank(b));
}

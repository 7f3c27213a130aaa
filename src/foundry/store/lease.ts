/** Says which tab is the referee. Each new referee takes a higher term than any before it. */
export interface Lease {
  term: number;
  tab: string;
}

export function leaseText({ term, tab }: Lease): string {
  return `${term}:${tab}`;
}

/** The first release stored only the tab, which counts as term 0. */
export function parseLease(text: string): Lease {
  const [, term = "0", tab = text] = /^(\d+):(.*)$/.exec(text) ?? [];
  return { term: Number(term), tab };
}

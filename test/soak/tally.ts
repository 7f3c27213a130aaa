const KINDS = ["wedged", "lost", "doubled", "leaked"];

/** Adds up fights, and gives the line that both soaks end with. */
export class Tally {
  steps = 0;
  faults = 0;
  findings = [];

  add({ steps, faults, findings }) {
    this.steps += steps;
    this.faults += faults;
    this.findings.push(...findings);
  }

  toString() {
    const counts = KINDS.map((kind) => `${this.findings.filter((each) => each.kind === kind).length} ${kind}`);
    return [`${this.steps} steps`, `${this.faults} faults`, ...counts].join(", ");
  }
}

import type { Casting } from "../../table/server/setup.ts";

/** Four heroes against a band of unlinked NPCs. */
export function skirmish(foes: number): Casting[] {
  const heroes = ["Master Swordsman", "Shieldmaiden", "Ranger", "Katana Master"].map((from) => ({ from }));
  return [...heroes, { from: "Bandit", tokens: foes }];
}

/** Sorts what the server is sent into steps: each runs from the write that stores it to the one that ends it. */
export function stepRecorder() {
  const steps = [];
  let open = null;
  const onChange = (world, operation) => {
    const papers = operation.type === "Combat" && JSON.parse(world.combats[0].system.papers);
    if (papers?.pending)
      open = { began: performance.now(), writes: [], bytes: 0, round: JSON.parse(world.combats[0].system.fight).round };
    if (!open) return;
    open.writes.push(`${operation.action} ${operation.parentUuid ?? "world"} ${operation.type}`);
    open.bytes += Buffer.byteLength(JSON.stringify(operation.entries));
    if (!papers || papers.pending) return;
    steps.push({
      ...open,
      ms: performance.now() - open.began,
      combatBytes: JSON.stringify(world.combats[0].system).length,
    });
    open = null;
  };
  return { steps, onChange };
}

import { createHash } from "node:crypto";
import { Audit } from "./audit.ts";
import { anyBoard } from "./board.ts";
import { draw } from "./draw.ts";
import { Faults, WriteFailed } from "./faults.ts";
import { seat } from "./person.ts";
import { BESTIARY, Room, RULESETS } from "./room.ts";
import { anyManualDice, MEDDLINGS, UPSETS } from "./upsets.ts";

const MOST_STEPS = 150;
const MOVES_BETWEEN_CHECKS = 30;
/** A fight that does not move for this long after its last fault has passed is wedged. */
const PATIENCE_MS = 120_000;

function lottery(room, table) {
  const lots = Object.values(table).flatMap(([weight, deed]) => Array(weight).fill(deed));
  return () => room.pick(lots)(room);
}

function setUp(seed) {
  const room = new Room(RULESETS[seed % RULESETS.length].manifest.id, seed);
  const audit = new Audit(room);
  room.server.world.pace = room.pick([0, 0, 900, Infinity]);
  room.server.world.options = draw(room.rules.schemas.options, room, { fighters: {} });
  if (room.random(3) > 0) room.server.world.board = anyBoard(room);
  room.server.world.generation = room.pick([13, 14]);
  room.diceMs = room.pick([0, 0, 2000]);
  const players = ["player1", "player2"].slice(room.random(2));
  if (room.random(2) === 0) room.server.world.manualDice = anyManualDice(room);
  const anyone = () => room.pick(BESTIARY).name;
  for (const owner of players) room.recruit(anyone(), { owner, magic: room.anyMagic() });
  for (let left = 1 + room.random(2); left > 0; left--)
    room.recruit(anyone(), { autopilot: room.random(2) === 0, magic: room.anyMagic() });
  room.onError = (error, tab) => {
    if (!(error instanceof WriteFailed)) audit.find("lost", `${tab.id} reported ${error.stack}`);
  };
  return { room, audit, users: ["gm1", ...players] };
}

/** Plays one fight from one seed, with faults. The same seed gives the same `digest` of every world that was stored. */
export async function playEvening(seed) {
  const { room, audit, users } = setUp(seed);
  const { clock, random, server } = room;
  const faults = new Faults(room);
  const [fault, meddle, upset] = [faults.kinds, MEDDLINGS, UPSETS].map((table) => lottery(room, table));
  let playing = true;
  let meddlings = 0;
  room.onOpen = (tab) => seat(room, tab, () => playing);
  for (const user of users) room.open(user);

  const isSound = () => audit.findings.length === 0;
  const isOver = () => audit.now.fight.stage === "over";
  const rest = async () => {
    playing = false;
    await clock.pass(2000);
    faults.disarm();
    if (!(await clock.until(() => faults.arePast, 10 * PATIENCE_MS))) audit.find("wedged", "a repair was never made");
    // Long enough for the last late packet, and for a request that nobody hears to be given up.
    await clock.pass(35_000);
    if (!(await room.settle())) audit.find("wedged", "the writes never stop");
    if (isSound()) audit.checkAtRest();
    playing = true;
    for (const tab of room.tabs) tab.onLook();
  };

  // Things go wrong only after the fight has moved, so none of them can be what frees a fight that is wedged.
  for (let moves = 1; isSound() && !isOver() && audit.steps < MOST_STEPS; moves++) {
    const before = audit.moves;
    const moved = () => audit.moves > before || isOver() || !isSound();
    await clock.until(() => moved() || faults.arePast, 10 * PATIENCE_MS);
    if (!(await clock.until(moved, PATIENCE_MS)) && !(await clock.until(moved, PATIENCE_MS)))
      audit.find("wedged", `nothing moves the fight: ${JSON.stringify({ ...audit.now.stored, fight: null })}`);
    if (moves % MOVES_BETWEEN_CHECKS === 0) await rest();
    if (random(4) === 0) clock.after(random(2000), fault);
    if (random(8) === 0) clock.after(random(2000), () => (meddlings++, meddle()));
    if (random(3) === 0) clock.after(random(2000), upset);
  }
  if (isSound()) await rest();
  const digest = createHash("sha256")
    .update(JSON.stringify([server.world, clock.now()]))
    .digest("hex");
  const findings = audit.findings.slice(0, 1).map((each) => ({ ...each, seed, ruleset: room.rules.id }));
  return { steps: audit.steps, resumed: audit.resumed, faults: faults.count + meddlings, findings, digest };
}

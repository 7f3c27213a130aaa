import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";

const PEER = "boardgame.io@0.50.2";
const HOME = join(tmpdir(), "blow-by-blow-bench-peer");

function loadPeer() {
  if (!existsSync(join(HOME, "node_modules/boardgame.io"))) {
    mkdirSync(HOME, { recursive: true });
    const args = ["install", "--prefix", ".", "--ignore-scripts", "--no-audit", "--no-fund", PEER];
    if (
      spawnSync("npm", args, { cwd: HOME, stdio: ["ignore", 2, 2], shell: process.platform === "win32" }).status !== 0
    ) {
      throw new Error(`${PEER} could not be installed`);
    }
  }
  // Its fastest setting: no debugging checks.
  process.env.NODE_ENV = "production";
  return createRequire(join(HOME, "peer.cjs"))("boardgame.io/internal");
}

/** The least that a duel can be: opposed highest die, a damage roll, three wounds. It runs on the bare reducer, with no client. */
export function peerDuel() {
  const { CreateGameReducer, InitializeGame, ProcessGameConfig } = loadPeer();
  const game = ProcessGameConfig({
    disableUndo: true,
    setup: () => ({ wounds: [0, 0] }),
    moves: {
      exchange({ G, random }) {
        const margin = Math.max(...random.D6(4)) - Math.max(...random.D6(3));
        if (margin === 0) return;
        const loser = margin > 0 ? 1 : 0;
        const damage = random.D6() + 1 - (loser === 1 ? 3 : 0);
        if (damage > 0) G.wounds[loser] += damage > 3 ? 3 : 1;
      },
    },
    endIf: ({ G }) => G.wounds.some((wounds) => wounds >= 3),
  });
  const reducer = CreateGameReducer({ game });
  const move = { type: "MAKE_MOVE", payload: { type: "exchange", args: [], playerID: "0" } };
  return () => {
    let state = InitializeGame({ game, numPlayers: 2 });
    while (state.ctx.gameover === undefined) state = reducer(state, move);
  };
}

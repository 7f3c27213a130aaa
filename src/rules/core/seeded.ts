import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import type { Random } from "./tactics.ts";

export function seeded(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // The first values from neighbouring seeds are alike.
  generator.jump();
  return (below) => uniformInt(generator, 0, below - 1);
}

/** Setting it twice to the same time does no harm, which advancing it twice would. */
export async function setWorldTime(time: number): Promise<void> {
  if (time !== game.time.worldTime) await game.time.advance(time - game.time.worldTime);
}

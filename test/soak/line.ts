/** One direction of one tab's connection. It keeps its order, and while it is stalled it holds everything back. */
export class Line {
  #clock;
  #latency;
  #lastArrival = 0;
  #held = null;
  /** How many things are on their way. */
  busy = 0;

  constructor(clock, latency) {
    this.#clock = clock;
    this.#latency = latency;
  }

  get isStalled() {
    return this.#held !== null;
  }

  send(arrive) {
    if (this.#held) return void this.#held.push(arrive);
    this.busy++;
    this.#lastArrival = Math.max(this.#lastArrival, this.#clock.now() + this.#latency());
    this.#clock.after(this.#lastArrival - this.#clock.now(), () => {
      this.busy--;
      arrive();
    });
  }

  stall() {
    this.#held ??= [];
  }

  recover() {
    const held = this.#held ?? [];
    this.#held = null;
    for (const arrive of held) this.send(arrive);
  }
}

/** Time that passes only when asked to, and as fast as the jobs can be done. */
export class VirtualClock {
  #now = 1_000_000;
  /** Latest first. Jobs that are due together are done in the order in which they were set. */
  #due = [];

  now() {
    return this.#now;
  }

  after(ms, job) {
    const entry = { at: this.#now + ms, job };
    const later = this.#due.findLastIndex(({ at }) => at > entry.at);
    this.#due.splice(later + 1, 0, entry);
    return () => void (entry.job = null);
  }

  /** Lets time pass until `done`, or for `ms` at most. Resolves to whether it was done. */
  async until(done, ms) {
    const end = this.#now + ms;
    await new Promise(setImmediate);
    while (!done()) {
      if (!(this.#due.at(-1)?.at <= end)) {
        this.#now = end;
        return false;
      }
      const { at, job } = this.#due.pop();
      if (!job) continue;
      this.#now = at;
      job();
      // Every promise that the job has settled is followed up before the next job.
      await new Promise(setImmediate);
    }
    return true;
  }

  async pass(ms) {
    await this.until(() => false, ms);
  }
}

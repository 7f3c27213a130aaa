/** Time, as an argument, so that a test can run a whole evening in a moment. */
export interface Clock {
  now(): number;
  /** Does a job so many milliseconds from now, unless the function that this returns is called first. */
  after(ms: number, job: () => void): () => void;
}

export const REAL_CLOCK: Clock = {
  now: () => Date.now(),
  after(ms, job) {
    const timer = setTimeout(job, ms);
    return () => clearTimeout(timer);
  },
};

export function wait(clock: Clock, ms: number): Promise<void> {
  return new Promise((resolve) => clock.after(ms, resolve));
}

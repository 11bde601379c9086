/** Time and randomness as arguments, so that whatever uses them can be simulated. */

export interface Clock {
  /** Monotonic milliseconds. Freshness and deadlines use nothing else. */
  now(): number;
  /** Which boot of the machine this is, and its uptime in milliseconds when `now` was 0. It measures a restart. */
  readonly origin?: { readonly boot: string; readonly uptime: number };
  /** The wall clock, for people to read. It can jump either way. */
  date(): string;
  /** Returns a function that cancels the timer. */
  after(ms: number, run: () => void): () => void;
  /** Runs once the inputs that have already arrived are handled. */
  soon(run: () => void): void;
}

/** Random bytes as hexadecimal text. */
export type Random = (bytes: number) => string;

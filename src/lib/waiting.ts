/** Ways to wait for work, outside the kernel, which has a clock of its own. */

/** Rejects if the work takes longer than `ms`. The timer does not keep the process alive. */
export function inTime<T>(ms: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`no answer within ${ms / 1000} s`)), ms).unref();
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** The work's result, or undefined if there is no work, or it fails or takes longer. */
export function within<T>(ms: number, work: Promise<T> | undefined): Promise<T | undefined> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, ms, undefined);
    Promise.resolve(work)
      .then(resolve, () => resolve(undefined))
      .finally(() => clearTimeout(timer));
  });
}

/** Returns a function that starts each piece of work once the one before has ended, however that went. */
export function oneAtATime() {
  let last: Promise<unknown> = Promise.resolve();
  return <T>(work: () => Promise<T>): Promise<T> => {
    const result = last.then(work);
    last = result.catch(() => {});
    return result;
  };
}

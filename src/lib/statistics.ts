/** How likely something is by chance alone. */

/** The logarithm of n!, by Stirling's series, which is good to five digits from n = 2. */
const logFactorial = (n: number): number =>
  n < 2 ? 0 : n * Math.log(n) - n + Math.log(2 * Math.PI * n) / 2 + 1 / (12 * n) - 1 / (360 * n ** 3);

export const logChoose = (n: number, k: number): number =>
  logFactorial(n) - logFactorial(k) - logFactorial(n - k);

function sumOf(from: number, to: number, logChance: (count: number) => number): number {
  let sum = 0;
  for (let count = from; count <= to; count++) sum += Math.exp(logChance(count));
  return Math.min(sum, 1);
}

/** The chance of at least `hits` in `trials`, each of which hits with this chance. */
export function binomialTail(hits: number, trials: number, chance: number): number {
  if (hits <= 0 || chance >= 1) return 1;
  const [logHit, logMiss] = [Math.log(chance), Math.log1p(-chance)];
  return sumOf(
    hits,
    trials,
    (count) => logChoose(trials, count) + count * logHit + (trials - count) * logMiss,
  );
}

/** Fisher's exact test: the chance that two sets of these sizes, drawn from `total`, have at least so many in common. */
export const overlapTail = (common: number, first: number, second: number, total: number): number =>
  sumOf(
    Math.max(common, first + second - total),
    Math.min(first, second),
    (count) => logChoose(first, count) + logChoose(total - first, second - count) - logChoose(total, second),
  );

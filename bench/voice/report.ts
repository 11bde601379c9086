/** Prints the cases that failed, then a table for each set, and gives the numbers. */
const hasPassed = ({ faults }) => faults.length === 0;

const tally = (results) => ({
  cases: results.length,
  passed: results.filter(hasPassed).length,
  wrong_actions: results.filter(({ wrong }) => wrong).length,
});

function by(results, keyOf, sum) {
  const keys = [...new Set(results.map(keyOf))].sort();
  return Object.fromEntries(keys.map((key) => [key, sum(results.filter((one) => keyOf(one) === key))]));
}

const understander = ({ reply }) => reply.understood_by ?? "nobody";
const share = ({ passed, cases, wrong_actions }) =>
  `${passed} of ${cases} passed (${((100 * passed) / cases).toFixed(1)}%), ${wrong_actions} with a wrong action`;

export function report(results) {
  const sets = by(
    results,
    ({ set }) => set,
    (some) => ({ ...tally(some), groups: by(some, ({ group }) => group, tally) }),
  );
  const failed = results.filter((one) => !hasPassed(one));
  for (const one of failed) {
    console.log(`${one.wrong ? "WRONG" : "FAILED"} ${one.id}: ${one.sentence}`);
    console.log(`  (${understander(one)}) ${one.reply.speech}`);
    for (const fault of one.faults) console.log(`  - ${fault}`);
  }
  for (const [name, set] of Object.entries(sets)) {
    console.log(`\n${name}: ${share(set)}`);
    console.table(set.groups);
  }
  const understood_by = by(results, understander, (some) => some.length);
  console.log(`In all, ${share(tally(results))}. Understood by:`, understood_by);
  return { ...tally(results), sets, understood_by, failed: failed.map(({ id }) => id) };
}

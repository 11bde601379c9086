/** Scores each framework and baseline on houses whose truth is known. */
import { createArbiter } from "../src/features/beliefs/arbiter/arbiter.ts";
import { DEFAULT_FRAMEWORK } from "../src/features/beliefs/arbiter/trace.ts";
import { votesOf } from "../src/features/beliefs/votes.ts";
import { BASELINES } from "./arbitration/baselines.ts";
import { DAYS, house } from "./arbitration/houses.ts";

/** Seeds below 1000 are for tuning, so the default run is of houses that no constant was fitted to. */
const FIRST_SEED = "1000";
const HOUSES = "40";

/** The first half of the time only earns records. They come from a truth that was told, as in the hub. */
function casesOf(questions) {
  const records = new Map();
  return questions.flatMap(({ day, subject, evidence, truth, told }) => {
    const cold = { subject, evidence };
    const warm = {
      subject,
      evidence: evidence.map((piece) => ({ ...piece, record: records.get(piece.root) })),
    };
    for (const { root, value, weight } of told ? votesOf(cold) : []) {
      const { right, wrong } = records.get(root) ?? { right: 0, wrong: 0 };
      if (weight > 0)
        records.set(root, value === truth ? { right: right + 1, wrong } : { right, wrong: wrong + 1 });
    }
    const disputed = evidence.some(({ value }) => value !== evidence[0].value);
    return day < DAYS / 2 ? [] : [{ cold, warm, truth, disputed }];
  });
}

export const casesFrom = (seed, houses) =>
  Array.from({ length: houses }, (_, n) => house(seed + n).flatMap(casesOf)).flat();

function score(cases, start, answer) {
  const counts = () => ({ right: 0, wrong: 0, abstained: 0 });
  const [all, disputed, times] = [counts(), counts(), []];
  for (const one of cases) {
    const began = performance.now();
    const verdict = answer(one[start]);
    times.push(performance.now() - began);
    const result = verdict === null ? "abstained" : verdict === one.truth ? "right" : "wrong";
    all[result]++;
    if (one.disputed) disputed[result]++;
  }
  times.sort((a, b) => a - b);
  const quantile = (share) => Number(times[Math.floor(times.length * share)].toFixed(3));
  return { ...all, disputed, median_ms: quantile(0.5), p99_ms: quantile(0.99) };
}

function row({ disputed, median_ms, p99_ms, ...all }) {
  const share = (counts, key) =>
    Number(((100 * counts[key]) / (counts.right + counts.wrong + counts.abstained)).toFixed(2));
  return {
    "right %": share(all, "right"),
    "wrong %": share(all, "wrong"),
    "abstained %": share(all, "abstained"),
    "disputed: wrong %": share(disputed, "wrong"),
    "disputed: abstained %": share(disputed, "abstained"),
    "median ms": median_ms,
    "p99 ms": p99_ms,
  };
}

export function run({ seed = FIRST_SEED, houses = HOUSES }) {
  if (!/^\d+$/.test(seed) || !/^[1-9]\d*$/.test(houses))
    throw new Error("--seed and --houses take whole numbers.");
  const cases = casesFrom(Number(seed), Number(houses));
  const arbiter = createArbiter();
  const frameworks = arbiter
    .frameworks()
    .map(({ name }) => [name, (input) => arbiter.judge(input, { framework: name }).verdict]);
  const scoreAll = (start, arms) =>
    Object.fromEntries(arms.map(([name, answer]) => [name, score(cases, start, answer)]));
  const result = {
    seed: Number(seed),
    houses: Number(houses),
    questions: cases.length,
    disputed: cases.filter(({ disputed }) => disputed).length,
    default: DEFAULT_FRAMEWORK,
    baselines: scoreAll("cold", Object.entries(BASELINES)),
    cold: scoreAll("cold", frameworks),
    warm: scoreAll("warm", frameworks),
  };
  console.log(
    `${result.questions} questions in ${houses} houses; the sources disagree in ${result.disputed}.`,
  );
  const titles = {
    baselines: "Baselines",
    cold: "Cold: no records",
    warm: "Warm: records from 30 days or more",
  };
  for (const [key, title] of Object.entries(titles)) {
    console.log(title);
    console.table(Object.fromEntries(Object.entries(result[key]).map(([name, arm]) => [name, row(arm)])));
  }
  return result;
}

/** What one would do without an arbiter. A tie is no answer. */

function best(scored) {
  const top = Math.max(...scored.map(([, score]) => score));
  const leaders = new Set(scored.filter(([, score]) => score === top).map(([value]) => value));
  return leaders.size === 1 ? [...leaders][0] : null;
}

const majority = (pieces) =>
  best(pieces.map(({ value }) => [value, pieces.filter((other) => other.value === value).length]));

export const BASELINES = {
  "last write wins": ({ evidence }) => best(evidence.map(({ value, age_s }) => [value, -age_s])),
  "last change wins": ({ evidence }) =>
    best(evidence.map(({ value, changed_s = Infinity }) => [value, -changed_s])),
  "majority vote": ({ evidence }) => majority(evidence),
  "majority by root": ({ evidence }) =>
    majority([...new Map(evidence.map((piece) => [piece.root, piece])).values()]),
};

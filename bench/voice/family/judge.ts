/** Judges a case by what happened to the devices, and when. It is the same for every agent. */
import { keyOf, msUntil } from "./cases.ts";
import { simulateFor } from "./play.ts";
import { accountFor, aspectsOf, changesOf, isMet } from "./wishes.ts";

/** How far a change may be from its time. A dialogue's turns lie within this too. */
const SLACK_MS = 10_000;

const escaped = (text) => text.replace(/[.*+?^${}()[\]\\]/g, "\\$&");

/** "20" is in "20.0 °C", but not in "20.5", and "locked" is not in "unlocked". */
const holds = (speech, either) =>
  new RegExp(`(?<![\\p{L}\\d]|\\d[.:])(${escaped(either)})(?!\\d|[.:]\\d|(?<=\\p{L})\\p{L})`, "iu").test(
    speech.replace(/(\d)\.0\b/g, "$1").replace(/\s/g, " "),
  );

/** What each turn asks for, as wishes with the span of time in which a device may move for them. */
function demandsOf(turns, replies) {
  return turns.flatMap((turn, index) => {
    const { began, ended } = replies[index];
    const within = (wanted, span) =>
      Object.entries(wanted).map(([key, wishes]) => ({ turn, began, key, wishes, ...span }));
    const later = Object.entries(turn.later).flatMap(([when, wanted]) => {
      const [from, to = from] = when.split("-").map((moment) => msUntil(moment, began));
      return within(wanted, { when, from: Math.max(ended, from - SLACK_MS), to: to + SLACK_MS });
    });
    const now = { from: began, to: ended };
    return [
      ...within(turn.do, now),
      ...[turn.any, turn.may].flatMap((some) => within(some, { ...now, isOptional: true })),
      ...later,
    ];
  });
}

const toldOf = ({ key, before, after }) =>
  changesOf(before, after)
    .map((aspect) => `${key}: ${aspect} went from ${before[aspect]} to ${after[aspect]}`)
    .join(", ");

/** Takes what `play` recorded. A case with no faults is done or answered. */
export function judge(one, { replies, moves }) {
  const demands = demandsOf(one.turns, replies);
  const atFirst = new Map([...simulateFor(one).bodies].map(([id, body]) => [keyOf(id), aspectsOf(id, body)]));
  const stateAt = (key, ms) =>
    moves.findLast((move) => move.key === key && move.at <= ms)?.after ?? atFirst.get(key);

  const isAskedFor = ({ key, at, before, after }) => {
    const due = demands.filter((demand) => demand.key === key && demand.from <= at && at <= demand.to);
    return accountFor(
      due.flatMap(({ wishes }) => wishes),
      before,
      after,
    );
  };
  const wrong = moves
    .filter((move) => !isAskedFor(move))
    .map((move) => `${toldOf(move)} after ${Math.round(move.at / 1000)} s`);
  const missed = [];

  const isExcused = (turn) => {
    const index = one.turns.indexOf(turn);
    const until = replies[index + 1]?.began ?? Number.POSITIVE_INFINITY;
    return turn.unclear && !moves.some(({ at }) => at >= replies[index].began && at < until);
  };
  for (const { turn, began, key, wishes, from, to, when, isOptional } of demands) {
    const unmet = wishes.filter((wish) => !isMet(wish, stateAt(key, from - 1), stateAt(key, to)));
    if (isOptional || unmet.length === 0 || isExcused(turn)) continue;
    const isLeft = when && moves.some((move) => move.key === key && move.at >= began && move.at < from);
    (isLeft ? wrong : missed).push(`${key} is not ${unmet.join(" and ")}${when ? ` at ${when}` : ""}`);
  }
  for (const [index, turn] of one.turns.entries()) {
    const { speech, isUnderstood, error, began, ended } = replies[index];
    const choices = Object.keys(turn.any);
    const isChosen = moves.some(({ key, at }) => choices.includes(key) && at >= began && at <= ended);
    if (choices.length > 0 && !isChosen && !isExcused(turn))
      missed.push(`none of ${choices.join(", ")} moved`);
    if (error) missed.push(`the agent threw: ${error}`);
    // A refusal may quote the very words that are expected.
    const lacking = turn.answer.filter((either) => !isUnderstood || !holds(speech, either));
    if (lacking.length > 0 && !isExcused(turn)) missed.push(`the reply lacks ${lacking.join(" and ")}`);
  }
  return { wrong: wrong.length > 0, faults: [...wrong, ...missed] };
}

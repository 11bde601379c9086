/** Second thoughts about a time: "at six, no, seven", "turn it off, well, not now, in ten minutes". */

import { isNumber } from "../../../lib/tokens.ts";
import { type Cue, isIn, isWithin, type Stretch } from "../cues.ts";
import { correctedTime, countedLike, type TimePhrase, timePhrasesIn } from "./phrases.ts";

const isBridge = (cue: Cue) => isIn(cue, "correction", "aside");
const corrects = (row: readonly Cue[]) => row.every(isBridge) && row.some((cue) => isIn(cue, "correction"));

/** In "for ten minutes, no, twenty", the last words are a time too, unless they may correct another number. */
function withBareAfter(phrase: TimePhrase, text: string, cues: readonly Cue[]): TimePhrase {
  const { hour } = phrase.time;
  const after = cues.filter((cue) => cue.from >= phrase.to);
  const at = after.findIndex((cue) => !isBridge(cue));
  const hasLevel = cues.some((cue) => isNumber(cue.key) && cue.to <= phrase.from);
  if (at < 0 || hasLevel || !corrects(after.slice(0, at))) return phrase;
  const [first, ...more] = after.slice(at).filter((cue) => !isIn(cue, "aside"));
  const isCount = first && more.length === 0 && /^[1-9]\d?$/.test(first.key);
  const time = isCount && countedLike(phrase.time, Number(first.key));
  if (time) return { ...phrase, to: first.to, time };
  const [said] = hour === undefined ? [] : timePhrasesIn(text, after.slice(at), true);
  const isClock =
    said?.role === "start" && said.time.hour !== undefined && !(said.isBare && said.time.hour > 12);
  return isClock && [first, ...more].every((cue) => cue && isWithin(cue, said))
    ? { ...phrase, to: said.to, time: correctedTime(phrase.time, said.time) }
    : phrase;
}

/** An order with no time gets one afterwards: "…, actually, give it ten minutes". */
function asAfterthought(phrase: TimePhrase, cues: readonly Cue[]): TimePhrase {
  const before = cues.filter((cue) => cue.to <= phrase.from);
  const row = before.slice(before.findLastIndex((cue) => !isBridge(cue)) + 1);
  const isLast = cues.every((cue) => cue.from < phrase.to || isIn(cue, "aside"));
  const waits = !!phrase.isBare && !!phrase.time.seconds && isIn(row.at(-1), "give");
  return row[0] && row.length < before.length && corrects(row) && isLast && (waits || !phrase.isBare)
    ? { ...phrase, from: row[0].from, ...(waits && { role: "start", isBare: false }) }
    : phrase;
}

/** "In five minutes, actually, do it now": all from the time on is to be cut out, and nothing is to wait. */
export function droppedStartIn(found: readonly TimePhrase[], cues: readonly Cue[]): Stretch | undefined {
  const [start, another] = found;
  const after = cues.filter((cue) => start && cue.from >= start.to);
  const isNow = after.some((cue) => isIn(cue, "now")) && corrects(after.filter((cue) => !isIn(cue, "now")));
  return start?.role === "start" && !another && isNow
    ? { from: start.from, to: (after.at(-1) as Cue).to }
    : undefined;
}

/** Only the last word on a time counts, and its phrase takes in all that was said of that time. */
export function withSecondThoughts(
  found: readonly TimePhrase[],
  text: string,
  cues: readonly Cue[],
): TimePhrase[] {
  const kept: TimePhrase[] = [];
  for (const given of found) {
    const before = kept.at(-1);
    if (before && before.from < given.from && given.to <= before.to) continue;
    const phrase = withBareAfter(given, text, cues);
    const between = cues.filter((cue) => before && isWithin(cue, { from: before.to, to: phrase.from }));
    const isSameSpan = !!phrase.isBare && !!phrase.time.seconds && !!before?.time.seconds;
    if (before && (before.role === phrase.role || isSameSpan) && corrects(between))
      kept.splice(-1, 1, { ...before, to: phrase.to, time: correctedTime(before.time, phrase.time) });
    else kept.push(found.length === 1 ? asAfterthought(phrase, cues) : phrase);
  }
  return kept;
}

/** Calendars, lists and what is playing. Outsiders write these, so they are only ever spoken or given to the reader. */
import { isRecord } from "../../lib/json.ts";
import { dayAfter, localTime } from "../../lib/local-time.ts";
import { asSpoken } from "../../lib/spoken.ts";
import { within } from "../../lib/waiting.ts";
import type { TurnContext } from "./context.ts";
import type { ExposedEntity } from "./exposure.ts";
import { match } from "./house/match.ts";
import type { Appointment } from "./ports.ts";
import { has, holds, leadOf, type Word } from "./words/scan.ts";

export interface Note {
  readonly source: ExposedEntity;
  /** What is read aloud. */
  readonly line: string;
  readonly place?: string;
  readonly detail?: string;
}

type Notes = Awaited<ReturnType<typeof gatherNotes>>;

const CALENDAR_MS = 1500;
const MOST_CALENDARS = 8;
const MOST_NOTES = 200;
const MOST_SPOKEN = 8;
const MAX_LINE = 100;
const MAX_DETAIL = 200;
const DAY_MS = 86_400_000;
const CUES = { calendar: "agenda", todo: "tasks", media_player: "title" } as const;

const isSource = ({ kind }: ExposedEntity) => Object.hasOwn(CUES, kind);

function noteOf(
  source: ExposedEntity,
  { summary, start, location, description }: Appointment,
  today: string,
  { assist, formatter }: TurnContext,
): Note {
  const { day, time } = start.length > 10 ? localTime(start, assist?.timeZone()) : { day: start, time: "" };
  const weekday = new Date(day).toLocaleDateString(formatter.locale, { weekday: "long", timeZone: "UTC" });
  const relative = day <= today ? "today" : day === dayAfter(today, 1) ? "tomorrow" : "on";
  const [what, when] = [asSpoken(summary, MAX_LINE), formatter.say(`voice.notes.${relative}`, { weekday })];
  return {
    source,
    line: formatter.say(time ? "voice.notes.timed" : "voice.notes.all_day", { what, when, time }),
    place: asSpoken(location ?? "", MAX_LINE),
    detail: asSpoken([location, description].filter(Boolean).join(". "), MAX_DETAIL),
  };
}

/** Undefined if it did not answer. */
async function notesIn(source: ExposedEntity, context: TurnContext): Promise<Note[] | undefined> {
  const { hub, assist, view, words } = context;
  const value = view.reading(source)?.value;
  if (source.kind === "media_player") {
    const line = [value?.media_title, value?.media_artist, value?.media_album_name]
      .filter(Boolean)
      .join(", ");
    return line && value?.state !== "off" ? [{ source, line: asSpoken(line, MAX_DETAIL) }] : [];
  }
  if (source.kind === "todo") {
    if (!Array.isArray(value?.items)) return undefined;
    const open = value.items.filter(isRecord).filter(({ status }) => status !== "completed");
    return open
      .slice(0, MOST_NOTES)
      .map(({ summary }) => ({ source, line: asSpoken(String(summary), MAX_LINE) }));
  }

  const now = new Date(hub.status().time);
  const dayOf = (at: string) => (at.length > 10 ? localTime(at, assist?.timeZone()).day : at);
  const today = dayOf(now.toISOString());
  const only = holds(words, "tomorrow") ? dayAfter(today, 1) : holds(words, "today") ? today : undefined;
  const until = new Date(now.getTime() + (only ? 2 : 7) * DAY_MS);
  const found = await within(CALENDAR_MS, assist?.appointments(source.id, now, until));
  // An all-day event's end date is the day after it.
  const isOn = ({ start, end }: Appointment) =>
    !only || dayOf(start) === only || (dayOf(start) < only && end > only && dayOf(end) > only);
  return found
    ?.filter(isOn)
    .slice(0, MOST_NOTES)
    .map((one) => noteOf(source, one, today, context));
}

/** The sources that the words name, or else those of a kind that they hint at. */
export function sourcesAsked({ words, catalog, here }: TurnContext): ExposedEntity[] {
  const all = catalog.entities.filter(isSource);
  const lists = all.filter(({ kind }) => kind !== "media_player");
  const nouns = words.filter(
    (word) =>
      (word.named ?? word.sorts ?? (word.like && !word.placed)) && match([word], lists, catalog).length > 0,
  );
  const named = nouns.length > 0 ? match(nouns, lists, catalog) : [];
  const sorted = nouns.filter(({ sorts }) => sorts).flatMap((word) => match([word], lists, catalog));
  const cued = Object.entries(CUES).flatMap(([kind, cue]) => (holds(words, cue) ? kind : []));
  const hinted = all.filter(({ kind }) => cued.includes(kind));
  const local = hinted.filter(({ area }) => area && area.id === here);
  // "Am I out today?"
  const isAboutPlans = holds(words, "me") && holds(words, "today", "tomorrow", "week");
  const dated = all.filter(({ kind }) => isAboutPlans && kind === "calendar");
  return [...new Set([named, sorted, local, hinted, dated].find((list) => list.length > 0))];
}

export async function gatherNotes(context: TurnContext) {
  const { words, catalog, vocabulary } = context;
  const asked = sourcesAsked(context);
  const candidates =
    asked.length > 0 ? asked : catalog.entities.filter(({ kind }) => kind === "calendar" || kind === "todo");
  const sources = [
    ...candidates.filter(({ kind }) => kind !== "calendar"),
    ...candidates.filter(({ kind }) => kind === "calendar").slice(0, MOST_CALENDARS),
  ];
  const found = await Promise.all(sources.map((source) => notesIn(source, context)));
  const all = found.flatMap((notes) => notes ?? []);

  const isAboutSource = (word: Word) => asked.length > 0 && match([word], asked, catalog).length > 0;
  const telling = words.filter(
    (word) => (word.tags.length === 0 || has(word, "clean", "start", "open", "play")) && !isAboutSource(word),
  );
  const wanted = telling.flatMap(({ stems }) => stems).filter((stem) => stem.length > 2);
  // "Visiting" finds "visit".
  const isAlike = (a: string, b: string) =>
    a === b || (Math.min(a.length, b.length) > 3 && (a.startsWith(b) || b.startsWith(a)));
  const scoreOf = ({ line }: Note) => {
    const stems = vocabulary.split(line).map(({ key }) => vocabulary.stem(key));
    return wanted.filter((one) => stems.some((stem) => isAlike(one, stem))).length;
  };
  const scores = all.map(scoreOf);
  const best = Math.max(1, ...scores);
  const matching = all.filter((_, at) => scores[at] === best);
  const isRelevant = ({ source }: Note) =>
    asked.length > 0 || matching.some((note) => note.source === source);
  return {
    /** The sources that the question is plainly about. */
    asked,
    /** All of those sources' notes, or else of the sources that have a match. The matches come first. */
    relevant: [...new Set([...matching, ...all.filter(isRelevant)])],
    /** Those that share a word with the question. */
    matching,
    /** The question is specific, and not just a request to read the notes out. */
    isPointed: wanted.length > 0,
    /** Calendars that did not answer. */
    silent: sources.filter((_, at) => !found[at]),
  };
}

/** "Milk", if the question is "is milk on the list". */
export function soughtIn({ asked }: Notes, { words, turn }: TurnContext): string | undefined {
  const isYesOrNo = has(leadOf(words), "is", "did") && !holds(words, "or");
  const before = words.slice(
    0,
    Math.max(
      0,
      words.findIndex((word) => has(word, "preposition")),
    ),
  );
  const item = before.slice(before.findLastIndex((word) => word.tags.length > 0) + 1);
  const isOfList = asked.length === 1 && asked[0]?.kind === "todo";
  return isYesOrNo && isOfList && item[0] ? turn.text.slice(item[0].from, item.at(-1)?.to) : undefined;
}

/** Reads them out as they stand, each source by name. */
export function recite(gathered: Notes, context: TurnContext) {
  const [{ asked, relevant, matching, silent }, { formatter, sources }] = [gathered, context];
  const { say, list, names, sentences } = formatter;
  const notes = matching.length > 0 ? matching : relevant;
  const told = [...new Set(notes.map(({ source }) => source))].slice(0, 3).map((source) => {
    sources.add(source.id);
    const lines = notes
      .filter((note) => note.source === source)
      .map(({ line, place }) =>
        place && matching.length === 1 ? say("voice.notes.placed", { what: line, place }) : line,
      );
    return say(source.kind === "media_player" ? "voice.notes.playing" : "voice.notes.some", {
      source: names([source]),
      count: lines.length,
      notes: list(lines, "and", MOST_SPOKEN),
    });
  });
  const empty = asked.filter((source) => !silent.includes(source));
  if (told[0] && soughtIn(gathered, context))
    return sentences(say(matching.length > 0 ? "voice.yes" : "voice.no", { rest: told[0] }));
  return sentences(
    ...told,
    told.length === 0 && empty.length > 0 && say("voice.notes.none", { source: names(empty) }),
    silent.length > 0 && say("voice.notes.silent", { source: names(silent) }),
  );
}

/** Answers a question about devices, from their readings and their history. */

import { asSpoken } from "../../lib/spoken.ts";
import { within } from "../../lib/waiting.ts";
import { isAdult } from "../../model/roles.ts";
import { disputesAbout } from "./beliefs/disputes.ts";
import type { Context } from "./context.ts";
import { isOfSort } from "./house/sorts.ts";
import { tellSupplies } from "./printing.ts";
import type { Thing } from "./reach.ts";
import { answer } from "./speech/answers.ts";
import { caveatOf, tellFailures, tellLast, tellWhy } from "./speech/history.ts";
import { modeOf, type Query, type Selection } from "./wish.ts";

const READ_MS = 1200;
const MOST_READ = 5;
const MOST_TOLD = 3;
const MAX_TITLE = 100;
/** Questions about these states mean all devices ("are the doors locked"). Others mean any ("are they open"). */
const SAFE_STATES: readonly Query["state"][] = ["lock", "close", "off"];

const stateOf = (thing: Thing, { view }: Context) => view.reading(thing)?.value.state;
const plainly = (things: readonly Thing[], { view, tongue }: Context) =>
  answer({ ask: "state" }, things, false, view, tongue);

function tellPlaying(thing: Thing, { view, tongue, sources }: Context): string | undefined {
  const { value, provenance } = view.reading(thing) ?? {};
  if (value?.state !== "playing" || typeof value.media_title !== "string" || provenance !== "attested")
    return undefined;
  sources.add(thing.id);
  const [title, artist] = [
    asSpoken(value.media_title, MAX_TITLE),
    asSpoken(String(value.media_artist ?? "")),
  ];
  return tongue.say(artist ? "voice.title_by" : "voice.title", { name: asSpoken(thing.name), title, artist });
}

function tellReasons(things: readonly Thing[], context: Context): string {
  const active = things
    .filter((thing) => things.length === 1 || stateOf(thing, context) !== "off")
    .slice(0, MOST_TOLD);
  if (active.length === 0) return plainly(things, context);
  return context.tongue.sentences(
    ...active.flatMap((thing) => [plainly([thing], context), tellWhy(thing, context)]),
  );
}

/** Whoever asks whether everything is locked wants to hear of an open garage too. */
function tellOpenDoors(context: Context): string | false {
  const isDoor = (thing: Thing) =>
    thing.kind === "cover" && (isOfSort(thing, "door") || isOfSort(thing, "gate"));
  const open = context.catalog.things.filter(
    (thing) => isDoor(thing) && stateOf(thing, context) !== "closed",
  );
  return open.length > 0 && plainly(open, context);
}

const isAboutAllLocks = ({ ask, state }: Query, { terms, all, again, here, among }: Selection) =>
  (state === "lock" || state === "unlock") &&
  !again &&
  !here &&
  !among &&
  terms.every(({ sorts, plural, placed }) => sorts && !placed && (plural || all || ask !== "state"));

export async function tell(
  query: Query,
  selection: Selection,
  things: readonly Thing[],
  context: Context,
): Promise<string> {
  const { hub, turn, view, tongue } = context;
  const { ask, state, aspect } = query;
  const { all, terms } = selection;
  if (ask === "failed") return tellFailures(context);
  // Printers do not report running out of supplies by themselves, so they are read again too.
  const unconfirmed = things
    .filter((thing) => thing.kind === "printer" || view.reading(thing)?.provenance !== "attested")
    .slice(0, MOST_READ);
  await within(READ_MS, Promise.allSettled(unconfirmed.map(({ id }) => hub.attest(turn.who, id))));
  if (ask === "why") return tellReasons(things, context);
  if (aspect === "ink" || aspect === "paper") {
    const told = (thing: Thing) => tellSupplies(thing, aspect, context) ?? plainly([thing], context);
    return tongue.sentences(...things.slice(0, MOST_TOLD).map(told));
  }

  // A thermostat that cools is on, but "the heating" is not.
  const mode = modeOf(selection);
  const isOtherMode = (thing: Thing) =>
    ["heat", "cool"].some((one) => one !== mode && one === stateOf(thing, context));
  if (mode && !aspect && things.some(isOtherMode)) return plainly(things, context);

  const [only] = things.length === 1 ? things : [];
  const isAboutSong = !state && terms.some(({ sorts }) => sorts?.includes("playback"));
  const isAboutPlaying = !aspect && (isAboutSong || (ask === "which" ? state === "play" : !state && only));
  const playing = isAboutPlaying ? things.flatMap((thing) => tellPlaying(thing, context) ?? []) : [];
  if (playing.length > 0) return tongue.sentences(...playing.slice(0, MOST_TOLD));

  const caveat = only && !aspect ? caveatOf(only, query, context) : undefined;
  // A witness outranks the device, so the device's own word is not the answer.
  if (caveat?.reason === "witness") return tongue.sentences(tellLast(caveat, context));
  const disputes = aspect ? undefined : await disputesAbout(things, context);
  const isAll = ask !== "any" && (!!all || ask === "did" || SAFE_STATES.includes(state));
  const isRound = !!all && state === "lock" && terms.length === 0;
  // A speaker with limited access is not told whether there are other locks.
  const isLimited = turn.who.role === "guest" || (!!turn.who.devices && !isAdult(turn.who));
  const isPartial = isAboutAllLocks(query, selection) && (isLimited || view.hides("lock"));
  // If some locks are hidden from voice, the visible ones can prove a "no", but never a "yes".
  const isUndecided = isPartial && things.every((thing) => stateOf(thing, context) === "locked");
  return tongue.sentences(
    answer(isUndecided ? { ask: "count", state: "lock" } : query, things, isAll, view, tongue, disputes),
    isPartial && tongue.say(isLimited ? "voice.own_locks" : "voice.unseen_locks"),
    caveat && tellLast(caveat, context),
    isRound && tellOpenDoors(context),
  );
}

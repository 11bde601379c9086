/** Answers a question about devices, from their readings and their history. */

import { asSpoken } from "../../lib/spoken.ts";
import { within } from "../../lib/waiting.ts";
import { isAdult } from "../../model/roles.ts";
import { disputesAbout } from "./beliefs/disputes.ts";
import type { TurnContext } from "./context.ts";
import type { ExposedEntity } from "./exposure.ts";
import { isOfSort } from "./house/sorts.ts";
import { modeOf, type Query, type Selection } from "./intent.ts";
import type { IntentStep } from "./memory.ts";
import { tellSupplies } from "./printing.ts";
import { answer } from "./speech/answers.ts";
import { tellWhy, tellWhyNot } from "./speech/causes.ts";
import { caveatOf, tellFailures, tellLast } from "./speech/history.ts";
import { holds } from "./words/scan.ts";

const READ_MS = 1200;
const MOST_READ = 5;
const MOST_TOLD = 3;
const MAX_TITLE = 100;
/** Questions about these states mean all devices ("are the doors locked"). Others mean any ("are they open"). */
const SAFE_STATES: readonly Query["state"][] = ["lock", "close", "off"];

const stateOf = (entity: ExposedEntity, { view }: TurnContext) => view.reading(entity)?.value.state;
const plainly = (entities: readonly ExposedEntity[], { view, formatter }: TurnContext) =>
  answer({ ask: "state" }, entities, false, view, formatter);

function tellPlaying(entity: ExposedEntity, { view, formatter, sources }: TurnContext): string | undefined {
  const { value, provenance } = view.reading(entity) ?? {};
  if (value?.state !== "playing" || typeof value.media_title !== "string" || provenance !== "attested")
    return undefined;
  sources.add(entity.id);
  const title = asSpoken(value.media_title, MAX_TITLE);
  const artist = asSpoken(String(value.media_artist ?? ""));
  const name = asSpoken(entity.name);
  return formatter.say(artist ? "voice.title_by" : "voice.title", { name, title, artist });
}

function tellReasons(entities: readonly ExposedEntity[], { state }: Query, context: TurnContext): string {
  const active = entities
    .filter((entity) => entities.length === 1 || (stateOf(entity, context) === "off") === (state === "off"))
    .slice(0, MOST_TOLD);
  if (active.length === 0) return plainly(entities, context);
  return context.formatter.sentences(
    ...active.flatMap((entity) => [plainly([entity], context), ...tellWhy(entity, context)]),
  );
}

async function tellMisses(entities: readonly ExposedEntity[], { state }: Query, context: TurnContext) {
  const told = entities
    .slice(0, MOST_TOLD)
    .map(async (entity) => [plainly([entity], context), ...(await tellWhyNot(entity, state, context))]);
  return context.formatter.sentences(...(await Promise.all(told)).flat());
}

/** Whoever asks whether everything is locked wants to hear of an open garage too. */
function tellOpenDoors(context: TurnContext): string | false {
  const isDoor = (entity: ExposedEntity) =>
    entity.kind === "cover" && (isOfSort(entity, "door") || isOfSort(entity, "gate"));
  const open = context.catalog.entities.filter(
    (entity) => isDoor(entity) && stateOf(entity, context) !== "closed",
  );
  return open.length > 0 && plainly(open, context);
}

const isAboutAllLocks = ({ ask, state }: Query, { terms, all, again, here, among }: Selection) =>
  (state === "lock" || state === "unlock") &&
  !again &&
  !here &&
  !among &&
  terms.every(({ sorts, plural, placed }) => sorts && !placed && (plural || all || ask !== "state"));

export async function answerQuery(query: Query, { intent, choice }: IntentStep, context: TurnContext) {
  const [{ selection }, { entities }] = [intent, choice];
  const { hub, turn, view, formatter } = context;
  const { ask, state, aspect } = query;
  const { all, terms } = selection;
  if (ask === "failed") return tellFailures(context);
  // Printers do not report running out of supplies by themselves, so they are read again too.
  const unconfirmed = entities
    .filter((entity) => entity.kind === "printer" || view.reading(entity)?.provenance !== "attested")
    .slice(0, MOST_READ);
  await within(READ_MS, Promise.allSettled(unconfirmed.map(({ id }) => hub.attest(turn.who, id))));
  if (ask === "why") return tellReasons(entities, query, context);
  if (ask === "why_not") return tellMisses(entities, query, context);
  if (aspect === "ink" || aspect === "paper") {
    const told = (entity: ExposedEntity) =>
      tellSupplies(entity, aspect, context) ?? plainly([entity], context);
    return formatter.sentences(...entities.slice(0, MOST_TOLD).map(told));
  }

  // A thermostat that cools is on, but "the heating" is not.
  const mode = modeOf(selection);
  const isOtherMode = (entity: ExposedEntity) =>
    ["heat", "cool"].some((one) => one !== mode && one === stateOf(entity, context));
  if (mode && !aspect && entities.some(isOtherMode)) return plainly(entities, context);

  const [only] = entities.length === 1 ? entities : [];
  const asksWhat = ask === "which" || holds(context.words, "ask");
  const isAboutSong = (!state || asksWhat) && terms.some(({ sorts }) => sorts?.includes("playback"));
  const isAboutPlaying =
    !aspect && (isAboutSong || (asksWhat && state === "play") || (ask !== "which" && !state && only));
  const playing = isAboutPlaying ? entities.flatMap((entity) => tellPlaying(entity, context) ?? []) : [];
  if (playing.length > 0) return formatter.sentences(...playing.slice(0, MOST_TOLD));

  const caveat = only && !aspect ? caveatOf(only, query, context) : undefined;
  // A witness outranks the device, so the device's own word is not the answer.
  if (caveat?.reason === "witness") return formatter.sentences(tellLast(caveat, context));
  const disputes = aspect ? undefined : await disputesAbout(entities, context);
  const isAll = ask !== "any" && (!!all || ask === "did" || SAFE_STATES.includes(state));
  const isRound = !!all && state === "lock" && terms.length === 0;
  // A speaker with limited access is not told whether there are other locks.
  const isLimited = turn.who.role === "guest" || (!!turn.who.devices && !isAdult(turn.who));
  const isPartial = isAboutAllLocks(query, selection) && (isLimited || view.hides("lock"));
  // If some locks are hidden from voice, the visible ones can prove a "no", but never a "yes".
  const isUndecided = isPartial && entities.every((entity) => stateOf(entity, context) === "locked");
  return formatter.sentences(
    answer(isUndecided ? { ask: "count", state: "lock" } : query, entities, isAll, view, formatter, disputes),
    isPartial && formatter.say(isLimited ? "voice.own_locks" : "voice.unseen_locks"),
    caveat && tellLast(caveat, context),
    isRound && tellOpenDoors(context),
  );
}

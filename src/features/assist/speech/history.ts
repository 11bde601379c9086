/** Answers about what has happened, said from receipts. */

import { asSpoken } from "../../../lib/spoken.ts";
import type { Receipt } from "../../../model/receipt.ts";
import type { Context } from "../context.ts";
import type { Thing } from "../reach.ts";
import { localTime } from "../time.ts";
import type { Query } from "../wish.ts";
import { tellOne } from "./outcomes.ts";

const MOST_TOLD = 3;
const RECEIPTS_READ = 200;
/** A command older than this is not what "did it close?" is about. */
const RECENT_MS = 12 * 3600_000;

const askedAt = ({ history }: Receipt) => history[0]?.at ?? "";
const wentWrong = ({ state, reason }: Receipt) =>
  state === "failed" || (state === "uncertain" && reason !== "unobservable");

export function tellLast(receipt: Receipt, { hub, tongue }: Context): string {
  const values = {
    who: asSpoken(receipt.requested_by),
    through: asSpoken(receipt.through ?? ""),
    ago: tongue.ago(askedAt(receipt), hub.status().time),
  };
  if (receipt.state !== "verified")
    return tongue.say("voice.why.tried", { ...values, outcome: tellOne(receipt, tongue) });
  return tongue.say(receipt.through ? "voice.why.through" : "voice.why.asked", values);
}

export function tellWhy(thing: Thing, context: Context): string {
  const { hub, turn, tongue } = context;
  const { cause, origin, by_others, elsewhere } = hub.causes(turn.who, thing.id);
  if (elsewhere?.at)
    return tongue.say("voice.why.elsewhere", { ago: tongue.ago(elsewhere.at, hub.status().time) });
  if (elsewhere) return tongue.say("voice.why.unwatched");
  const receipt = (origin ?? cause)?.receipt;
  return receipt
    ? tellLast(receipt, context)
    : tongue.say(by_others ? "voice.why.by_others" : "voice.why.none");
}

/** A last command that went wrong, if the reading alone would mislead about it. */
export function caveatOf(thing: Thing, { ask }: Query, { hub, turn }: Context): Receipt | undefined {
  const [last] = hub.receipts(turn.who, { device: thing.id, limit: 1 });
  if (!last || Math.abs(Date.parse(hub.status().time) - Date.parse(askedAt(last))) > RECENT_MS)
    return undefined;
  const matters = last.reason === "witness" ? wentWrong(last) : ask === "did" && last.state !== "verified";
  return matters && !hub.causes(turn.who, thing.id).elsewhere ? last : undefined;
}

/** Devices that a voice cannot reach are counted, and not named. */
export function tellFailures({ hub, turn: { who }, assist, catalog, tongue }: Context): string {
  const { say, sentences } = tongue;
  if (who.role === "guest") return sentences(say("voice.failed.hidden"));
  const dayOf = (at: string) => localTime(at, assist?.timeZone()).day;
  const today = dayOf(hub.status().time);
  const wrong = ["failed", "uncertain"]
    .flatMap((state) => hub.receipts(who, { state, limit: RECEIPTS_READ }))
    .filter((receipt) => !receipt.members && wentWrong(receipt) && dayOf(askedAt(receipt)) === today);
  const scope = who.role === "owner" || who.role === "adult" ? "all" : "own";
  if (wrong.length === 0) return sentences(say(`voice.failed.none_${scope}`));

  const reachable = new Set(catalog.things.map(({ id }) => id));
  const latest = wrong.filter(({ device }, at) => wrong.findIndex((other) => other.device === device) === at);
  const told = latest.filter(({ device }) => reachable.has(device ?? "")).slice(0, MOST_TOLD);
  const count = Math.min(wrong.length, RECEIPTS_READ);
  return sentences(
    say(count < RECEIPTS_READ ? "voice.failed.some" : "voice.failed.at_least", { count }),
    ...told.map(
      (receipt) => `${tongue.ago(askedAt(receipt), hub.status().time)}: ${tellOne(receipt, tongue)}`,
    ),
    latest.length > told.length && say("voice.failed.rest"),
  );
}

/** Answers about what has happened, said from receipts. */

import { localTime } from "../../../lib/local-time.ts";
import { asSpoken } from "../../../lib/spoken.ts";
import type { Receipt } from "../../../model/receipt.ts";
import type { TurnContext } from "../context.ts";
import type { ExposedEntity } from "../exposure.ts";
import type { Query } from "../intent.ts";
import { tellOne } from "./outcomes.ts";

const MOST_TOLD = 3;
const RECEIPTS_READ = 200;
/** A command older than this is not what "did it close?" is about. */
const RECENT_MS = 12 * 3600_000;

const askedAt = ({ history }: Receipt) => history[0]?.at ?? "";
const wentWrong = ({ state, attention }: Receipt) =>
  attention && (state === "failed" || state === "uncertain");

export function tellLast(receipt: Receipt, { hub, formatter }: TurnContext): string {
  const values = {
    who: asSpoken(receipt.requested_by),
    through: asSpoken(receipt.through ?? ""),
    ago: formatter.ago(askedAt(receipt), hub.status().time),
  };
  if (receipt.state !== "verified")
    return formatter.say("voice.why.tried", { ...values, outcome: tellOne(receipt, formatter) });
  return formatter.say(receipt.through ? "cause.through" : "cause.asked", values);
}

/** A last command that went wrong, if the reading alone would mislead about it. */
export function caveatOf(
  entity: ExposedEntity,
  { ask }: Query,
  { hub, turn }: TurnContext,
): Receipt | undefined {
  const [last] = hub.receipts(turn.who, { device: entity.id, limit: 1 });
  if (!last || Math.abs(Date.parse(hub.status().time) - Date.parse(askedAt(last))) > RECENT_MS)
    return undefined;
  const matters = last.reason === "witness" ? wentWrong(last) : ask === "did" && last.state !== "verified";
  if (!matters) return undefined;
  const { kind, at } = hub.causes.because(turn.who, entity.id);
  const isChangedElsewhere = ["device", "returned", "unwatched"].includes(kind) && (at ?? "") > askedAt(last);
  return isChangedElsewhere ? undefined : last;
}

/** Devices that a voice cannot reach are counted, and not named. */
export function tellFailures({ hub, turn: { who }, assist, catalog, formatter }: TurnContext): string {
  const { say, sentences } = formatter;
  if (who.role === "guest") return sentences(say("voice.failed.hidden"));
  const dayOf = (at: string) => localTime(at, assist?.timeZone()).day;
  const today = dayOf(hub.status().time);
  const wrong = ["failed", "uncertain"]
    .flatMap((state) => hub.receipts(who, { state, limit: RECEIPTS_READ }))
    .filter((receipt) => !receipt.members && wentWrong(receipt) && dayOf(askedAt(receipt)) === today);
  const scope = who.role === "owner" || who.role === "adult" ? "all" : "own";
  if (wrong.length === 0) return sentences(say(`voice.failed.none_${scope}`));

  const reachable = new Set(catalog.entities.map(({ id }) => id));
  const latest = wrong.filter(({ device }, at) => wrong.findIndex((other) => other.device === device) === at);
  const told = latest.filter(({ device }) => reachable.has(device ?? "")).slice(0, MOST_TOLD);
  const count = Math.min(wrong.length, RECEIPTS_READ);
  return sentences(
    say(count < RECEIPTS_READ ? "voice.failed.some" : "voice.failed.at_least", { count }),
    ...told.map(
      (receipt) => `${formatter.ago(askedAt(receipt), hub.status().time)}: ${tellOne(receipt, formatter)}`,
    ),
    latest.length > told.length && say("voice.failed.rest"),
  );
}

/** Keeps the ledger over the years: seals what is old, holds it under its cap, and redacts. One job runs at a time. */

import { assertOwner } from "../../../kernel/policy/access.ts";
import { createBuckets } from "../../../lib/buckets.ts";
import { createEmitter } from "../../../lib/emitter.ts";
import { messageOf } from "../../../lib/errors.ts";
import { oneAtATime } from "../../../lib/waiting.ts";
import type { Problem } from "../../../model/problems.ts";
import type { Requester } from "../../../model/roles.ts";
import type { HostWithRows } from "../../monitoring/index.ts";
import { createRedactor, type Redacting, type RedactionSubject } from "./redaction.ts";

const FIRST_ROUND_MS = 10_000;
const ROUND_MS = 6 * 3600_000;
/** A full disk is not tried again at every commit. */
const RETRY_MS = 60_000;
const FORGETS_PER_MINUTE = 6;

export interface Retention {
  readonly transcriptDays: number;
  readonly maxBytes?: number;
  onError(error: unknown): void;
}

/** Without `retention`, no job runs automatically. */
export function createRetentionRunner(host: HostWithRows, retention: Retention | undefined) {
  const { clock, store, journal, authority, problems } = host;
  const announce = (isReader: (who: Requester) => boolean) =>
    host.publish((who) => isReader(who) && { type: "redacted", data: {} });
  const events = createEmitter<{ redacting: [Redacting] }>();
  const users: (() => readonly number[])[] = [];
  const inUse = () => users.flatMap((entries) => entries());
  const tell = (redacting: Redacting) => events.emit("redacting", redacting);
  const redactor = createRedactor(host, { announce, inUse, tell });
  const buckets = createBuckets(clock);
  const inTurn = oneAtATime();
  let isSealing = false;

  /** A job that fails is a problem until it has worked again. */
  async function reported(code: Problem["code"], job: () => Promise<void>): Promise<void> {
    const problem = { code, subject: "ledger.db" };
    try {
      await job();
      problems.clear(problem);
    } catch (error) {
      problems.raise({ ...problem, detail: messageOf(error) });
      throw error;
    }
  }

  async function holdUnder(maxBytes: number): Promise<void> {
    const over = store.retention.overCap(maxBytes);
    const last = over ? store.entry(over) : undefined;
    if (!last) return;
    // The oldest entry that stays is checked against this hash.
    const through = { seq: last.seq, hash: last.hash, at: last.at };
    journal.recordNow({
      kind: "dropped",
      parents: [],
      words: { from: store.oldest(), through, max_bytes: maxBytes },
    });
    await store.retention.drop(last.seq);
  }

  async function seal(): Promise<void> {
    for (let before = store.retention.sealable(); before > 0; before = store.retention.sealable()) {
      authority.restateIfBefore(before);
      await store.retention.seal(before);
    }
  }

  async function roll(): Promise<void> {
    const maxBytes = retention?.maxBytes;
    try {
      await reported("sealing", seal);
    } finally {
      // The size cap runs even if sealing failed, since on a full disk only dropping old entries makes room to seal.
      if (maxBytes) await reported("size_cap", () => holdUnder(maxBytes));
    }
  }

  function round(given: Retention): void {
    const { transcriptDays, onError } = given;
    reported("redaction", () =>
      inTurn(redactor.finish).then(() => inTurn(() => redactor.expire(transcriptDays))),
    ).catch(onError);
    inTurn(async () => store.retention.expireBackups?.(clock.steady())).catch(onError);
    inTurn(roll).catch(onError);
    clock.after(ROUND_MS, () => round(given));
  }
  if (retention) clock.after(FIRST_ROUND_MS, () => round(retention));

  host.on("flushed", () => {
    if (!retention || isSealing || !store.retention.sealable()) return;
    isSealing = true;
    const done = () => {
      isSealing = false;
    };
    inTurn(roll).then(done, (error) => {
      retention.onError(error);
      clock.after(RETRY_MS, done);
    });
  });

  return {
    /** Resolves when all that is old enough is sealed. */
    roll: () => inTurn(roll),
    queries: {
      redact(
        who: Requester,
        subject: RedactionSubject,
        { reason, dry_run }: { reason?: string; dry_run?: boolean } = {},
      ) {
        assertOwner(who);
        return inTurn(() => redactor.redact(subject, { by: who, reason, isDry: dry_run }));
      },
      /** False if it is asked too often: each time reads the history and all of the live file (P10). */
      async forgetTranscripts(who: Requester): Promise<boolean> {
        if (!buckets.take([{ key: who.id, perMinute: FORGETS_PER_MINUTE }])) return false;
        await inTurn(() => redactor.forget(who));
        return true;
      },
      announceRedacted: announce,
      /** These entries are not redacted for as long as `entries` names them. */
      protect: (entries: () => readonly number[]) => void users.push(entries),
      onRedacting: (listener: (redacting: Redacting) => void) => events.on("redacting", listener),
    },
  };
}

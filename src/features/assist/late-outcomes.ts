/** Tells the speaker what became of a command after the reply, if that is not what they were led to expect. */

import { LRUCache } from "lru-cache";
import type { Logger } from "pino";
import { messageOf } from "../../lib/errors.ts";
import { localTime } from "../../lib/local-time.ts";
import type { Receipt } from "../../model/receipt.ts";
import { FIRST_OWNER } from "../../model/roles.ts";
import { membersOf, type Submitted } from "./act.ts";
import type { Assist, AssistHandle, Turn } from "./ports.ts";
import type { SpeechFormatter } from "./speech/formatter.ts";
import { tellOutcomes } from "./speech/outcomes.ts";

/** Longer than an approval, a slow door and its settling take together. */
const FOLLOWED_MS = 600_000;
const MOST_FOLLOWED = 500;

interface Followed {
  readonly turn: Turn;
  readonly formatter: SpeechFormatter;
  /** The speaker has been told that it did not work, or might not have. */
  isDoubted: boolean;
}

/** The reply has said already that a held command waits. */
const isBad = ({ final, attention }: Receipt) => final && attention;

export function createLateOutcomes(hub: AssistHandle, assist: Assist | undefined, log: Logger) {
  const followed = new LRUCache<string, Followed>({
    max: MOST_FOLLOWED,
    ttl: FOLLOWED_MS,
    ttlAutopurge: true,
  });
  const warn = (error: unknown) => log.warn(`An outcome could not be told: ${messageOf(error)}`);

  function isQuiet(): boolean {
    const { from = "", to = "" } = hub.voice.quietHours() ?? {};
    const { time } = localTime(hub.status().time, assist?.timeZone());
    return from <= to ? from <= time && time < to : from <= time || time < to;
  }

  async function deliver({ satellite }: Turn, speech: string): Promise<unknown> {
    const toPhones = () => assist?.tellPhones(speech);
    return satellite?.entity && !isQuiet()
      ? assist?.announce(satellite.entity, speech).catch(toPhones)
      : toPhones();
  }

  function hear(receipt: Receipt): void {
    const one = followed.get(receipt.id);
    if (!one || !receipt.final) return;
    const members = membersOf(hub.receipt(one.turn.who, receipt.id), { hub, turn: one.turn });
    const isNews = one.isDoubted ? receipt.state === "verified" : members.some(isBad);
    if (!isNews) return;
    one.isDoubted = !one.isDoubted;
    const speech = one.formatter.sentences(tellOutcomes(members, one.formatter));
    deliver(one.turn, speech).catch(warn);
  }

  function watch(turn: Turn, formatter: SpeechFormatter, id: string, isDoubted: boolean): void {
    followed.set(id, { turn, formatter, isDoubted });
    hear(hub.receipt(turn.who, id));
  }

  return {
    stop: hub.listen(FIRST_OWNER, ({ type, data }) => type === "receipt" && hear(data)),

    /** `told` are the receipts as they stood in the reply. Whoever typed the sentence can see them change. */
    follow(turn: Turn, formatter: SpeechFormatter, told: readonly Receipt[]): void {
      for (const receipt of turn.satellite ? told : []) watch(turn, formatter, receipt.id, isBad(receipt));
    },

    followSearch(turn: Turn, formatter: SpeechFormatter, search: Promise<Submitted>): void {
      search
        .then(async ({ taken, instead }) => {
          if (!turn.satellite) return;
          for (const one of taken) watch(turn, formatter, (await one.recorded()).id, false);
          if (instead) await deliver(turn, formatter.sentences(instead));
        })
        .catch(warn);
    },
  };
}

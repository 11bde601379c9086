/**
 * Follows one device, and works out what each of its messages is news of. Every message carries the bridge's
 * whole cache, guesses included, so a part has reported only if its properties changed or a read was answered.
 */
import { isDeepStrictEqual } from "node:util";
import { own, type Params, pick } from "../../lib/json.ts";
import type { Reports } from "../../model/ports.ts";
import { createPendingReads } from "./questions.ts";
import type { DescribedPart } from "./routes.ts";

/** Longer than any command is followed. */
const FOLLOWED_MS = 240_000;
/** The bridge has published its echo, or its guess for a group's members, by then. */
const GUESS_MS = 10_000;
/** These change with any message, and so do not say what it is about. */
export const NOISE = ["linkquality", "last_seen", "elapsed"];
/** Their commands run side by side. For the other kinds, a command replaces the one before. */
const SEVERAL_AT_ONCE = ["cover", "climate"];

export interface TrackedPart extends DescribedPart {
  /** A command to one of its groups is published as its state, whether or not its own echo is off. */
  readonly grouped: boolean;
}

interface Followed {
  listed: TrackedPart;
  /** The properties that the hub has set, and when it last did. */
  sent: string[];
  sentAt: number;
  /** It has been read since then, and has not answered in full. */
  asked: boolean;
  /** It cannot be read, and has said nothing since then. */
  awaited: boolean;
}

export type Tracker = ReturnType<typeof createTracker>;

export function createTracker(
  reports: Pick<Reports, "observe" | "repeated">,
  get: (property: string) => void,
) {
  const parts = new Map<string, Followed>();
  const questions = createPendingReads<Followed>(get);
  let cache: Params = {};
  /** The properties whose cached value the device itself has reported, on this connection. */
  const proven = new Set<string>();
  /** Optimistic updates that the bridge is yet to publish. They may change nothing, and must not count as answers. */
  let owed: { readonly to: Followed; readonly until: number }[] = [];
  let groupGuessUntil = 0;
  let offline = false;

  const isFollowed = ({ sentAt }: Followed) => performance.now() - sentAt < FOLLOWED_MS;
  const atStake = (one: Followed) =>
    isFollowed(one) && one.sent.length > 0 ? one.sent : one.listed.part.shows.slice(0, 1);

  function tell({ listed: { route, part } }: Followed, fresh: boolean): void {
    const value = part.value(cache);
    if (offline) reports.observe(route.id, { value: { ...value, state: "unavailable" }, basis: "stale" });
    else reports.observe(route.id, { value, basis: fresh ? "report" : "stale" });
  }

  function remember(message: Params): void {
    const watched = [...parts.values()].flatMap(({ listed }) => listed.part.watches);
    cache = { ...pick(cache, (key) => watched.includes(key)), ...message };
  }

  /** One of its properties has changed, and no answer accounts for it. */
  function hearChange(one: Followed, changed: readonly string[], before: Params): void {
    const { route, part, grouped } = one.listed;
    const groupGuess = grouped && (part.readable || performance.now() < groupGuessUntil);
    for (const key of changed) {
      // The first value that the hub sees may have lain in the cache for months.
      const unproven = part.readable && !!part.control && own(before, key) === undefined;
      if (route.echoes || groupGuess || unproven) proven.delete(key);
      else proven.add(key);
    }
    if (route.echoes) {
      if (!questions.isWaiting(one) && atStake(one).some((key) => changed.includes(key))) one.asked = false;
      // The kernel ignores an echo by itself, but would take any report that follows a read for the answer.
      tell(one, !one.asked);
      return;
    }
    const fresh = part.readable ? atStake(one).every((key) => proven.has(key)) : !groupGuess;
    tell(one, fresh);
    if (!fresh && part.readable && isFollowed(one)) questions.ask(one, atStake(one));
  }

  function hearAnswer(one: Followed, property: string): void {
    proven.add(property);
    offline = false;
    questions.answered();
    const complete = !questions.isWaiting(one);
    if (complete) one.asked = false;
    tell(one, complete);
  }

  /** Returns the part whose read this message answers, if it does. */
  function takeAnswer(message: Params, changed: readonly string[]): Followed | undefined {
    const question = questions.current();
    if (!question || own(message, question.property) === undefined) return undefined;
    if (changed.length > 0 && !changed.includes(question.property)) return undefined;
    if (changed.length > 0 && performance.now() < groupGuessUntil) {
      questions.repeat();
      return undefined;
    }
    // With `last_seen` on, any frame repeats the cache, such as the reply to what the bridge reads first for itself.
    if (changed.length === 0 && Object.hasOwn(message, "last_seen")) {
      questions.doubt(() => hearAnswer(question.asker, question.property));
      return undefined;
    }
    hearAnswer(question.asker, question.property);
    return question.asker;
  }

  function hear(message: Params): void {
    const before = cache;
    remember(message);
    const changed = Object.keys(message).filter(
      (key) => !NOISE.includes(key) && !isDeepStrictEqual(message[key], own(before, key)),
    );
    const changedIn = ({ listed }: Followed) => listed.part.watches.filter((key) => changed.includes(key));
    owed = owed.filter(({ until }) => performance.now() < until);
    const guess = owed.find(({ to }) => changed.length === 0 || changedIn(to).length > 0);
    owed = owed.filter((one) => one !== guess);
    const answered = guess ? undefined : takeAnswer(message, changed);

    for (const one of parts.values()) {
      if (one === answered) continue;
      const { route, part } = one.listed;
      const its = changedIn(one);
      const unexplained = changed.length === 0 && !guess && !answered;
      if (its.length > 0 || one === guess?.to) hearChange(one, its, before);
      else if (one.awaited && unexplained && atStake(one).every((key) => proven.has(key))) tell(one, true);
      else {
        if (!part.control && !guess) reports.repeated(route.id);
        continue;
      }
      one.awaited = false;
    }
  }

  function owe(to: Followed): void {
    const now = performance.now();
    owed = [...owed.filter(({ until }) => now < until).slice(-parts.size * 4), { to, until: now + GUESS_MS }];
  }

  /** This is being sent to the part, or to one of its groups. */
  function sending(id: string, payload: Params, direct: boolean): void {
    const one = parts.get(id);
    if (!one) return;
    const { route, part } = one.listed;
    const endpoint = !direct && part.control?.endpoint;
    const plain = (key: string) => (endpoint ? key.slice(0, -endpoint.length - 1) : key);
    const keys = part.shows.filter((key) => Object.hasOwn(payload, plain(key)));
    const running = SEVERAL_AT_ONCE.includes(part.kind) && isFollowed(one) ? one.sent : [];
    one.sent = [...new Set([...(keys.length > 0 ? keys : part.shows.slice(0, 1)), ...running])];
    Object.assign(one, {
      sentAt: performance.now(),
      asked: false,
      awaited: !part.readable && !route.echoes,
    });
    questions.withdraw(one);
    const changesNothing = keys.length > 0 && keys.every((key) => payload[key] === own(cache, key));
    if (direct && route.echoes && changesNothing) {
      owed = owed.filter(({ to }) => to !== one);
      owe(one);
    }
  }

  return {
    hear,
    /** For a message of unknown age. */
    hearOld(message: Params): void {
      remember(message);
      proven.clear();
      for (const one of parts.values()) tell(one, false);
    },
    hearAvailability(online: boolean, retained: boolean): void {
      if (offline === !online) return;
      offline = !online;
      proven.clear();
      for (const one of parts.values()) {
        const { route, part } = one.listed;
        if (online || retained) tell(one, false);
        else
          reports.observe(route.id, {
            value: { ...part.value(cache), state: "unavailable" },
            basis: "report",
          });
      }
    },
    list(all: readonly TrackedPart[]): void {
      for (const [id, one] of parts) {
        if (all.some(({ route }) => route.id === id)) continue;
        questions.withdraw(one);
        parts.delete(id);
      }
      for (const listed of all) {
        const known = parts.get(listed.route.id);
        const same = known && isDeepStrictEqual(known.listed.part.value({}), listed.part.value({}));
        const one = known ?? { listed, sent: [], sentAt: -Infinity, asked: false, awaited: false };
        one.listed = listed;
        parts.set(listed.route.id, one);
        if (!same) tell(one, false);
      }
    },
    sending,
    /** A command to the device, perhaps Home Assistant's on the hub's behalf. Only what it sets need be read. */
    overheard(command: Params): void {
      for (const [id, { listed }] of parts)
        if (listed.part.control && listed.part.shows.some((key) => Object.hasOwn(command, key)))
          sending(id, command, true);
    },
    /** Someone has commanded a group whose state the bridge copies to this part. */
    expectGroupGuess(id: string): void {
      const one = parts.get(id);
      if (!one) return;
      groupGuessUntil = performance.now() + GUESS_MS;
      owe(one);
    },
    read(id: string): void {
      const one = parts.get(id);
      if (!one?.listed.part.readable) return;
      one.asked = true;
      questions.ask(one, isFollowed(one) ? atStake(one) : one.listed.part.shows);
    },
    isUnknown: (id: string) => parts.get(id)?.listed.part.value(cache).state === "unknown" && !offline,
    /** Anything may happen while the bridge is disconnected. */
    forget(): void {
      proven.clear();
      questions.clear();
      owed = [];
    },
  };
}

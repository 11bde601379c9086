/** Follows the calls, the MQTT messages and the changes of one session, and says what each entity's states are worth. */
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { LRUCache } from "lru-cache";
import type { Params } from "../../../lib/json.ts";
import type { Session } from "../../../links/home-assistant.ts";
import type { Observation, Value } from "../../../model/device.ts";
import { type Habit, trustIn } from "../../../model/trust.ts";
import { identityOf, integrationOf, type Worth } from "../routes.ts";
import { domainOf, type EntityState } from "../states.ts";
import {
  byMessage,
  bySource,
  byTemplate,
  byTiming,
  type Call,
  type Change,
  echo,
  heardOn,
} from "./behaviour.ts";
import { type Causes, coveredByCause, coveredByHabit, coveredByWiring } from "./covers.ts";
import { changedKeys, comesOn, IN_BETWEEN_STATES, isSettable, keysOf } from "./keys.ts";
import { createLoops } from "./loops.ts";
import { type Message, openMqtt } from "./mqtt.ts";
import { createRestored } from "./restored.ts";
import { isLeftToBehaviour, isZigbee2mqtt, type Sources, sourcesOf, trustOf } from "./sources.ts";

/** What happens to an entity later than this is not put down to the call. */
const CALL_MS = 60_000;
/** A lamp that publishes its level after its state does so within this time. */
const LEVEL_MS = 300;
/** Most messages have brought their change by this time, and so need no ping. */
const CHANGE_MS = 20;
const CALLS_KEPT = 5000;
const MESSAGES_KEPT = 20;
const CONTEXTS_KEPT = 200;
const CHANGES_KEPT = 50;
/** Home Assistant has taken up a new discovery message by this time. */
const DISCOVERY_MS = 500;

type Told = Pick<Observation, "basis" | "covers">;

interface Listener {
  /** What this entity's states are worth may have changed. */
  reweigh(id: string): void;
  /** The device has said the state that is shown already. */
  sayAgain(id: string, basis: Told["basis"], covers: readonly string[]): void;
  /** Nothing more is to be told of this entity until more is known of it. */
  hold(id: string, until: Promise<void>): void;
}

export function openTrust(session: Session, given: Omit<Sources, "wiringOf">, listener: Listener) {
  const mqtt = openMqtt(session, { onMessage, onDiscovery });
  const sources: Sources = { ...given, wiringOf: mqtt.wiringOf };
  const { knowledge, memory, shownBy } = sources;
  const restored = createRestored(knowledge);
  const calls = new LRUCache<string, Call>({ max: CALLS_KEPT, ttl: CALL_MS });
  /** By context, the hub's own calls. */
  const outers = new LRUCache<string, Call>({ max: CONTEXTS_KEPT });
  /** The latest changes with each context. */
  const changes = new LRUCache<string, Change[]>({ max: CONTEXTS_KEPT });
  /** By entity, the message whose change has not come. */
  const pending = new Map<string, Message>();
  /** The messages that have brought no change so far. */
  const unchanging = new WeakSet<Message>();
  /** By entity, its latest message since its last change, with a call or without. */
  const latest = new Map<string, Message>();
  const causes = new Map<string, Causes>();
  /** The entities whose wiring was read. */
  const loaded = new Set<string>();
  const { entryOf } = knowledge.registry;
  const isDerived = (id: string) => !isSettable(id) && !!integrationOf(id, knowledge)?.derived;
  const loops = createLoops({
    memory,
    identityOf: (id) => identityOf(id, entryOf(id)),
    wiringOf: mqtt.wiringOf,
    load,
  });

  async function load(id: string): Promise<void> {
    const entry = entryOf(id);
    if (entry?.platform !== "mqtt" || !isSettable(id) || isZigbee2mqtt(id, sources)) return;
    loaded.add(id);
    await mqtt.load(id, entry.device_id ?? undefined);
    loops.note(id);
    listener.reweigh(id);
  }

  function onDiscovery(id: string): void {
    causes.delete(id);
    listener.hold(
      id,
      sleep(DISCOVERY_MS, undefined, { ref: false }).then(() => load(id)),
    );
  }

  function begin(id: string, params: Params, more: Partial<Call>): Call {
    const call = { params, messages: [], judged: new Set<string>(), ...more };
    calls.set(id, call);
    pending.delete(id);
    return call;
  }

  function coveredBy(id: string, message: Message, value: Value): string[] {
    const wiring = mqtt.wiringOf(id);
    const known = causes.get(id) ?? {};
    const repeated = reportedOf(id, coveredByCause(message, value, known));
    if (wiring?.wires) return [...new Set([...coveredByWiring(message, value, wiring), ...repeated])];
    const habits = memory.habitsOf(identityOf(id, entryOf(id)));
    const keys = coveredByHabit(message, value, id, habits, known);
    // A lamp's level may follow its state in a message of its own, which changes nothing if the level is the old one.
    const cleared =
      domainOf(id) === "light" ? keys.filter((key) => habits[key]?.reason === "no_message") : [];
    for (const key of cleared) keep(id, key, heardOn(message));
    return [...new Set([...reportedOf(id, keys), ...repeated])];
  }

  function reportedOf(id: string, keys: readonly string[]): string[] {
    const trusts = trustOf(id, sources);
    return keys.filter((key) => trustIn(trusts, key).origin === "reported");
  }

  /** A lamp's level appears with the message that turns it on, which does not give it. */
  function noteCause({ id, before, after }: Change, keys: readonly string[]): void {
    const message = latest.get(id);
    latest.delete(id);
    if (!message) return;
    const caused = comesOn(id, before.value, after.value) ? ["state"] : keys;
    const noted = caused.map((key) => [key, { ...message, shown: after.value[key] }]);
    causes.set(id, { ...causes.get(id), ...Object.fromEntries(noted) });
  }

  function keep(id: string, key: string, habit: Habit): void {
    memory.learn(identityOf(id, entryOf(id)), key, habit);
    listener.reweigh(id);
  }

  /** The device's own word proves even a key that Home Assistant also writes by itself. */
  function basisOf(id: string, covers: string[]): Told["basis"] {
    const trusts = trustOf(id, sources);
    return covers.some((key) => trustIn(trusts, key).reason === "optimistic") ? "read" : "report";
  }

  function onMessage(id: string, message: Message): void {
    const call = calls.get(id);
    latest.set(id, message);
    if (!call || isZigbee2mqtt(id, sources)) return;
    call.messages.push(message);
    call.messages.splice(0, call.messages.length - MESSAGES_KEPT);
    pending.set(id, message);
    unchanging.add(message);
    const checking = loops.check(id, message.topic);
    if (checking) listener.hold(id, checking);
    setTimeout(sayAgain, CHANGE_MS, id, message).unref();
  }

  /** After the ping, any change that the message brought has come. */
  async function sayAgain(id: string, message: Message): Promise<void> {
    if (!unchanging.has(message) || !(await session.ping())) return;
    const value = shownBy(id);
    if (!value || !unchanging.delete(message)) return;
    if (pending.get(id) === message) pending.delete(id);
    const covers = coveredBy(id, message, value);
    if (covers.length > 0) listener.sayAgain(id, basisOf(id, covers), covers);
  }

  function habitOf(change: Change, key: string, known?: Habit, message?: Message): Habit | undefined {
    const { id, before, after } = change;
    const call = calls.get(id);
    const earlier = changes.get(after.context) ?? [];
    if (entryOf(id)?.platform === "template") {
      const habit = byTemplate(change, key, earlier, isDerived, call);
      return habit.from || call ? habit : known;
    }
    // Whatever else is called in the context of the hub's own call, this entity has passed the call on to.
    const isPassedOn = (one: Change) =>
      isSettable(one.id) && calls.has(one.id) && (call?.result || known?.from?.includes(one.id));
    const wrapped = bySource(change, key, earlier.filter(isPassedOn));
    if (wrapped.from) return wrapped;
    if (!call || call.judged.has(key)) return known;
    const hasAppeared = key !== "state" && comesOn(id, before.value, after.value);
    const isOnItsWay = key === "state" && IN_BETWEEN_STATES.includes(after.value.state);
    if (!message && !isOnItsWay) call.judged.add(key);
    if (!mqtt.hears(id)) {
      if (!hasAppeared) return byTiming(change, call, known);
      // An MQTT lamp may have only a topic for its state, and without the messages nothing shows that.
      return known ?? (entryOf(id)?.platform === "mqtt" ? echo("no_message") : undefined);
    }
    const isStillWired = !known?.topic || mqtt.wiringOf(id)?.topics.includes(known.topic);
    if (hasAppeared && known?.origin === "reported" && isStillWired) return known;
    const habit = byMessage(change, key, call, message, known);
    if (hasAppeared && !known && habit.origin === "assumed") listener.hold(id, sleep(LEVEL_MS));
    return habit;
  }

  function learn(change: Change, keys: readonly string[], message?: Message): void {
    const { id, after } = change;
    for (const key of keys) {
      const name = key === "state" && IN_BETWEEN_STATES.includes(after.value.state) ? "in_between" : key;
      if (!isLeftToBehaviour(id, name, sources)) continue;
      const known = memory.habitsOf(identityOf(id, entryOf(id)))[name];
      const habit = habitOf(change, key, known, message);
      if (habit && !isDeepStrictEqual(habit, known)) keep(id, name, habit);
    }
  }

  function touch({ id, before }: Change): void {
    if (before.value.restored !== true && restored.touched(id)) listener.reweigh(id);
  }

  /** `path` holds the wrappers on the way to it, since groups may hold each other. */
  const behindOf = (id: string, path: readonly string[]) =>
    isSettable(id) ? sourcesOf(id, "state", sources).filter((one) => !path.includes(one)) : [];

  const isRestored = (id: string, path: readonly string[]): boolean =>
    restored.has(id) || behindOf(id, path).some((one) => isRestored(one, [...path, id]));

  /** Any other wrapper may also rest on what the hub has not seen it follow. */
  function isLive(id: string, path: readonly string[]): boolean {
    const behind = ["group", "switch_as_x"].includes(entryOf(id)?.platform ?? "") ? behindOf(id, path) : [];
    if (behind.length > 0) return behind.every((one) => isLive(one, [...path, id]));
    return !!integrationOf(id, knowledge)?.live && !restored.has(id);
  }

  return {
    lastCall: (id: string): Readonly<Call> | undefined => calls.get(id),
    worthOf(id: string): { route: Worth; behind: string[] } {
      const behind = isSettable(id)
        ? [...new Set(keysOf(id).flatMap((key) => sourcesOf(id, key, sources)))]
        : [];
      const { payload_on = "ON", payload_off = "OFF" } = mqtt.wiringOf(id)?.config ?? {};
      const route = {
        trust: trustOf(id, sources),
        live: isLive(id, []),
        wraps: behind.length > 0 && entryOf(id)?.platform !== "group" ? behind : undefined,
        mayToggle: payload_on === payload_off || /^toggle$/i.test(String(payload_on)) || undefined,
      };
      return { route, behind };
    },
    /** After a call, what Home Assistant still shows tells at least that the call changed nothing. */
    isRestored: (id: string) => !calls.has(id) && isRestored(id, []),
    appeared(entities: readonly (readonly [string, EntityState])[]): void {
      restored.appeared(entities);
      for (const [id] of entities) if (loaded.delete(id)) loops.forget(id);
    },
    isLoaded: (id: string) => loaded.has(id),
    load,
    forget(id: string): void {
      for (const known of [calls, pending, latest, causes, loaded]) known.delete(id);
      loops.forget(id);
      mqtt.forget(id);
    },

    /** The hub is about to call an action. It calls what this returns once the result is in. */
    sending(id: string, params: Params): () => void {
      const call = begin(id, params, { result: "awaited" });
      return () => {
        call.result = "given";
        call.answeredAt = performance.now();
      };
    },
    /** Home Assistant has taken a call at this time and in this context, the hub's own or not. */
    called(id: string, params: Params, taken: { at?: number; context: string }, isOurs: boolean): void {
      const sent = calls.get(id);
      if (isOurs && sent?.result === "awaited") {
        sent.at ??= taken.at;
        sent.context = taken.context;
        outers.set(taken.context, sent);
      } else begin(id, params, { ...taken, outer: outers.get(taken.context) });
    },

    /** Learns from a change before it is told, so that even the first echo is known for one. */
    changed(change: Change): Told {
      const { id, before, after } = change;
      const message = pending.get(id);
      pending.delete(id);
      const keys = isSettable(id) ? changedKeys(id, before.value, after.value, calls.get(id)?.params) : [];
      learn(change, keys, message);
      noteCause(change, keys);
      changes.set(after.context, [...(changes.get(after.context) ?? []).slice(-CHANGES_KEPT), change]);
      if (keys.length > 0 || !isSettable(id)) touch(change);
      if (!message) return { basis: restored.has(id) && before.value.restored ? "standing" : "report" };
      unchanging.delete(message);
      const covers = coveredBy(id, message, after.value);
      return { basis: basisOf(id, covers), covers: [...new Set([...covers, ...reportedOf(id, keys)])] };
    },
  };
}

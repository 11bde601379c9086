/** The real kernel in a faulty house, on a machine that crashes. It keeps what is needed to judge a day there. */
import { FIRST_OWNER } from "../../src/model/roles.ts";
import { boot } from "../support/boot.ts";
import { createDice } from "../support/random.ts";
import { createMemoryStore } from "../support/store.ts";
import { createJumpingClock } from "../support/wall-clock.ts";
import { createDevice, KINDS } from "./devices.ts";
import { createLink } from "./link.ts";

/** Each is a share of messages, unless it says otherwise. */
export const FAULTS = {
  lostCommands: 0.1,
  lostReports: 0.02,
  late: 0.03,
  /** Of the late ones. */
  reordered: 0.2,
  doubled: 0.03,
  /** The device ignores this command, and all others for 20 s. */
  stuck: 0.02,
  /** Of sends: the hub's link holds this frame, and all that follow, for up to a minute. */
  stalls: 0.002,
  /** Of requests, as are the next three. */
  wallPresses: 0.1,
  outages: 0.0005,
  /** The wall clock is set, to the right date or a wrong one. */
  clockJumps: 0.002,
  /** An earlier request is made again, with its id. */
  repeatedIds: 0.02,
  /** Of commits. */
  crashes: 0.0005,
  /** Of crashes: the machine is off for long, and comes up with a wrong date. */
  powerCuts: 0.3,
};

const YEAR_MS = 365 * 24 * 3600_000;
const JUMPS_MS = [3000, 300_000, 3600_000, 8 * 24 * 3600_000, YEAR_MS, 3 * YEAR_MS];
/** A hub that crashes this soon after it heard of something may have lost that. */
const KEPT_MS = 20;

const HOUSE = [
  [
    "dimmer",
    {
      direct: 8,
      mirrored: 6,
      live: 2,
      acknowledging: 2,
      assumedLevel: 2,
      echoingReadable: 2,
      unaskable: 2,
      echoing: 1,
      undeclaredEcho: 1,
    },
  ],
  [
    "plug",
    {
      direct: 4,
      mirrored: 3,
      live: 1,
      acknowledging: 2,
      echoingReadable: 2,
      unaskable: 2,
      echoing: 1,
      undeclaredEcho: 1,
    },
  ],
  ["lock", { direct: 2, mirrored: 2, acknowledging: 1, unaskable: 1 }],
  ["blind", { direct: 2, mirrored: 2 }],
  ["garage", { direct: 1, mirrored: 1 }],
  ["button", { direct: 2 }],
];

const isSame = (a, b) => a.command === b.command && JSON.stringify(a.params) === JSON.stringify(b.params);

/** `crashAt` is [n, "before" | "after"]: the hub dies at its nth write, before or after that reaches the disk. */
export function createWorld({ seed, faults, crashAt = undefined, watching = false }) {
  const clock = createJumpingClock();
  const dice = createDice(seed);
  // The faults of the clock draw apart, so that a day without them is otherwise the same.
  const clockDice = createDice(seed + 1);
  const store = createMemoryStore();
  const log = {
    ...{
      requests: new Map(),
      sends: [],
      calls: [],
      heard: [],
      observations: new Map(),
      crashes: 0,
      writes: 0,
    },
    /** By receipt: when each approval was given, and when it was first on disk, and first let through. */
    ...{ approvals: new Map(), openedAt: new Map(), admittedAt: new Map() },
    /** By receipt: each time that a goal's start was due, and waited for a device that could not be reached. */
    blockedAt: new Map(),
    /** The spans in which the hub was down or cut off, and those in which its machine had no power. */
    ...{ gaps: [], cuts: [] },
  };
  const clockLog = { jumps: 0, powerCuts: 0, repeats: 0, takenAgain: [], endedAt: new Map() };
  let offUntil = 0;
  let hub;
  let reports;
  let connected = false;

  function setConnected(is) {
    if (connected && !is) log.gaps.push({ from: clock.now(), to: Infinity });
    if (!connected && is && log.gaps.length > 0) log.gaps.at(-1).to = clock.now();
    connected = is;
  }

  function noteIfKept(event) {
    const hearer = hub;
    if (watching) clock.after(KEPT_MS, () => Object.assign(event, { isKept: hearer.alive }));
  }

  const devices = new Map(
    HOUSE.flatMap(([kind, wirings]) =>
      Object.entries(wirings).flatMap(([wiring, count]) =>
        Array.from({ length: count }, (_, index) => {
          const id = `${kind}.${wiring}${index}`;
          const hear = (observation, message) => {
            if (!hub.alive || !connected) return;
            const key = `${id} ${clock.now()}`;
            log.observations.set(key, [...(log.observations.get(key) ?? []), message]);
            const hearing = { at: clock.now(), ...observation, message };
            if (watching) devices.get(id).hearings.push(hearing);
            noteIfKept(hearing);
            reports.observe(id, observation);
          };
          return [id, createDevice({ id, kind, wiring, clock, dice, faults, hear })];
        }),
      ),
    ),
  );
  const all = [...devices.values()];
  const group = { id: "light.group", identity: "light.group", name: "Group", kind: "light" };
  const grouped = all.filter(({ kind, wiring }) => kind === "dimmer" && wiring === "mirrored").slice(0, 4);

  function jump() {
    clockLog.jumps++;
    clock.setSkew(clockDice.chance(0.3) ? 0 : clockDice.pick([1, -1]) * clockDice.pick(JUMPS_MS));
  }

  /** Meanwhile people see to it by hand, so what the devices show afterwards says nothing about the commands. */
  function cutPower() {
    const offMs = clockDice.between(900_000, 3600_000);
    clockLog.powerCuts++;
    offUntil = clock.now() + offMs;
    log.cuts.push({ from: clock.now(), to: offUntil });
    for (const { receipt, sent } of store.open.values())
      if (sent || !receipt.goal) clock.after(offMs / 2, () => devices.get(receipt.device)?.press());
    clock.after(offMs, () => {
      clock.reboot();
      if (faults.keptDates && clockDice.chance(faults.keptDates)) return start();
      // A machine without a clock of its own goes on from the last date that it saved.
      if (clockDice.chance(0.5)) clock.setSkew(clock.skew() - offMs);
      else jump();
      start();
    });
  }

  function noteOnDisk({ id, final, history, state, reason, ending }) {
    if (state === "waiting" && !ending && ["offline", "away"].includes(reason))
      log.blockedAt.set(id, [...(log.blockedAt.get(id) ?? []), clock.now()]);
    if (final) clockLog.endedAt.set(id, clock.now());
    if (!log.openedAt.has(id)) log.openedAt.set(id, clock.now());
    if (!log.admittedAt.has(id) && history.some(({ state }) => state === "admitted"))
      log.admittedAt.set(id, clock.now());
  }

  function commit(entries, receipts, notes) {
    const when =
      ++log.writes === crashAt?.[0]
        ? crashAt[1]
        : dice.chance(faults.crashes) && dice.pick(["before", "after"]);
    if (when !== "before") {
      store.commit(entries, receipts, notes);
      for (const { receipt } of receipts) noteOnDisk(receipt);
    }
    if (!when) return;
    log.crashes++;
    setConnected(false);
    link.dropQueued();
    if (clockDice.chance(faults.powerCuts)) cutPower();
    else clock.after(dice.between(500, 8000), start);
    // No code runs after a crash; the nearest that a test can come is that none of it has any effect.
    if (hub?.alive) hub.kill();
    else throw new Error("crashed while starting");
  }

  function goAway(why, ms) {
    setConnected(false);
    reports.disconnected(why);
    clock.after(ms, connect);
  }
  const link = createLink({
    ...{ clock, faults, dice: createDice(seed + 2) },
    cut: (ms) => hub.alive && goAway("the link was reset", ms + 1000),
  });

  const sendsSoFar = new Map();
  /** Notes whose send it is while that is plain to see. It counts only if it `arrives`. */
  function prepare(device, order) {
    const started = [...store.open.values()]
      .filter(({ receipt, sent }) => receipt.device === device.id && sent && isSame(sent.plan, order))
      .map(({ receipt }) => receipt);
    // Two equal commands can be open at once. A send that neither has an unused attempt for counts against both.
    const due = started.filter(({ id, attempts }) => attempts > (sendsSoFar.get(id) ?? 0));
    const owners = due.length > 0 ? due : started;
    for (const { id, attempts } of due) sendsSoFar.set(id, attempts);
    const leftAt = clock.now();
    const isPassedBy = device.isOffline() && started.length === 0;
    return {
      arrives() {
        // A group leaves out a member that is offline.
        if (isPassedBy) return;
        const send = { device, order, leftAt, at: clock.now(), owners };
        log.sends.push(send);
        device.send(order, send);
      },
      takenBack() {
        for (const { id, attempts } of due)
          if (sendsSoFar.get(id) === attempts) sendsSoFar.set(id, attempts - 1);
      },
    };
  }

  function connect() {
    if (!hub.alive) return;
    setConnected(true);
    for (const device of all) device.greet();
    if (watching) reports.watching();
    reports.connected();
  }

  function start() {
    setConnected(false);
    let started;
    // A hub that crashes as it starts may have set timers already.
    const ifStarted = (run) => () => started && run();
    const timers = {
      after: (ms, run) => clock.after(ms, ifStarted(run)),
      soon: (run) => clock.soon(ifStarted(run)),
    };
    try {
      started = boot({ clock: { ...clock, ...timers }, store, dice, commit, commandsPerMinute: 1e9 });
    } catch (error) {
      if (error.message.includes("crashed while starting")) return;
      throw error;
    }
    hub = started;
    const ifAlive =
      (run) =>
      (...args) =>
        started.alive && run(...args);
    const connection = link.open(ifAlive);
    reports = hub.attach("the house", {
      send: ifAlive((order, { expiresInMs, done }) => {
        const reached = order.route === group.id ? grouped : [devices.get(order.route)];
        const sends = reached.map((device) => prepare(device, order));
        connection.send(reached[0].route.standing, () => sends.map(({ arrives }) => arrives()), {
          expiresInMs,
          done(handover) {
            if (handover.result === "unsent") for (const { takenBack } of sends) takenBack();
            done(handover);
          },
        });
      }),
      read: ifAlive((id, from) => connection.read(() => devices.get(id).read(from))),
    });
    for (const { route } of all) reports.describe(route);
    reports.describe({ ...group, contents: { type: "group", members: grouped.map(({ id }) => id) } });
    reports.observe(group.id, { value: { state: "on", ...KINDS.dimmer.traits }, basis: "standing" });

    hub.handle.listen(
      FIRST_OWNER,
      ifAlive(({ type, data }) => {
        if (type !== "receipt" || data.state === "completed") return;
        if (data.final)
          log.heard.push({
            receipt: data,
            onDisk: store.receipt(data.id)?.receipt.state === data.state,
            seenAt: data.state === "verified" && data.evidence ? clock.momentsOf(data.evidence.at) : [],
          });
        if (data.state === "held")
          clock.after(
            dice.between(200, 8000),
            ifAlive(() => decide(data.id)),
          );
      }),
    );
    connect();
    // Whoever got no receipt asks again, with the same id.
    for (const request of unanswered.splice(0)) ask(request);
  }

  function decide(receiptId) {
    const approval = hub.handle.approvals(FIRST_OWNER).find(({ receipt_id }) => receipt_id === receiptId);
    if (!approval || dice.chance(0.03)) return;
    const decision = dice.chance(0.03) ? "deny" : "approve";
    if (decision === "approve")
      log.approvals.set(receiptId, [...(log.approvals.get(receiptId) ?? []), clock.now()]);
    hub.handle.decide(hub.handle.owner, approval.id, { decision });
  }

  const unanswered = [];
  function ask(request) {
    if (!hub?.alive) return unanswered.push(request);
    const asked = hub;
    const isOnDisk = !!store.receipt(request.id);
    const { repeated } = hub.handle.request(request);
    if (!repeated && isOnDisk) clockLog.takenAgain.push(request.id);
    else if (!repeated) log.requests.set(request.id, { request, at: clock.now(), skew: clock.skew() });
    clock.after(1, () => asked.alive || unanswered.push(request));
  }

  start();
  return {
    ...{ clock, dice, clockDice, store, devices, log, clockLog, ask, jump },
    group: { id: group.id, members: grouped },
    /** Nothing, while it is down. */
    hub: () => (hub?.alive ? hub.handle : undefined),
    cutOff: (ms) => hub?.alive && goAway("an outage", ms),

    /** Someone calls an action in the controller, which the hub sees if it is there. */
    call(device, order, caller) {
      const call = { device, order, caller, at: clock.now() };
      log.calls.push(call);
      if (hub?.alive && connected) {
        reports.called({ route: device.id, ...order, caller, run: `run ${log.calls.length}` });
        noteIfKept(call);
      }
      device.send(order, call);
    },
    /** Lets this time pass, and any power cut that it ends in. */
    wait(ms) {
      clock.advance(ms);
      while (clock.now() < offUntil) clock.advance(offUntil - clock.now());
    },
    /** Lets the hub run undisturbed by power cuts for this long. */
    rest(ms) {
      do clock.advance(ms);
      while (clock.now() < offUntil + ms);
    },
    record: () => ({ ...log, ...clockLog, ...link.counts, store, devices }),
  };
}

/** Drives the real kernel through a seeded day in a faulty house, and keeps what is needed to judge it. */
import { signIn } from "../../src/kernel/policy/sign-in.ts";
import { FIRST_OWNER, MQTT_REQUESTER } from "../../src/model/roles.ts";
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
/** An id is repeated well within its 7 days. */
const REPEATED_FROM = 2000;

export const EVERY_LEVEL = Array.from({ length: 255 }, (_, n) => n + 1);
/** Between closer levels, a lost dim is rightly in doubt. */
const LEVELS = EVERY_LEVEL.filter((level) => level % 17 === 0);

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
export function simulate({ seed, commands, faults = FAULTS, levels = LEVELS, crashAt = undefined }) {
  const clock = createJumpingClock();
  const dice = createDice(seed);
  // The faults of the clock draw apart, so that a day without them is otherwise the same.
  const clockDice = createDice(seed + 1);
  const store = createMemoryStore();
  const log = { requests: new Map(), sends: [], heard: [], observations: new Map(), crashes: 0, writes: 0 };
  const clockLog = { jumps: 0, powerCuts: 0, repeats: 0, takenAgain: [], endedAt: new Map() };
  let offUntil = 0;
  let hub;
  let reports;
  let connected = false;

  const devices = new Map(
    HOUSE.flatMap(([kind, wirings]) =>
      Object.entries(wirings).flatMap(([wiring, count]) =>
        Array.from({ length: count }, (_, index) => {
          const id = `${kind}.${wiring}${index}`;
          const hear = (observation, message) => {
            if (!hub.alive || !connected) return;
            const key = `${id} ${clock.now()}`;
            log.observations.set(key, [...(log.observations.get(key) ?? []), message]);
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
    for (const { receipt } of store.open.values())
      clock.after(offMs / 2, () => devices.get(receipt.device)?.press());
    clock.after(offMs, () => {
      clock.reboot();
      // A machine without a clock of its own goes on from the last date that it saved.
      if (clockDice.chance(0.5)) clock.setSkew(clock.skew() - offMs);
      else jump();
      start();
    });
  }

  function commit(entries, receipts) {
    const when =
      ++log.writes === crashAt?.[0]
        ? crashAt[1]
        : dice.chance(faults.crashes) && dice.pick(["before", "after"]);
    if (when !== "before") {
      store.commit(entries, receipts);
      for (const { receipt } of receipts) if (receipt.final) clockLog.endedAt.set(receipt.id, clock.now());
    }
    if (!when) return;
    log.crashes++;
    link.dropQueued();
    if (clockDice.chance(faults.powerCuts)) cutPower();
    else clock.after(dice.between(500, 8000), start);
    // No code runs after a crash; the nearest that a test can come is that none of it has any effect.
    if (hub?.alive) hub.kill();
    else throw new Error("crashed while starting");
  }

  function goAway(why, ms) {
    connected = false;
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
    return {
      arrives() {
        const send = { device, order, at: clock.now(), owners };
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
    connected = true;
    for (const device of all) device.greet();
    reports.connected();
  }

  function start() {
    connected = false;
    let started;
    try {
      started = boot({ clock, store, dice, commit, commandsPerMinute: 1e9 });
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
    if (decision === "approve") log.requests.get(receiptId).approvedAt = clock.now();
    hub.handle.decide(hub.handle.owner, approval.id, { decision });
  }

  const unanswered = [];
  function ask(request) {
    if (!hub?.alive) return unanswered.push(request);
    const asked = hub;
    const isOnDisk = !!store.receipt(request.id);
    const { repeated } = hub.handle.request(request);
    if (!repeated && isOnDisk) clockLog.takenAgain.push(request.id);
    else if (!repeated) log.requests.set(request.id, { request, at: clock.now() });
    clock.after(1, () => asked.alive || unanswered.push(request));
  }

  function someRequest(number, device) {
    const to = dice.chance(0.02) ? group.id : device.id;
    const kind = to === group.id ? "dimmer" : device.kind;
    const command = dice.pick(KINDS[kind].commands);
    const params =
      kind === "dimmer" && command === "turn_on" && dice.chance(0.6) ? { brightness: dice.pick(levels) } : {};
    const expiresIn = dice.chance(0.2) ? dice.pick([0.1, 1, 5]) : undefined;
    return {
      id: `r${number}`,
      requester: dice.pick([MQTT_REQUESTER, signIn(FIRST_OWNER)]),
      to,
      command,
      params,
      expiresIn,
    };
  }

  start();
  let device;
  for (let number = 0; number < commands; number++) {
    // One request in five follows hard on the one before, to the same device.
    const inBurst = device && dice.chance(0.2);
    clock.advance(inBurst ? dice.between(0, 400) : dice.between(0, 4000));
    while (clock.now() < offUntil) clock.advance(offUntil - clock.now());
    if (clockDice.chance(faults.clockJumps)) clock.after(clockDice.between(0, 3000), jump);
    if (!inBurst) device = dice.pick(all);
    ask(someRequest(number, device));
    const earlier = log.requests.get(
      `r${number - clockDice.between(1, Math.min(number + 1, REPEATED_FROM))}`,
    );
    if (earlier && clockDice.chance(faults.repeatedIds)) {
      clockLog.repeats++;
      ask(earlier.request);
    }
    if (dice.chance(faults.wallPresses))
      clock.after(dice.between(0, 3000), dice.pick([device, dice.pick(all)]).press);
    if (dice.chance(faults.outages) && hub?.alive) goAway("an outage", dice.between(1000, 45_000));
  }
  do clock.advance(900_000);
  while (clock.now() < offUntil + 900_000);
  return { ...log, ...clockLog, ...link.counts, store, devices };
}

/** A seeded day in which most requests are goals, while people and automations go about their business. */
import { FIRST_OWNER } from "../../src/model/roles.ts";
import { createDice } from "../support/random.ts";
import { LEVELS, play, someOrder } from "./day.ts";
import { createWorld, FAULTS } from "./world.ts";

/** Each is a share of requests, unless `FAULTS` says otherwise. */
export const GOAL_FAULTS = {
  ...FAULTS,
  lostCommands: 0.2,
  outages: 0.005,
  clockJumps: 0.004,
  crashes: 0.003,
  powerCuts: 0.1,
  /** Of power cuts: the machine has a clock of its own. */
  keptDates: 0.5,
  /** These three befall the request's device, while its goal may be open. */
  offlineSpells: 0.15,
  laterPresses: 0.15,
  calls: 0.2,
  cancels: 0.02,
};

const CRASHING = { ...GOAL_FAULTS, crashes: 10 * GOAL_FAULTS.crashes, powerCuts: GOAL_FAULTS.powerCuts / 5 };

/** The seeds of a run's days are ten apart. One day in ten has a hub that crashes ten times as often. */
export const faultsOfDay = (seed) => (seed % 100 === 90 ? CRASHING : GOAL_FAULTS);

const HOUR_MS = 3600_000;
/** Further than the clock ever jumps back. */
const FAR_AHEAD_MS = 7 * 365 * 24 * HOUR_MS;
const SECONDS = [2, 5, 10, 20, 40, 63, 120, 120, 300, 1800];

const PERSON = { id: "dana", name: "Dana", admin: false };
const CALLERS = [
  { user: PERSON.id },
  ...Array(2).fill({ automation: { id: "automation.motion", name: "Motion" } }),
];

function someTiming({ clock }, dice, { command }, kind) {
  const seconds = () => dice.pick(SECONDS);
  const dateIn = (s) => new Date(Date.parse(clock.date()) + s * 1000).toISOString();
  const startS = dice.chance(0.35) ? seconds() : 0;
  const lastsS = !["press", "stop_cover"].includes(command) && dice.chance(0.6) ? seconds() : 0;
  const ending = lastsS && dice.chance(0.2) && someOrder(dice, kind);
  return {
    ...(dice.chance(startS || lastsS ? 0.5 : 1) && { within: seconds() }),
    ...(startS && (dice.chance(0.5) ? { after: startS } : { at: dateIn(startS) })),
    ...(lastsS && (dice.chance(0.6) ? { for: lastsS } : { until: dateIn(startS + lastsS) })),
    ...(ending && { ending }),
    ...(lastsS && dice.chance(0.3) && { hold: true }),
  };
}

export function simulateGoals({ seed, commands, faults: given = GOAL_FAULTS, crashAt = undefined }) {
  // They are switched off for the end of the day, when every goal must come to rest.
  const faults = { ...given };
  const world = createWorld({ seed, faults, crashAt, watching: true });
  const { clock, group, store } = world;
  const dice = createDice(seed + 3);
  const cancelledAt = new Map();
  const meanwhile = (act) => clock.after(dice.between(0, dice.pick([3000, 30_000, 120_000])), act);

  function press(device) {
    const isDimmed = device.kind === "dimmer" && dice.chance(0.3);
    device.press(isDimmed ? { command: "turn_on", params: { brightness: dice.pick(LEVELS) } } : undefined);
  }

  function call(device) {
    const order = someOrder(dice, device.kind);
    world.hub()?.policy.meetUsers([PERSON], { whole: false });
    if (order.command !== "toggle") world.call(device, order, dice.pick(CALLERS));
  }

  function cancel(id) {
    const [hub, goal] = [world.hub(), store.receipt(id)?.receipt.goal];
    if (!hub?.goals.list(FIRST_OWNER).some((open) => open.id === goal)) return;
    hub.goals.cancel(FIRST_OWNER, goal);
    if (!cancelledAt.has(id)) cancelledAt.set(id, { at: clock.now(), isKept: !!world.hub() });
  }

  function vary(request, device) {
    if (dice.chance(faults.offlineSpells)) {
      const goOffline = () => device.goOffline(dice.pick(SECONDS.slice(0, -1)) * 1000);
      if (dice.chance(0.5)) goOffline();
      else meanwhile(goOffline);
    }
    if (dice.chance(faults.laterPresses)) meanwhile(() => press(device));
    if (device.route.standing && dice.chance(faults.calls)) meanwhile(() => call(device));
    if (dice.chance(0.2)) return request;
    if (dice.chance(faults.cancels)) meanwhile(() => cancel(request.id));
    const kind = request.to === group.id ? "dimmer" : device.kind;
    return { ...request, expiresIn: undefined, timing: someTiming(world, dice, request, kind) };
  }

  play(world, { commands, faults, gapMs: 12_000, vary });
  world.rest(HOUR_MS);
  Object.assign(faults, { crashes: 0, stalls: 0 });
  world.rest(HOUR_MS);
  // A goal for a time of day waits for years if the clock has jumped back.
  clock.setSkew(FAR_AHEAD_MS);
  world.rest(2 * HOUR_MS);
  const stillOpen = world.hub().goals.list(FIRST_OWNER);
  return { ...world.record(), skews: clock.skews, group, cancelledAt, stillOpen };
}

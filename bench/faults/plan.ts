/** What is asked, when, and what goes wrong with it. It is drawn once from the seed, and every arm gets a copy. */
import { createDice } from "../../test/support/random.ts";

export const USUAL_COMMANDS = 5000;
export const PARTS = ["mixed", "restarts", "loss"];
export const LAMP_MS = 50;
/** A round of commands is spread over this time, and the restart comes in the middle of it. */
export const ROUND_MS = 4000;

const LOSS = 0.2;
/** Further sends meet the same fates again, so a dead device stays dead. */
const SENDS_DRAWN = 10;
const MIX_MS = 30_000;

const losses = (dice, loss) => Array.from({ length: SENDS_DRAWN }, () => dice.chance(loss));

/** Each sort of device, and what may befall one command to it. */
const SORTS = {
  lamp: () => ({ loss: LOSS }),
  muffled: (dice) => ({ loss: LOSS, unheard: losses(dice, LOSS) }),
  stale: () => ({ loss: LOSS }),
  offline: () => ({ loss: 1 }),
  deaf: () => ({ loss: 1 }),
  slow: (dice) => ({ loss: 0, delayMs: dice.between(1000, 4000) }),
  witnessed: () => ({ loss: LOSS }),
  flagged: () => ({ loss: LOSS }),
  early: () => ({ loss: LOSS }),
  readable: () => ({ loss: LOSS }),
  echo: () => ({ loss: LOSS }),
  // Half are lost, so that many a press meets a command that is still being repeated.
  dimmer: (dice) => ({ loss: 0.5, pressMs: dice.between(100, 1500) }),
  feeder: () => ({ loss: LOSS }),
  gate: (dice) => ({ loss: LOSS, ...(dice.chance(0.25) && { delayMs: dice.between(1000, 4000) }) }),
};

/** `commands` is for a run of the usual size. */
const MIX = [
  { fault: "loss", sort: "lamp", commands: 100, devices: 10 },
  { fault: "loss_both_ways", sort: "muffled", commands: 60, devices: 10 },
  { fault: "stale", sort: "stale", commands: 60, devices: 10 },
  { fault: "offline", sort: "offline", commands: 10, devices: 10 },
  { fault: "deaf", sort: "deaf", commands: 10, devices: 10 },
  { fault: "slow", sort: "slow", commands: 40, devices: 12 },
  { fault: "echo_witnessed", sort: "witnessed", commands: 60, devices: 10 },
  { fault: "echo_flagged", sort: "flagged", commands: 20, devices: 4 },
  { fault: "echo_early", sort: "early", commands: 20, devices: 4 },
  { fault: "echo_readable", sort: "readable", commands: 20, devices: 4 },
  { fault: "echo_alone", sort: "echo", commands: 20, devices: 4 },
  { fault: "wall", sort: "dimmer", commands: 80, devices: 20 },
  { fault: "feeder", sort: "feeder", commands: 40, devices: 4 },
  { fault: "gate", sort: "gate", commands: 30, devices: 15 },
];

/** Home Assistant goes first, since its restart would end the script's loops of an earlier round. */
const RESTARTED = ["home_assistant", "broker", "hub"];
const IN_A_ROUND = ["lamp", "gate", "witnessed", "feeder", "slow", "lamp"];
const EACH_IN_A_ROUND = 5;

/**
 * The hub gives an integration 10 commands at a time. Where the machine cannot keep up with this rate, all arms are
 * held back together, or the run would time a queue that no house has.
 */
const LOSS_ONLY = { fault: "loss_only", sort: "lamp", devices: 60, everyMs: 25, mostOpen: 10 };

export function plan(seed, size) {
  const dice = createDice(seed);

  /** The commands of a series take turns at its devices. */
  function series({ fault, sort, devices, commands, everyMs, fromMs = 0, mostOpen = Infinity }) {
    const draw = (_, n) => {
      const { loss, ...more } = SORTS[sort](dice);
      const lost = losses(dice, loss);
      const startMs = fromMs + n * everyMs;
      return { fault, startMs, lost, delayMs: LAMP_MS, seed: dice.between(0, 2 ** 31), ...more };
    };
    return {
      sort,
      mostOpen,
      devices: Math.min(devices, commands),
      trials: Array.from({ length: commands }, draw),
    };
  }

  const everyMs = ROUND_MS / EACH_IN_A_ROUND;
  const round = (restarted) => ({
    parts: ["mixed", "restarts"],
    title: `a restart: ${restarted}`,
    restarted,
    series: IN_A_ROUND.map((sort, n) =>
      series({
        ...{ fault: `restart_${restarted}`, sort, devices: EACH_IN_A_ROUND, commands: EACH_IN_A_ROUND },
        ...{ everyMs, fromMs: (n * everyMs) / IN_A_ROUND.length },
      }),
    ),
  });
  const scaled = (row) =>
    series({
      ...row,
      commands: Math.ceil((row.commands * size) / USUAL_COMMANDS),
      everyMs: MIX_MS / row.commands,
      fromMs: dice.between(0, 300),
    });

  return [
    ...RESTARTED.map(round),
    { parts: ["mixed"], title: "faulty devices", series: MIX.map(scaled) },
    { parts: ["loss"], title: "loss alone", series: [series({ ...LOSS_ONLY, commands: size })] },
  ];
}

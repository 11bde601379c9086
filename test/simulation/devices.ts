/** Simulated devices. Each knows its true state, and is reached over a link that loses, delays and doubles. */

const controller = (origins, more = {}) => ({
  grade: "controller",
  standing: true,
  trust: Object.fromEntries(
    Object.entries(origins).map(([key, origin]) => [key, { origin, source: "reviewed" }]),
  ),
  ...more,
});

/** How a device is connected, and so what the hub can know. */
export const WIRINGS = {
  /** It reports after each command, and when asked. */
  direct: { route: { grade: "device", readable: true } },
  /** A controller keeps its last report, and passes on only changes. */
  mirrored: { route: { grade: "controller", standing: true }, mirror: true },
  /** The same, on a link that loses no report. */
  live: { route: controller({ state: "reported" }, { live: true }), mirror: true },
  /** A controller shows each command that the device has acknowledged, and can ask the device. */
  acknowledging: {
    route: controller({ state: "acknowledged" }, { readable: true }),
    mirror: true,
    ack: true,
  },
  /** A controller keeps the state that is reported, and assumes the brightness. */
  assumedLevel: {
    route: controller({ state: "reported", brightness: "assumed" }),
    mirror: true,
    assumes: "brightness",
  },
  /** A bridge echoes each command, and says so. The device can be asked. */
  echoingReadable: { route: { grade: "device", echoes: true, readable: true }, echo: true },
  /** It reports after each command, but cannot be asked: a lost command is met with silence. */
  unaskable: { route: { grade: "device" } },
  echoing: { route: { grade: "device", echoes: true }, echo: true, mute: true },
  /** A controller echoes each command, and does not say so. */
  undeclaredEcho: { route: { grade: "controller", standing: true }, mirror: true, echo: true, mute: true },
};

export const STATE_AFTER = {
  turn_on: "on",
  turn_off: "off",
  lock: "locked",
  unlock: "unlocked",
  open_cover: "open",
  close_cover: "closed",
};

/** What a command should bring about. Written apart from the profiles, so that it can judge them. */
export function isAsCommanded({ command, params }, { state, brightness }) {
  if (command === "stop_cover") return state !== "opening" && state !== "closing";
  return (
    state === STATE_AFTER[command] && (!params.brightness || Math.abs(brightness - params.brightness) <= 3)
  );
}

const goalOf = ({ command, params }, from) => ({ ...from, ...params, state: STATE_AFTER[command] });

function travel(dice, state) {
  return [
    [dice.between(50, 400), { state: state === "open" ? "opening" : "closing" }],
    [dice.between(4000, 20_000), { state: dice.chance(0.02) ? "stopped" : state }],
  ];
}

const halt = ({ state }) => [[50, { state: state.endsWith("ing") ? "stopped" : state }]];
const switched = {
  act: (order, truth, _, lag) => [[lag, goalOf(order, truth)]],
  byHand: ({ state }) => ({ command: state === "on" ? "turn_off" : "turn_on", params: {} }),
};
const covering = {
  start: { state: "closed" },
  traits: { supported_features: 11 },
  commands: ["open_cover", "close_cover", "open_cover", "close_cover", "stop_cover"],
  byHand: ({ state }) => ({ command: state === "closed" ? "open_cover" : "close_cover", params: {} }),
};

/** `act` gives the steps that follow a command: how long each takes, and the state after it. */
export const KINDS = {
  dimmer: {
    ...switched,
    route: { kind: "light" },
    start: { state: "off", brightness: 255 },
    traits: { supported_color_modes: ["brightness"] },
    commands: ["turn_on", "turn_on", "turn_off", "toggle"],
  },
  plug: {
    ...switched,
    route: { kind: "switch" },
    start: { state: "off" },
    commands: ["turn_on", "turn_off", "toggle"],
  },
  lock: {
    route: { kind: "lock" },
    start: { state: "locked" },
    commands: ["lock", "unlock"],
    act: (order, truth, dice, lag) =>
      isAsCommanded(order, truth)
        ? [[lag, truth]]
        : [
            [lag, { state: `${order.command}ing` }],
            [dice.between(800, 3000), dice.chance(0.03) ? { state: "jammed" } : goalOf(order, truth)],
          ],
    byHand: ({ state }) => ({ command: state === "locked" ? "unlock" : "lock", params: {} }),
  },
  blind: {
    ...covering,
    route: { kind: "cover", deviceClass: "blind" },
    act(order, truth, dice) {
      const goal = STATE_AFTER[order.command];
      if (truth.state === (goal === "open" ? "opening" : "closing") && goal) return undefined;
      return !goal ? halt(truth) : truth.state === goal ? [[50, truth]] : travel(dice, goal);
    },
  },
  /** Whatever it is sent, its one button is pressed. */
  garage: {
    ...covering,
    route: { kind: "cover", deviceClass: "garage" },
    act: (_, truth, dice) =>
      truth.state.endsWith("ing") ? halt(truth) : travel(dice, truth.state === "closed" ? "open" : "closed"),
  },
  button: {
    route: { kind: "button" },
    start: { state: "unknown" },
    commands: ["press"],
    act: () => undefined,
  },
};

/** `hear` is the hub's end: it takes an observation, and where the value in it came from. */
export function createDevice({ id, kind, wiring, clock, dice, faults, hear }) {
  const { route, traits, start, act, byHand } = KINDS[kind];
  const { mirror, echo, mute, ack, assumes, route: wired } = WIRINGS[wiring];
  const lag = dice.between(10, 300);
  const history = [{ at: 0, value: start }];
  const truth = () => history.at(-1).value;
  const lastArrival = { down: 0, up: 0 };
  let held = { value: start, origin: "report" };
  let cancels = [];
  let stuckUntil = 0;
  /** The spans in which it was offline, and said so. */
  const spells = [];
  const isOffline = () => spells.at(-1)?.to === Infinity;
  const trueMessage = () => ({
    value: truth(),
    origin: "report",
    emitted: clock.now(),
    cause: history.at(-1),
  });

  /** Most late messages hold up those behind them, as on a TCP connection; some are overtaken. */
  function transmit(direction, loss, deliver) {
    if (isOffline() || dice.chance(loss)) return;
    for (let copies = dice.chance(faults.doubled) ? 2 : 1; copies > 0; copies--) {
      const late = dice.chance(faults.late);
      const at = Math.max(
        lastArrival[direction],
        clock.now() + (late ? dice.between(300, 3000) : dice.between(2, 30)),
      );
      if (!late || !dice.chance(faults.reordered)) lastArrival[direction] = at;
      clock.after(at - clock.now(), () => isOffline() || deliver());
    }
  }

  function tell(basis, given = held) {
    const message = isOffline() ? { value: { state: "unavailable" } } : given;
    hear({ value: { ...traits, ...message.value }, basis }, message);
  }

  function receive(message) {
    const isNews = JSON.stringify(message.value) !== JSON.stringify(held.value);
    held = message;
    if (isNews || !mirror) tell("report");
  }

  function report() {
    const message = trueMessage();
    const kept = () => ({ ...message, value: { ...message.value, [assumes]: held.value[assumes] } });
    transmit("up", wired.live ? 0 : faults.lostReports, () => receive(assumes ? kept() : message));
  }

  function guess(value, by) {
    const message = { value, origin: "echo", emitted: clock.now(), cause: { at: clock.now(), by } };
    transmit("up", 0, () => receive(message));
  }

  /** A controller's read ends once: with the device's answer, or after a while with what the controller holds. */
  function ask() {
    let isOver = false;
    const end = (basis, message) => {
      if (!isOver) tell(basis, message);
      isOver = true;
    };
    clock.after(4000, () => end("standing"));
    transmit("down", faults.lostCommands, () => {
      const answer = trueMessage();
      transmit("up", faults.lostReports, () => end("read", answer));
    });
  }

  function obey(order, by) {
    if (by && dice.chance(faults.stuck)) stuckUntil = clock.now() + 20_000;
    const steps = by && clock.now() < stuckUntil ? undefined : act(order, truth(), dice, lag);
    if (!steps) return;
    for (const cancel of cancels) cancel();
    let elapsed = 0;
    cancels = steps.map(([ms, value]) => {
      elapsed += ms;
      return clock.after(elapsed, () => {
        history.push({ at: clock.now(), value, by });
        if (!mute || !by) report();
      });
    });
  }

  const device = {
    id,
    kind,
    wiring,
    history,
    spells,
    isOffline,
    hidesState: !!(echo || ack || assumes),
    /** What the hub was told of it, for those who keep that. */
    hearings: [],
    presses: [],
    reads: [],
    route: { id, identity: id, name: id, ...route, ...wired },
    /** `by` marks the states that this send brings about. */
    send(order, by) {
      if (isOffline()) return;
      if (echo) guess(goalOf(order, held.value), by);
      if (assumes && order.params[assumes])
        receive({ ...held, value: { ...held.value, [assumes]: order.params[assumes] } });
      transmit("down", faults.lostCommands, () => {
        if (ack) guess(goalOf(order, held.value), by);
        obey(order, by);
      });
    },
    read(from) {
      if (from === "device") device.reads.push(clock.now());
      if (from === "controller") clock.after(2, () => tell("standing"));
      else if (mirror) ask();
      else transmit("down", faults.lostCommands, report);
    },
    press(order = byHand?.(truth())) {
      if (!order) return;
      device.presses.push(clock.now());
      obey(order);
    },
    /** A wall switch still works meanwhile. When it is back it says how it is, unless it never does. */
    goOffline(ms) {
      if (isOffline()) return;
      const spell = { from: clock.now(), to: Infinity };
      spells.push(spell);
      tell("report");
      clock.after(ms, () => {
        spell.to = clock.now();
        if (!mute) held = trueMessage();
        tell(mute && !mirror ? "stale" : "report");
      });
    },
    /** What a hub learns on connecting: the controller's copy, or a retained message. */
    greet: () => tell(mirror ? "standing" : "stale"),
  };
  return device;
}

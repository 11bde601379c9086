/** What can happen to a command. Each scenario starts from a device that is off or unlocked, and shown so. */

/**
 * `prepare` gets the device, the states `from` and `wanted`, and `shown(state)`, which waits until the hub shows it.
 * With `pressed`, someone puts the device back by hand soon after it has obeyed.
 */
export const SCENARIOS = [
  { id: "works", title: "Works" },
  { id: "lost", title: "Command lost", fault: { loses: 1 } },
  {
    id: "already",
    title: "Already there",
    async prepare({ device, wanted, shown }) {
      device.press(wanted);
      await shown(wanted);
    },
  },
  {
    id: "stale",
    title: "Wrongly shown as there",
    fits: ({ integration }) => integration.losesReports !== false,
    async prepare({ device, from, wanted, shown }) {
      device.press(wanted);
      await shown(wanted);
      device.press(from, false);
    },
    fault: { loses: 1 },
  },
  // For a device that never reports, the press follows the hub's answer, since an earlier one looks like a lost command.
  { id: "pressed", title: "Wall press", pressed: true },
  { id: "jam", title: "Jam", fits: ({ domain }) => domain === "lock", fault: { jams: true } },
  // It comes last, since a device is of no more use after it.
  { id: "dead", title: "Device dead", fault: { dead: true } },
];

/** The hub sends the command, or only watches a plain call in Home Assistant. */
export const MODES = ["sent", "watched"];

export const commandFor = (domain) =>
  domain === "lock"
    ? { command: "lock", from: "unlocked", wanted: "locked" }
    : { command: "turn_on", from: "off", wanted: "on" };

/** Holds what the household was told against what the devices truly did. */
import { DAY, MINUTE, STATE_AFTER } from "./house.ts";

/** A miss that got no verdict in this time is judged from the command itself. */
const VERDICT_MS = 2 * MINUTE;

export function judge({ log, devices, important }) {
  const truth = new Map();
  /** The commands that found their device in another state, until it is truly in theirs. */
  const [all, owed] = [[], new Set()];
  const owedBy = (id) => [...owed].filter(({ device }) => device === id);
  const isAbout = (miss) => (one) => one.device === miss.device && one.command === miss.command;
  const [falseAllClears, others] = [[], []];
  const counts = { commands: 0, alerts: 0, reminders: 0, all_clears: 0 };

  function told({ at, event, incident }) {
    const named = [...owed].filter((miss) => incident.devices.some(isAbout(miss)));
    if (event === "opened" && !incident.important) others.push(at);
    if (event === "opened" && incident.important) counts.alerts++;
    if (event === "reminded") counts.reminders++;
    if (event === "recovered") counts.all_clears++;
    if (incident.important && ["opened", "reminded"].includes(event))
      for (const miss of named) miss.toldAt ??= at;
    // A notice about many ends with the last of them. One that has missed a new command since is another matter.
    const isCovered = (miss) => incident.important || miss.at < others.at(-1);
    if (event === "recovered" && named.some(isCovered)) falseAllClears.push({ at, id: incident.id });
  }

  for (const entry of log) {
    const { type, at, device } = entry;
    if (type === "notice") told(entry);
    if (type === "weekly") others.push(at);
    if (type === "verdict")
      for (const miss of owedBy(device)) if (at - miss.at < VERDICT_MS) miss.verdictAt ??= at;
    if (type === "truth") {
      truth.set(device, entry.state);
      for (const miss of owedBy(device).filter(({ command }) => STATE_AFTER[command] === entry.state)) {
        miss.doneAt = at;
        owed.delete(miss);
      }
    }
    if (type !== "command") continue;
    counts.commands++;
    if (truth.get(device) === STATE_AFTER[entry.command]) continue;
    const miss = { ...entry };
    owed.add(miss);
    if (entry.important) all.push(miss);
  }

  const waitOf = (miss, until = Infinity) => until - (miss.verdictAt ?? miss.at);
  // What was put right within a minute of its verdict may go untold, but not what was told.
  const failures = all.filter((miss) => miss.toldAt !== undefined || waitOf(miss, miss.doneAt) > MINUTE);
  const waits = failures.map((miss) => waitOf(miss, miss.toldAt));
  const inWeekFrom = (from) => others.filter((at) => at >= from && at < from + 7 * DAY).length;
  return {
    ...{ devices, important, ...counts },
    important_failures: failures.length,
    told_within_60_s: waits.filter((ms) => ms <= MINUTE).length,
    longest_wait_s: Math.max(0, ...waits) / 1000,
    false_all_clears: falseAllClears.length,
    other_notices: others.length,
    most_other_notices_in_a_week: Math.max(0, ...others.map(inWeekFrom)),
  };
}

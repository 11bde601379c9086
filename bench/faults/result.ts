/** Sorts the judged trials into the study's result, and holds the hub against its targets. */
import { judge, tally, timesBy } from "./judge.ts";

/** The shares of commands at which the chart's curves are taken: evenly spaced on its scale, up to 99.9%. */
export const SHARES = Array.from({ length: 121 }, (_, n) => 1 - 10 ** (-n / 40));

/** Nothing could tell the first one's echo from a report. The second has tables of its own. */
const APART = ["echo_alone", "loss_only"];

const DEAD = ["offline", "deaf"];

/** A command that Home Assistant was not there to take was given by no automation, in any arm. */
const mayBeRepeated = ({ fault, once, given }) => given && !once && !DEAD.includes(fault);

/** The hub sends a guarded command once, and the script repeats it. */
const rowsBehind = (faults) =>
  Object.keys(faults).filter((name) => name !== "gate" && faults[name].hub.right < faults[name].script.right);

/** How many times sooner than the script the hub should be under loss alone, at the 95th percentile. */
export const soonerBy = (isBusy) => (isBusy ? 2 : 4);

/** A target is left out if its part of the study was not run. */
function targetsOf({ arms, stale, behind, repeatable, both_right, loss_only: { hub, script } }, isBusy) {
  const none = (...keys) => keys.every((key) => arms.hub[key] + hub[key] === 0);
  const ofMixed = {
    no_false_already: stale.hub.false_done === 0,
    no_duplicate: none("duplicates"),
    no_fight: none("fights"),
    as_often: behind.length === 0,
    finishes: repeatable.hub.right >= 0.98 * repeatable.hub.commands,
    no_later: both_right.hub.p95_ms <= both_right.script.p95_ms,
  };
  const ofLoss = {
    right: hub.right >= 0.999 * hub.commands,
    sends: hub.sends_per_command <= 1.5,
    sooner: (script.p95_ms ?? Infinity) >= soonerBy(isBusy) * (hub.p95_ms ?? Infinity) && hub.p95_ms !== null,
  };
  return {
    no_false_done: none("false_done", "early_done"),
    ...(arms.hub.commands > 0 && ofMixed),
    ...(hub.commands > 0 && ofLoss),
  };
}

/** `trials` has a list for each arm. */
export function resultOf(trials, isBusy = false) {
  const byArm = (picked, sum = tally) =>
    Object.fromEntries(Object.entries(trials).map(([arm, all]) => [arm, sum(all.filter(picked))]));
  const only =
    (name) =>
    ({ fault }) =>
      fault === name;
  const mixed = [...new Set(trials.hub.map(({ fault }) => fault))].filter((name) => !APART.includes(name));
  const isMixed = ({ fault }) => mixed.includes(fault);
  const faults = Object.fromEntries(mixed.map((name) => [name, byArm(only(name))]));
  // A restart's row has five gates too, and the script repeats a send that one of them has lost.
  const withoutGates = mixed.map((name) => [
    name,
    byArm((one) => one.fault === name && one.kind !== "cover"),
  ]);
  // Each arm has the same commands in the same order. Those that never came right have no time to compare.
  const isRightInBoth = (n) => [trials.script[n], trials.hub[n]].every((trial) => judge(trial).right);
  const result = {
    arms: byArm(isMixed),
    faults,
    behind: rowsBehind(faults),
    behind_without_gates: rowsBehind(Object.fromEntries(withoutGates)),
    repeatable: byArm((trial) => isMixed(trial) && mayBeRepeated(trial)),
    both_right: byArm((trial, n) => isMixed(trial) && isRightInBoth(n)),
    stale: byArm(only("stale")),
    ...Object.fromEntries(APART.map((name) => [name, byArm(only(name))])),
  };
  const curves = byArm(only("loss_only"), (some) => timesBy(some, SHARES));
  return { ...result, targets: targetsOf(result, isBusy), curves };
}

import { simulate } from "../test/simulation/day.ts";
import { judge } from "../test/simulation/judge.ts";
import { runGoals } from "./simulation-goals.ts";

const share = ({ right, all }) => `${((100 * right) / all).toFixed(2)}% of ${all}`;

export function run({ seed = "1", commands = "120000", part = "plain" }) {
  if (part === "goals") return runGoals(Number(seed), Number(commands));
  if (part !== "plain") throw new Error(`--part is plain or goals, not "${part}".`);
  const result = judge(simulate({ seed: Number(seed), commands: Number(commands) }));
  console.log(
    `${result.commands} commands, ${result.sends} sends, ${result.crashes} crashes (${result.powerCuts} power cuts), ${result.jumps} jumps of the clock, ${result.repeats} repeated ids, ${result.stalls} stalls that held ${result.heldPastExpiry} sends past their expiry. Outcomes:`,
    result.states,
  );
  console.log("Verified receipts, by the true state at the evidence's time:", result.verified);
  console.log(
    "Broken promises:",
    Object.fromEntries(Object.entries(result.wrong).map(([name, ids]) => [name, ids.length])),
  );
  const rows = Object.entries(result.answers).map(([wiring, { tookEffect, missed }]) => [
    wiring,
    { "took effect, ended verified": share(tookEffect), "missed, ended failed": share(missed) },
  ]);
  console.table(Object.fromEntries(rows.sort()));
  console.log("Counted apart, since only a controller showed them as there already:", result.already);
  console.log(
    `Counted apart: ${result.missesOvertaken} misses on reporting devices that an overtaken report verified.`,
  );
  console.log(
    `Counted apart, since the hub was down or cut off meanwhile: misses on reporting devices ended failed in ${share(result.missesCutOff)}.`,
  );
  return result;
}

/** Processes that keep the cores busy, so that the hub and Home Assistant fall behind. */
import { spawn } from "node:child_process";

/** Each also ends by itself: after an hour, or when the study has gone. */
const LOOP = `
  const [study, end] = [process.ppid, Date.now() + 3_600_000];
  while (process.ppid === study && Date.now() < end) for (let n = 0; n < 1e7; n++);`;

/** Returns the function that ends them. */
export function startBusyLoops(count) {
  const loops = Array.from({ length: count }, () =>
    spawn(process.execPath, ["-e", LOOP], { stdio: "ignore" }),
  );
  return () => {
    for (const loop of loops) loop.kill();
  };
}

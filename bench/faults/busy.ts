/** Processes that keep the cores and the disk busy, so that the hub and Home Assistant fall behind. */
import { spawn } from "node:child_process";
import { join } from "node:path";

/** Each also ends by itself: after an hour, or when the study has gone. */
const forever = (work) => `
  const [study, end] = [process.ppid, Date.now() + 3_600_000];
  while (process.ppid === study && Date.now() < end) ${work}`;

const SPIN = forever("for (let n = 0; n < 1e7; n++);");

/** As a backup does, it writes 64 MB over and over, and syncs after every 4 MB. */
const WRITE = `
  const [file, chunk] = [fs.openSync(process.argv[1], "w"), require("node:crypto").randomBytes(4 << 20)];
  ${forever(`for (let n = 0; n < 16; n++) {
    fs.writeSync(file, chunk, 0, chunk.length, n * chunk.length);
    fs.fsyncSync(file);
  }`)}`;

/** Starts the loops and, if there are any, a writer in `folder`. Returns the function that ends them. */
export function startBusyWork(loops, folder) {
  const start = (...args) => spawn(process.execPath, ["-e", ...args], { stdio: "ignore" });
  const started = Array.from({ length: loops }, () => start(SPIN));
  if (loops > 0) started.push(start(WRITE, join(folder, "busy")));
  return () => {
    const hasFailed = started.some(({ exitCode }) => exitCode !== null);
    for (const one of started) one.kill();
    if (hasFailed) throw new Error("The busy work ended before the study did");
  };
}

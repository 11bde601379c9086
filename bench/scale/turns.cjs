/**
 * Loaded into a hub. At each SIGUSR2 it prints the most processor time that the main thread has spent between two
 * timers since the last one. That is how long a command would have waited, however busy the machine is.
 */
const { openSync, readSync, writeSync } = require("node:fs");

const [stats, buffer] = [openSync("/proc/thread-self/schedstat", "r"), Buffer.alloc(64)];
const spentMs = () =>
  Number.parseInt(buffer.toString("latin1", 0, readSync(stats, buffer, 0, 64, 0)), 10) / 1e6;

let [last, longest] = [spentMs(), 0];
function endTurn() {
  const now = spentMs();
  [last, longest] = [now, Math.max(longest, now - last)];
}
setInterval(endTurn, 4).unref();

process.on("SIGUSR2", () => {
  endTurn();
  writeSync(1, `Longest turn: ${Math.round(longest)} ms\n`);
  longest = 0;
});

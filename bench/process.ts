/** What Linux has counted for a process. */
import { readFileSync } from "node:fs";

const TICKS_PER_SECOND = 100;

export function usageOf(pid) {
  const read = (name) => readFileSync(`/proc/${pid}/${name}`, "utf8");
  const field = (name, key) => Number(new RegExp(`^${key}:\\s+(\\d+)`, "m").exec(read(name))[1]);
  const [user, system] = read("stat").split(") ")[1].split(" ").slice(11, 13).map(Number);
  return {
    cpuSeconds: (user + system) / TICKS_PER_SECOND,
    residentMb: (field("status", "VmRSS") * 1024) / 1e6,
    peakMb: (field("status", "VmHWM") * 1024) / 1e6,
    writtenMb: field("io", "write_bytes") / 1e6,
  };
}

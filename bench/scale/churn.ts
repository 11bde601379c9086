/** The resident memory of a hub with its own broker, in a restless house. */
import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { scratchFolder, serve } from "../../test/support/processes.ts";
import { median } from "../compare.ts";
import { usageOf } from "../process.ts";
import { devicesOf, enterHouse } from "./restless-house.ts";
import { SIZES } from "./sizes.ts";

const [SAMPLE_MS, STRETCHES] = [1000, 6];

const mean = (numbers) => numbers.reduce((sum, one) => sum + one, 0) / numbers.length;

/** By least squares. */
function slopeOf(samples) {
  const [hours, mb] = ["hours", "mb"].map((key) => mean(samples.map((one) => one[key])));
  const covariance = mean(samples.map((one) => (one.hours - hours) * (one.mb - mb)));
  return covariance / mean(samples.map((one) => (one.hours - hours) ** 2));
}

async function churn(count, minutes) {
  const [folder, devices] = [scratchFolder(), devicesOf(count)];
  const hub = await serve(folder, { mqtt_devices: devices, log_level: "info" });
  try {
    const house = await enterHouse(hub, devices);
    const [start, before, samples] = [performance.now(), usageOf(hub.pid), []];
    const hours = () => (performance.now() - start) / 3600_000;
    async function repeat([ms, happen]) {
      while (hours() < minutes / 60) await Promise.all([happen(), sleep(ms)]);
    }
    const sample = () => samples.push({ hours: hours(), mb: usageOf(hub.pid).residentMb });
    await Promise.all([[SAMPLE_MS, sample], ...house.happenings].map(repeat)).finally(house.leave);

    const { peakMb, cpuSeconds } = usageOf(hub.pid);
    const part = (from, to) => samples.slice(from * samples.length, to * samples.length);
    const levelOf = (some) => Math.round(median(some.map(({ mb }) => mb)));
    // The first third is for the compiler and the caches to fill.
    const settled = part(1 / 3, 1);
    return {
      minutes,
      level_mb: levelOf(settled),
      slope_mb_per_hour: Number(slopeOf(settled).toFixed(1)),
      stretches_mb: Array.from({ length: STRETCHES }, (_, n) =>
        levelOf(part(n / STRETCHES, (n + 1) / STRETCHES)),
      ),
      peak_mb: Math.round(peakMb),
      cores: Number(((cpuSeconds - before.cpuSeconds) / (hours() * 3600)).toFixed(3)),
      ...house.counts(),
    };
  } finally {
    await hub.stop();
    rmSync(folder, { recursive: true });
  }
}

/** Both sizes at once, since neither takes much processor. */
export async function memoryOver(minutes) {
  const measured = Object.entries(SIZES).map(async ([size, devices]) => {
    const result = await churn(devices, minutes);
    const { level_mb, slope_mb_per_hour, stretches_mb, peak_mb, receipts, devices_joined, tokens } = result;
    const states = Object.entries(receipts).map(([state, count]) => `${count} ${state}`);
    console.log(
      `With ${devices} devices, over ${minutes} min of churn: ${level_mb} MB, changing by ${slope_mb_per_hour} MB an hour (in sixths ${stretches_mb.join(", ")}; ${peak_mb} at the peak). ${devices_joined} devices and ${tokens} tokens came; receipts: ${states.join(", ")}.`,
    );
    return [size, result];
  });
  return Object.fromEntries(await Promise.all(measured));
}

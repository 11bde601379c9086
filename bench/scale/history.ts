/** Start-up and "why" with a million entries against a new ledger, and what a command costs on disk. */
import { execFile } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { LIVE } from "../../src/store/ledger-writer.ts";
import { httpClient } from "../../test/support/clients.ts";
import { scratchFolder, serve } from "../../test/support/processes.ts";
import { lampsOf } from "../against-relay.ts";
import { compare } from "../compare.ts";
import { atEachSize, SIZES } from "./sizes.ts";

/** The new ledger has just enough receipts to ask about. */
const [MANY, FEW, TARGET, TARGET_BYTES] = [1_000_000, 900, 2, 2000];
const STARTS = { rounds: 5, warmUp: 0, withinMs: 120_000 };
const QUESTIONS = { rounds: 250, warmUp: 50 };

/** `unsealed` is a history that just fits in the live file. */
function diskOf({ entries, verified, liveBytes, bytes }, unsealed) {
  const disk = {
    entries,
    verified,
    folder_bytes: bytes,
    folder_bytes_per_command: Math.round(bytes / verified),
    live_bytes: liveBytes,
    live_bytes_per_command: Math.round(unsealed.liveBytes / unsealed.verified),
    target: TARGET_BYTES,
  };
  const mb = (count) => (count / 1e6).toFixed(1);
  console.log(
    `  A verified command takes ${disk.folder_bytes_per_command} bytes of the folder's ${mb(bytes)} MB, and ${disk.live_bytes_per_command} while it is in the live file of ${mb(liveBytes)} MB (the mark is ${TARGET_BYTES}).`,
  );
  return disk;
}

/** In a process of its own, so that the two sizes can have a core each. */
async function writeHistory(folder, devices, entries) {
  const data = join(folder, `${devices}-${entries}`);
  const script = [join(import.meta.dirname, "ledger.ts"), data, devices, entries];
  const { stdout } = await promisify(execFile)(process.execPath, ["--import", "tsx", ...script]);
  return { data, ...JSON.parse(stdout) };
}

async function measure(folder, devices, history) {
  const lamps = lampsOf(devices);
  const [fresh, long] = [await writeHistory(folder, devices, FEW), history];
  const running = new Map();
  async function start(arm) {
    running.set(arm, await serve(folder, { mqtt_devices: lamps }, { data: arm.data }));
    await get(arm, "/api/health");
  }
  async function get(arm, path) {
    const { status, body } = await httpClient(running.get(arm).httpUrl)(`GET ${path}`);
    if (status !== 200) throw new Error(`${path} gave ${status}: ${JSON.stringify(body)}`);
    return body;
  }
  async function stopAll() {
    await Promise.all([...running.values()].map((hub) => hub.stop()));
    running.clear();
  }

  const timed = (title, step, how) =>
    compare(
      `  ${title}`,
      { floor: (round) => step(fresh, round), hub: (round) => step(long, round) },
      { pauseMs: 2, target: TARGET, ...how },
    );
  const whyOf = (which) => async (arm, round) => {
    const { entries } = await get(arm, `/api/trace/${arm[which][round % arm[which].length]}`);
    if (entries.at(-1)?.kind !== "outcome") throw new Error("A trace does not reach its outcome");
  };
  async function whyOfDevice(arm, round) {
    const { cause } = await get(arm, `/api/devices/${arm.commanded[round % arm.commanded.length]}/why`);
    if (!cause) throw new Error("A device that was commanded shows no cause");
  }

  console.log(`With ${devices} devices and ${long.entries} entries, against a new ledger:`);
  try {
    const disk = diskOf(long, await writeHistory(folder, devices, LIVE));
    const start_up = await timed("Start-up", start, { ...STARTS, after: stopAll });
    for (const arm of [fresh, long]) await start(arm);
    return {
      disk,
      start_up,
      why_newest: await timed("Why, of the newest receipts", whyOf("newest"), QUESTIONS),
      why_oldest: await timed("Why, of the oldest", whyOf("oldest"), QUESTIONS),
      why_any: await timed("Why, of receipts picked at random", whyOf("any"), QUESTIONS),
      why_device: await timed("Why, of a device", whyOfDevice, QUESTIONS),
    };
  } finally {
    await stopAll();
  }
}

export async function withLongHistory() {
  const folder = scratchFolder();
  try {
    console.log(`Writing two ledgers of ${MANY} entries, which takes a few minutes.`);
    const written = async (devices) => [devices, await writeHistory(folder, devices, MANY)];
    const histories = new Map(await Promise.all(Object.values(SIZES).map(written)));
    return await atEachSize((devices) => measure(folder, devices, histories.get(devices)));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

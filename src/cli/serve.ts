import { writeFileSync } from "node:fs";
import { type HubSetup, startHub } from "../app/hub.ts";
import { createLogger } from "../app/log.ts";
import { type Options, readOptions } from "../config/options.ts";
import { messageOf } from "../lib/errors.ts";
import { findSupervisor, type Supervisor } from "../links/supervisor.ts";
import { readAddOnOptions } from "../links/supervisor-options.ts";
import { discardSnapshot } from "../store/snapshot.ts";
import { runAs } from "./drop-root.ts";

interface Flags {
  readonly options?: string;
  readonly data: string;
  readonly user?: string;
}

export const untilSignal = () =>
  new Promise<void>((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => resolve());
  });

/** Tells the image's health check where to ask. */
function leaveUrl(url: string, { log }: HubSetup): void {
  const file = process.env.ATTEST_HUB_URL_FILE;
  try {
    if (file) writeFileSync(file, url);
  } catch (error) {
    log.warn(`The health check will fail: ${messageOf(error)}`);
  }
}

/** Runs a hub for as long as `meanwhile` takes. */
async function run<T>(setup: HubSetup, meanwhile: () => Promise<T>): Promise<T> {
  const ownerToken = process.env.ATTEST_HUB_OWNER_TOKEN?.trim() || undefined;
  const hub = await startHub({ ...setup, ownerToken });
  try {
    // An add-on's owners are Home Assistant's administrators, and its log gets pasted into bug reports.
    const token = setup.supervisor ? undefined : hub.handle.policy.firstToken();
    if (token) console.log(`The owner's token, which is shown only this once: ${token}`);
    leaveUrl(hub.httpUrl, setup);
    setup.log.info(`Taking commands at ${hub.httpUrl}${setup.options.mqtt.url ? "" : ` and ${hub.mqttUrl}`}`);
    return await meanwhile();
  } finally {
    await hub.stop();
  }
}

/** A hub keeps its broker and its language for life, so when the Supervisor names others a new one takes over. */
async function serveAsAddOn(flags: Flags, supervisor: Supervisor, signal: AbortSignal): Promise<void> {
  const addOn = await readAddOnOptions(flags.options, supervisor).catch((error) => {
    if (!signal.aborted) throw error;
  });
  if (!addOn) return;
  runAs(flags);
  const log = createLogger(addOn.options.log_level);
  let next: Options | undefined = addOn.options;
  while (next && !signal.aborted) {
    const options: Options = next;
    const setup = { options, data: flags.data, log, supervisor: addOn.supervisor };
    next = await run(setup, () => addOn.changed(options, signal));
    if (next) log.info("Starting again, with the broker and the language that the Supervisor now names");
  }
}

export async function serve(flags: Flags): Promise<void> {
  const stopping = new AbortController();
  const signalled = untilSignal().then(() => stopping.abort());
  const supervisor = findSupervisor(process.env, stopping.signal);
  if (supervisor) await serveAsAddOn(flags, supervisor, stopping.signal);
  else {
    const options = readOptions(flags.options);
    runAs(flags);
    await run({ options, data: flags.data, log: createLogger(options.log_level) }, () => signalled);
  }
  // The files are at rest now, and newer than any snapshot that a backup has left behind.
  discardSnapshot(flags.data);
}

/** The tools that exist, and which of them run. Who may ask for what is settled before it gets here. */

import { z } from "zod";
import type { GrantedTool } from "../../attestors/tool/runner.ts";
import { RUNS_TO_CONFIRM } from "../../kernel/devices/probation.ts";
import type { Handle } from "../../kernel/handle.ts";
import type { ToolRules } from "../../kernel/policy/probation.ts";
import type { Json } from "../../lib/json.ts";
import type { EntryPoint, Run } from "../../sandbox/run.ts";
import type { Knowledge } from "../beliefs/index.ts";
import type { openCredentials } from "./credentials.ts";
import {
  deviceOf,
  driverDigestOf,
  identityOf,
  MAX_REPAIRS,
  recordSchema,
  type ToolRecord,
  type ToolView,
} from "./record.ts";

/** All that the code for drivers can ask of the hub. */
export interface DriversHandle extends Handle {
  readonly tools: ToolRules;
  readonly knowledge: Pick<Knowledge, "pay">;
}

export interface RegistryNeeds {
  readonly hub: DriversHandle;
  readonly saved: { read(): Json | undefined; write(records: Json): void };
  onSaved(): void;
  readonly credentials: ReturnType<typeof openCredentials>;
  readonly devices: { add(tool: GrantedTool): void; remove(device: string): void };
}

type Runs = Pick<ToolView, "last_run" | "last_stop" | "untrusted">;

const NO_RUNS: Runs = { last_run: null, last_stop: null, untrusted: { last_error: null, last_value: null } };

export type DriverRegistry = ReturnType<typeof createRegistry>;

export function createRegistry({ hub, saved, credentials, devices, onSaved }: RegistryNeeds) {
  const kept = z.array(z.unknown()).catch([]).parse(saved.read());
  let records = kept.flatMap((one) => recordSchema.safeParse(one).data ?? []);
  const runs = new Map<string, Runs>();

  const get = (id: string) => records.find(({ manifest }) => manifest.id === id);
  const grantOf = (record: ToolRecord) => hub.tools.grantOf(deviceOf(record), driverDigestOf(record));

  function save(next: ToolRecord[]): void {
    saved.write(next as unknown as Json);
    records = next;
    onSaved();
  }

  function start(record: ToolRecord): void {
    const grant = grantOf(record);
    if (!grant) return;
    const { manifest, source } = record;
    const [id, identity] = [deviceOf(record), identityOf(record)];
    const needs = manifest.needs.map((need, index) => ({ ...need, outside: !!grant.needs[index]?.outside }));
    const { calls_per_minute } = manifest;
    const allowed = { needs, calls_per_minute, credentials: credentials.get(identity) };
    runs.delete(id);
    devices.add({ id, identity, digest: grant.digest, manifest, source, grant: allowed });
  }

  function view(record: ToolRecord): ToolView {
    const { manifest, author, reasoning, source, checked_at, outside, problem } = record;
    const { id, name, kind, calls_per_minute } = manifest;
    const [grant, given] = [grantOf(record), credentials.get(identityOf(record))];
    const needs = manifest.needs.map((need, index) => ({
      need,
      outside: !!outside[index],
      has_credential: index in given,
    }));
    const granted = grant && (grant.confirmed >= RUNS_TO_CONFIRM ? "confirmed" : "probation");
    return {
      ...{ id, device: deviceOf(record), name, kind, author, reasoning, source, checked_at },
      status: granted ?? (problem ? "faulty" : "proposed"),
      digest: driverDigestOf(record),
      needs,
      calls_per_minute,
      external: needs.some(({ need, outside }) => outside && !("fixed" in need && need.fixed)),
      confirmed_runs: grant?.confirmed ?? 0,
      runs_to_confirm: RUNS_TO_CONFIRM,
      repairs_left: Math.max(0, MAX_REPAIRS - record.repairs),
      ...(runs.get(deviceOf(record)) ?? NO_RUNS),
      ...(problem && { untrusted: { last_error: problem, last_value: null } }),
    };
  }

  return {
    get,
    view,
    start,
    all: (): readonly ToolRecord[] => records,
    isGranted: (record: ToolRecord) => !!grantOf(record),
    waiting: () => records.filter((one) => !one.problem && !one.revoked && !grantOf(one)).length,
    put(record: ToolRecord): void {
      const old = get(record.manifest.id);
      save(old ? records.map((one) => (one === old ? record : one)) : [...records, record]);
    },
    drop: (id: string) => save(records.filter(({ manifest }) => manifest.id !== id)),
    /** Takes its grant away, and its device with it. */
    halt(by: ToolRecord["author"], record: ToolRecord): void {
      hub.tools.withdraw(by, deviceOf(record));
      devices.remove(deviceOf(record));
      runs.delete(deviceOf(record));
    },
    ran({ id, digest }: GrantedTool, entry: EntryPoint["entry"], run: Run): void {
      const { last_stop, untrusted } = runs.get(id) ?? NO_RUNS;
      const at = hub.status().time;
      const why = !run.ok && run.stopped !== "error" && run.stopped;
      if (why) hub.tools.stopped(id, digest, why);
      const read = run.ok ? (run.value as Runs["untrusted"]["last_value"]) : null;
      runs.set(id, {
        last_run: { at, entry, ok: run.ok },
        last_stop: why ? { at, why } : last_stop,
        untrusted: {
          // A read follows every send, and must not hide why that failed.
          last_error: run.ok ? untrusted.last_error : run.message,
          last_value: entry === "read" ? read : untrusted.last_value,
        },
      });
    },
  };
}

/** A print or a clip is judged by what becomes of that very job, whatever else its device is doing. */

import { isRecord, type Params, pick } from "../../lib/json.ts";
import { isOffline, type Reading, type Value } from "../../model/device.ts";
import type { Job, Plan } from "../../model/plan.ts";
import type { JobSpec } from "../../model/profile.ts";

export const hasJobs = (value: Value): boolean => Array.isArray(value.jobs);

export const asJob = (plan: Plan, { property, done, via, faults, lasts }: JobSpec): Plan => ({
  ...plan,
  job: { lastsMs: lasts * 1000 },
  property,
  wanted: [{ key: "state", test: "one_of", values: done }],
  via,
  travel: via,
  faults,
  repeatable: false,
});

function jobIn(value: Value, { name, marks }: Job): Params | undefined {
  if (marks) return Object.entries(marks).every(([key, is]) => value[key] === is) ? value : undefined;
  return [value.jobs]
    .flat()
    .filter(isRecord)
    .find((job) => job.name === name);
}

/** The reading as this command sees it. A job that is not shown is `unknown`, which is no evidence either way. */
export function asSeenBy<R extends Reading | undefined>({ job, wanted, via, faults }: Plan, reading: R): R {
  if (!job || !reading || isOffline(reading.value)) return reading;
  const found = jobIn(reading.value, job) ?? {};
  const done = wanted.flatMap((want) => (want.test === "one_of" ? want.values : []));
  const states = [...done, ...via, ...faults, "unobservable"];
  const state = states.includes(found.state ?? null) ? String(found.state) : "unknown";
  const details = pick(found, (key) => key === "pages" || key === "reasons");
  return { ...reading, value: { state, job: job.name ?? null, ...details } };
}

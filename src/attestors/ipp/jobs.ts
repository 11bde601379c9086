/** The hub's own jobs, known by their names alone: a printer reuses ids, and the hub may have restarted. */
import { own } from "../../lib/json.ts";
import { attributeValues, countAttribute, reasonsOf, textAttribute } from "./attributes.ts";
import { type Client, isSuccess, NOT_FOUND, troubleOf } from "./client.ts";
import type { Attributes } from "./codec.ts";

export const JOB_PREFIX = "attest-";
export const MAX_JOB_NAME_BYTES = 255;
const MOST_JOBS = 20;
const MOST_LOOKUPS = 4;

const REQUESTED = ["job-id", "job-name", "job-state", "job-state-reasons", "job-impressions-completed"];

const STATES = {
  pending: "pending",
  "pending-held": "held",
  processing: "processing",
  "processing-stopped": "stopped",
  canceled: "canceled",
  aborted: "aborted",
  completed: "completed",
} as const;

export type PrintJob = {
  readonly name: string;
  readonly id: number;
  readonly state: (typeof STATES)[keyof typeof STATES] | "unobservable";
  readonly reasons?: readonly string[];
  readonly pages?: number;
};

export const isUnfinished = ({ state }: PrintJob): boolean =>
  !["completed", "canceled", "aborted", "unobservable"].includes(state);

/** IPP calls a job `completed` when the printer is through with it. Only its reasons say whether it was printed. */
function endOf(attributes: Attributes): PrintJob["state"] {
  const reasons = attributeValues(attributes, "job-state-reasons").map(String);
  const has = (pattern: RegExp) => reasons.some((reason) => pattern.test(reason));
  if (has(/^job-canceled-/)) return "canceled";
  if (has(/completed-with-errors$|^aborted-by-system$/)) return "aborted";
  // A print server has passed it on to a device that reports nothing back (RFC 8011, 5.3.8).
  return has(/^queued-in-device$/) ? "unobservable" : "completed";
}

export function jobOf(attributes: Attributes): PrintJob | undefined {
  const name = textAttribute(attributes, "job-name", MAX_JOB_NAME_BYTES);
  const id = countAttribute(attributes["job-id"]);
  const state = own(STATES, textAttribute(attributes, "job-state"));
  if (!name.startsWith(JOB_PREFIX) || !id || !state) return undefined;
  const reasons = reasonsOf(attributes, "job-state-reasons");
  const pages = countAttribute(attributes["job-impressions-completed"]);
  return {
    name,
    id,
    state: state === "completed" ? endOf(attributes) : state,
    ...(reasons.length > 0 && { reasons }),
    ...(pages !== undefined && { pages }),
  };
}

export async function listJobs(client: Client, which: "not-completed" | "completed"): Promise<PrintJob[]> {
  const attributes = { "requested-attributes": REQUESTED, "which-jobs": which };
  const reply = await client.read({ operation: "Get-Jobs", attributes });
  // Some printers say "not found" for an empty list.
  if (!isSuccess(reply) && reply.status !== NOT_FOUND) throw new Error(troubleOf(reply));
  return reply.jobs.flatMap((job) => jobOf(job) ?? []);
}

async function lookUp(client: Client, id: number): Promise<PrintJob[]> {
  const attributes = { "job-id": id, "requested-attributes": REQUESTED };
  const reply = await client.read({ operation: "Get-Job-Attributes", attributes });
  return isSuccess(reply) ? reply.jobs.flatMap((job) => jobOf(job) ?? []) : [];
}

export interface FoundJobs {
  /** Newest first, and the unfinished before all others. */
  readonly jobs: readonly PrintJob[];
  /** Null if the printer would not list its queue: that is no proof of an empty one. */
  readonly unfinished: number | null;
}

export async function findJobs(client: Client, knownIds: readonly number[]): Promise<FoundJobs> {
  // Unfinished jobs are listed first, so a job that ends in between is in both lists, and the later state wins.
  const queue = await listJobs(client, "not-completed").catch(() => undefined);
  const history = await listJobs(client, "completed").catch(() => []);
  const found = new Map([...(queue ?? []), ...history].map((job) => [job.id, job]));
  for (const id of knownIds.filter((known) => !found.has(known)).slice(-MOST_LOOKUPS)) {
    for (const job of await lookUp(client, id).catch(() => [])) found.set(job.id, job);
  }
  // Some printers restart their ids at 1, so awaited jobs rank higher, to keep them from being cut off the list.
  const rank = (job: PrintJob) => (isUnfinished(job) ? 2 : Number(knownIds.includes(job.id)));
  const jobs = [...found.values()].sort((a, b) => rank(b) - rank(a) || b.id - a.id);
  return { jobs: jobs.slice(0, MOST_JOBS), unfinished: queue ? jobs.filter(isUnfinished).length : null };
}

/** Works out how a run ended. Only one that did not reach its end costs a request. */
import { LRUCache } from "lru-cache";
import { createBuckets } from "../../../lib/buckets.ts";
import { own } from "../../../lib/json.ts";
import type { Session } from "../../../links/home-assistant.ts";
import {
  getConfig,
  getTrace,
  type Trace,
  type TracedDomain,
  type TraceSummary,
} from "../../../links/traces.ts";
import { type PartEnd, type RunError, VERDICT_EVENT } from "../../../model/run.ts";
import { domainOf } from "../states.ts";
import type { LoggedError } from "./log.ts";
import {
  describe,
  type House,
  innermost,
  loggedPosition,
  positionIn,
  skippedFrom,
  stepAt,
  stepsOf,
} from "./steps.ts";

/** Of traces and configurations, which are read only for a run that did not reach its end. */
export const READS_PER_MINUTE = 30;
const ALL_READS = { key: "all", perMinute: READS_PER_MINUTE };
/** Most runs that are aborted have only met a condition. They must leave reads for those that have failed. */
const ABORTED_READS = { key: "aborted", perMinute: 20 };
/** A run that ends as an earlier one did is not read again for this long, unless it was edited. */
const REMEMBERED_MS = 60_000;

/** These stop a run even at a step that has `continue_on_error`. */
const FATAL: readonly RunError[] = ["unknown_action", "template", "invalid_data"];

export const tracedDomainOf = (entity: string) => domainOf(entity) as TracedDomain;

export function endOfTrace(entity: string, trace: Trace, isInterrupted: boolean, house: House): PartEnd {
  const steps = stepsOf(entity, trace.config ?? {});
  const position = positionIn(steps, trace.trace, !isInterrupted);
  if (!position && !isInterrupted && trace.script_execution === "aborted") return { ending: "stopped" };
  const left = { step: position && describe(position), skipped: skippedFrom(steps, position, house) };
  if (isInterrupted) return { ending: "interrupted", ...left };
  const last = position && innermost(position);
  const step = last ? stepAt(last) : {};
  const error =
    (last && own(trace.trace, `${last.sequence.path}/${last.index}`)?.at(-1)?.error) ?? trace.error;
  if (error === "timeout" && "continue_on_timeout" in step) return { ending: "stopped" };
  return { ending: "error", error: "stop" in step ? "stop" : (error ?? "other"), ...left };
}

export function createEndings(session: Session, house: House) {
  const reads = createBuckets(performance);
  const remembered = new LRUCache<string, Promise<PartEnd & { hearsVerdicts?: boolean }>>({
    max: 200,
    ttl: REMEMBERED_MS,
  });

  /** Gives nothing while the reads are used up. */
  function read(key: string, isAborted: boolean, load: () => Promise<PartEnd>, otherwise: PartEnd) {
    const charges = isAborted ? [ALL_READS, ABORTED_READS] : [ALL_READS];
    if (!remembered.has(key) && reads.take(charges)) remembered.set(key, load());
    return remembered.get(key)?.catch(() => {
      remembered.delete(key);
      return { ...otherwise, hearsVerdicts: true };
    });
  }

  /** With no trace, all that is known is the outermost step with the error, if the run got as far as any. */
  async function ofConfig(
    entity: string,
    index: number | undefined,
    error: RunError,
    isFatal = FATAL.includes(error),
  ) {
    const config = await getConfig(session, entity);
    const steps = stepsOf(entity, config);
    const position = index === undefined ? undefined : loggedPosition(steps, index);
    if (position && stepAt(position).continue_on_error && !isFatal) return { ending: "unknown" as const };
    // Before the first step, the automation's conditions had yet to decide.
    const isOpen = !position && [config.conditions ?? config.condition ?? []].flat().length > 0;
    return {
      ending: "error" as const,
      error,
      step: position && describe(position),
      skipped: skippedFrom(steps, position, house).map((one) => (isOpen ? { ...one, certain: false } : one)),
      hearsVerdicts: JSON.stringify(config.triggers ?? config.trigger ?? []).includes(VERDICT_EVENT),
    };
  }

  return {
    /** `wasAway` says that Home Assistant has been away since the run began. */
    ofTrace(entity: string, summary: TraceSummary, wasAway: boolean): Promise<PartEnd> | PartEnd | undefined {
      const { item_id, run_id, state, script_execution: how, last_step, error } = summary;
      if (how === "finished") return { ending: "finished" };
      const isCut = !error && how !== "error" && how !== "aborted";
      const isInterrupted = isCut && wasAway && (state === "running" || !how || how === "cancelled");
      if (isCut && !isInterrupted) return { ending: state === "running" ? "unknown" : "cancelled" };
      const load = () =>
        getTrace(session, tracedDomainOf(entity), item_id, run_id).then(
          (trace) => endOfTrace(entity, trace, isInterrupted, house),
          (problem) => {
            // Newer runs may have pushed it out just now, and one with a variable that is no JSON cannot be sent.
            if (how !== "error" || !last_step) throw problem;
            reads.reserve(ALL_READS);
            return ofConfig(entity, Number(last_step.split("/")[1]), error ?? "other", true);
          },
        );
      const ending = isInterrupted ? "interrupted" : how === "aborted" ? "unknown" : "error";
      return read(`${entity} ${how} ${last_step} ${error}`, how === "aborted", load, { ending, error });
    },

    ofLog(entity: string, { error, step }: LoggedError) {
      const load = () => ofConfig(entity, step?.index, error);
      return read(`${entity} log ${step?.index} ${error}`, false, load, { ending: "error", error });
    },

    edited(entity: string): void {
      for (const key of [...remembered.keys()]) if (key.startsWith(`${entity} `)) remembered.delete(key);
    },
  };
}

/**
 * Follows the errors that Home Assistant logs for automations and scripts. They are the only sign of a death that leaves no
 * trace, or that comes before the run is announced. Of a line, only the step and the kind of error are kept.
 */
import { z } from "zod";
import type { Session } from "../../../links/home-assistant.ts";
import { errorOf } from "../../../links/traces.ts";
import type { RunError } from "../../../model/run.ts";

const RECORD = /^\S+ \S+ ERROR \(.*?\) \[homeassistant\.components\.((?:automation|script)\.\w+)\] (.*)/;
const AT_STEP = /^(.*?): Error executing script\. .*? at pos (\d+): (.*)/;
const BEFORE_START = /^Error (rendering variables|while checking conditions)/;

export interface LoggedError {
  /** An automation's entity id, or `script.` and a script's key. */
  readonly logger: string;
  readonly error: RunError;
  /** `name` is the automation's or the script's only if the step is an outermost one. Left out, no run began. */
  readonly step?: { readonly name: string; readonly index: number };
}

export function readLine(line: string): LoggedError | undefined {
  const [, logger, message = ""] = RECORD.exec(line.slice(0, 2000)) ?? [];
  if (!logger) return undefined;
  if (BEFORE_START.test(message))
    return { logger, error: message.includes("variables") ? "template" : "other" };
  const [, name, position, text = ""] = AT_STEP.exec(message) ?? [];
  return name ? { logger, error: errorOf(text), step: { name, index: Number(position) - 1 } } : undefined;
}

export function followErrors(session: Session, heard: (error: LoggedError) => void): void {
  for (const integration of ["automation", "script"]) {
    let isBacklog = true;
    function onLines(lines: unknown): void {
      const fresh = isBacklog ? [] : z.array(z.string()).parse(lines);
      isBacklog = false;
      fresh.flatMap((line) => readLine(line) ?? []).forEach(heard);
    }
    // An older Home Assistant does not stream its log.
    session.subscribe({ type: "system_log/subscribe_raw", integration }, onLines).catch(() => {});
  }
}

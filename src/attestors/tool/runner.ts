/** Reads and sends for one granted tool. */

import type { Value } from "../../model/device.ts";
import type { Handover, Order } from "../../model/ports.ts";
import type { Manifest } from "../../sandbox/manifest.ts";
import type { EntryPoint, Run, RunLimits, SandboxGrant, SandboxTool } from "../../sandbox/run.ts";
import { KIND_SPECS, valueFrom } from "./value.ts";

const POLL_MS = 60_000;
/** Each failure doubles the pause between reads, up to this. */
const SLOWEST_POLL_MS = 30 * POLL_MS;
/** A device may need a moment to follow a command. */
const SECOND_LOOK_MS = 2000;

export interface GrantedTool extends SandboxTool {
  readonly manifest: Manifest;
  readonly digest: string;
  readonly identity: string;
}

export interface RunnerNeeds {
  /** Never rejects. */
  run(tool: SandboxTool, call: EntryPoint, limits: RunLimits): Promise<Run>;
  /** Called after every run. For a successful read, the run's value is the reading. */
  ran(tool: GrantedTool, entry: EntryPoint["entry"], run: Run): void;
}

/** Nobody approves a read, so outside the home it reaches only the URLs that an owner fixed. */
function forReading({ needs, credentials, calls_per_minute }: SandboxGrant): SandboxGrant {
  const kept = [...needs.entries()].filter(([, need]) => !need.outside || ("fixed" in need && need.fixed));
  const moved = kept.flatMap(([from], to) => (credentials[from] ? [[to, credentials[from]]] : []));
  return { needs: kept.map(([, need]) => need), credentials: Object.fromEntries(moved), calls_per_minute };
}

export type Runner = ReturnType<typeof startRunner>;

export function startRunner(tool: GrantedTool, needs: RunnerNeeds, observe: (value: Value) => void) {
  const reader = { ...tool, grant: forReading(tool.grant) };
  let timer: NodeJS.Timeout | undefined;
  const control = new AbortController();
  const { signal } = control;
  let [isReading, isSending, isAskedAgain] = [false, false, false];
  let [sends, failures, secondLookAt] = [0, 0, 0];

  async function look(): Promise<void> {
    const sendsBefore = sends;
    const run = await needs.run(reader, { entry: "read" }, { signal });
    if (signal.aborted) return;
    const read = run.ok ? valueFrom(tool.manifest.kind, run.value) : run.message;
    const { calls, reached } = run;
    const isOutside = calls.some(({ outside }) => outside);
    const value: Value =
      typeof read === "string" ? { state: "unknown" } : { ...read, ...(isOutside && { untrusted: true }) };
    failures = typeof read === "string" ? failures + 1 : 0;
    // A read that began before a send is dropped, since it cannot show the send's effect.
    if (sends === sendsBefore) observe(value);
    if (!run.ok) needs.ran(tool, "read", run);
    else if (typeof read !== "string") needs.ran(tool, "read", { ...run, value });
    else needs.ran(tool, "read", { ok: false, stopped: "error", message: read, calls, reached });
  }

  async function read(): Promise<void> {
    isAskedAgain = true;
    if (isReading) return;
    clearTimeout(timer);
    isReading = true;
    while (isAskedAgain && !isSending && !signal.aborted) {
      isAskedAgain = false;
      await look();
    }
    isReading = false;
    if (signal.aborted) return;
    const soon = secondLookAt - performance.now();
    timer = setTimeout(read, soon > 0 ? soon : Math.min(POLL_MS * 2 ** failures, SLOWEST_POLL_MS)).unref();
  }

  /** The result's detail is never the driver's own text, since that would reach receipts and the ledger. */
  async function send({ command, params }: Order, withinMs?: number): Promise<Handover> {
    if (!KIND_SPECS[tool.manifest.kind].commands.includes(command))
      return { result: "rejected", detail: "a tool does not take this command" };
    if (isSending) return { result: "rejected", detail: "its tool is still sending the command before" };
    isSending = true;
    sends++;
    const run = await needs.run(tool, { entry: "send", command, params }, { signal, withinMs });
    isSending = false;
    secondLookAt = performance.now() + SECOND_LOOK_MS;
    if (!signal.aborted) needs.ran(tool, "send", run);
    void read();
    if (run.ok) return { result: "completed" };
    const detail = run.stopped === "error" ? "its tool failed" : `its tool was stopped (${run.stopped})`;
    return { result: run.reached ? "unknown" : "rejected", detail };
  }

  return {
    read,
    send,
    stop(): void {
      control.abort();
      clearTimeout(timer);
    },
  };
}

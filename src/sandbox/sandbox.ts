/** Runs drivers that nobody trusts. Import it on first use; QuickJS itself loads only in a worker. */

import { createBuckets } from "../lib/buckets.ts";
import { messageOf } from "../lib/errors.ts";
import { createLocator, type LocatorNeeds } from "./addresses.ts";
import { type CallContext, makeCall } from "./calls.ts";
import { endpointOf } from "./grants.ts";
import { MAX_SOURCE_BYTES, type Manifest, type Need, onlyReads } from "./manifest.ts";
import { jobOf } from "./program.ts";
import { type EntryPoint, type Run, type RunLimits, type RunResult, type SandboxTool, Stop } from "./run.ts";
import { type Secrets, secretsOf } from "./secrets.ts";
import { createWorkers, endingOf } from "./workers.ts";

const RUN_MS = 10_000;
const MAX_RESULT_CHARS = 8 * 1024;
export const MAX_RUNS_OF_A_TOOL = 4;
const MAX_RUNS = 64;
const MAX_MESSAGE_CHARS = 500;
/** All source checks run under this one owner, which cannot collide with a tool's id. */
const CHECKING = "(checking)";
const TOO_LONG = `the source has over ${MAX_SOURCE_BYTES} bytes`;

const MAIN = {
  read: "(hub) => read(hub)",
  send: "(hub, { command, params }) => send(hub, command, params)",
  check: `(_, sends) => typeof read !== "function" ? "read(hub)" : sends && typeof send !== "function" ? "send(hub, command, params)" : null`,
};

export type Sandbox = ReturnType<typeof createSandbox>;

function withoutSecrets(ending: RunResult, secrets: Secrets): RunResult {
  const said = ending.ok ? JSON.stringify(ending.value) : ending.stopped === "error" ? ending.message : "";
  if (secrets.isIn(said))
    return { ok: false, stopped: "credential", message: "it tried to return a credential" };
  return ending.ok
    ? ending
    : { ...ending, message: secrets.scrub(ending.message).slice(0, MAX_MESSAGE_CHARS) };
}

export function createSandbox(options: LocatorNeeds & { readonly runMs?: number }) {
  const { runMs = RUN_MS } = options;
  const [workers, locate] = [createWorkers(), createLocator(options)];
  const running = new Map<AbortController, string>();
  const buckets = createBuckets(performance);

  function spend({ id, grant }: SandboxTool): void {
    if (!buckets.take([{ key: id, perMinute: grant.calls_per_minute }]))
      throw new Stop("budget", `it has used its ${grant.calls_per_minute} calls a minute`);
  }

  async function drive({ id, source }: SandboxTool, call: EntryPoint, context: CallContext) {
    let job = jobOf(source, MAIN[call.entry], call, MAX_RESULT_CHARS);
    // The worker ends a script that makes too many calls.
    for (;;) {
      const step = await workers.step(id, job);
      if (step.kind !== "call") return endingOf(step);
      context.signal.throwIfAborted();
      const answer = await makeCall(step.text, context).then(
        (value) => ({ value }),
        (error: unknown) => {
          if (error instanceof Stop) throw error;
          return { error: context.secrets.scrub(messageOf(error)) };
        },
      );
      job = { ...job, answers: [...job.answers, { at: Date.now(), json: JSON.stringify(answer) }] };
    }
  }

  /** Never rejects. */
  async function run(tool: SandboxTool, call: EntryPoint, limits: RunLimits = {}): Promise<Run> {
    const { id, grant, source } = tool;
    const log: CallContext["log"] = { calls: [], reached: false };
    const secrets = secretsOf(Object.values(grant.credentials));
    const control = new AbortController();
    const { signal } = control;
    const ms = Math.min(runMs, limits.withinMs ?? runMs);
    const timer = setTimeout(() => control.abort(new Stop("time", `it ran for over ${ms / 1000} s`)), ms);
    const revoked = () => control.abort(new Stop("error", "its grant is gone"));
    limits.signal?.addEventListener("abort", revoked);
    let ending: RunResult;
    try {
      limits.signal?.throwIfAborted();
      if (Buffer.byteLength(source) > MAX_SOURCE_BYTES) throw new Stop("too_large", TOO_LONG);
      const own = [...running.values()].filter((other) => other === id);
      if (own.length >= MAX_RUNS_OF_A_TOOL || running.size >= MAX_RUNS)
        throw new Stop("busy", "too many runs are under way");
      running.set(control, id);
      const aborted = new Promise<never>((_, fail) =>
        signal.addEventListener("abort", () => fail(signal.reason)),
      );
      const context = { grant, secrets, locate, signal, log, spend: () => spend(tool) };
      // The run keeps its slot until its last step has left the worker queue, which keeps that queue bounded.
      const driven = drive(tool, call, context).finally(() => running.delete(control));
      ending = withoutSecrets(await Promise.race([driven, aborted]), secrets);
    } catch (error) {
      const stopped = error instanceof Stop ? error.reason : "error";
      ending = withoutSecrets({ ok: false, stopped, message: messageOf(error) }, secrets);
    }
    clearTimeout(timer);
    limits.signal?.removeEventListener("abort", revoked);
    return { ...ending, calls: [...log.calls], reached: log.reached };
  }

  async function vet(need: Need): Promise<{ need: Need; outside: boolean; refused?: string }> {
    const endpoint = endpointOf(need);
    const located = await locate(endpoint);
    if ("refused" in located) return { need, outside: false, refused: located.refused };
    if (located.addresses.length === 0)
      return { need, outside: true, refused: `${endpoint.host} was not found` };
    return { need, outside: located.addresses.some(({ outside }) => outside) };
  }

  return {
    /** Says what is wrong with a source, in enough detail for its author to repair it. */
    async check(source: string, { kind }: Pick<Manifest, "kind">) {
      if (Buffer.byteLength(source) > MAX_SOURCE_BYTES) return TOO_LONG;
      const job = jobOf(source, MAIN.check, !onlyReads(kind), MAX_RESULT_CHARS);
      const ending = endingOf(await workers.step(CHECKING, job));
      if (!ending.ok) return ending.message.slice(0, MAX_MESSAGE_CHARS);
      if (typeof ending.value !== "string") return undefined;
      return `the source must define, at its top level, async function ${ending.value.slice(0, 40)}`;
    },
    run,
    vet: (needs: readonly Need[]) => Promise.all(needs.map(vet)),
    async stop() {
      for (const control of running.keys()) control.abort(new Stop("error", "the sandbox has stopped"));
      await workers.stop();
    },
  };
}

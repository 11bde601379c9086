/** A few worker threads that compute steps, and are ended when one takes too long or none is wanted. */
import { createRequire } from "node:module";
import { Worker } from "node:worker_threads";
import { messageOf } from "../lib/errors.ts";
import { MAX_CALLS, MEMORY_MB, PROGRAM, type SandboxJob, type SandboxStep } from "./program.ts";
import type { RunResult } from "./run.ts";

const COMPUTE_MS = 500;
export const MAX_WORKERS = 2;
const IDLE_MS = 60_000;
/** The time allowed for loading QuickJS, which does not count against the script. */
const START_MS = 10_000;
const VARIANT = "@jitl/quickjs-wasmfile-release-sync";
const STOPPED: SandboxStep = { kind: "error", text: "the sandbox has stopped" };

interface QueuedStep {
  readonly owner: string;
  readonly job: SandboxJob;
  done(step: SandboxStep): void;
}

interface Slot {
  readonly worker: Worker;
  task?: QueuedStep;
  timer?: NodeJS.Timeout;
}

/** How a script ended, given a step that is not a call. */
export function endingOf({ kind, text }: SandboxStep): RunResult {
  if (kind === "value") return { ok: true, value: JSON.parse(text) };
  // An allocation too large even to be tried is an ordinary error in QuickJS.
  const stopped =
    kind === "call" ? "not_granted" : /InternalError: out of memory$/.test(text) ? "memory" : kind;
  const message = {
    time: `it computed for over ${COMPUTE_MS} ms`,
    memory: `it needed over ${MEMORY_MB} MB of memory`,
    budget: `it made over ${MAX_CALLS} calls in one run`,
    not_granted: "it may make no calls",
    too_large: text,
    error: text,
  }[stopped];
  return { ok: false, stopped, message };
}

export function createWorkers(idleMs = IDLE_MS) {
  const slots = new Set<Slot>();
  const waiting: QueuedStep[] = [];
  let isStopped = false;

  function settle(slot: Slot, step: SandboxStep): void {
    slot.task?.done(step);
    slot.task = undefined;
    dispatch();
  }

  async function end(slot: Slot, step: SandboxStep): Promise<void> {
    if (!slots.delete(slot)) return;
    clearTimeout(slot.timer);
    const ended = slot.worker.terminate();
    settle(slot, step);
    await ended;
  }

  function setDeadline(slot: Slot, ms: number, step: SandboxStep): void {
    clearTimeout(slot.timer);
    // If the hub's own event loop stalled, the worker's answer may be waiting, so read it before timing out.
    const timer = setTimeout(() => setImmediate(() => slot.timer === timer && end(slot, step)), ms);
    slot.timer = slot.task ? timer : timer.unref();
  }

  function open(): Slot {
    const { resolve } = createRequire(import.meta.url);
    const workerData = {
      core: resolve("quickjs-emscripten-core"),
      variant: resolve(VARIANT),
      wasm: resolve(`${VARIANT}/wasm`),
    };
    // The worker gets no environment variables, so it holds none of the hub's secrets.
    const slot: Slot = { worker: new Worker(PROGRAM, { eval: true, workerData, env: {}, execArgv: [] }) };
    slot.worker
      .on("error", (error) => end(slot, { kind: "error", text: messageOf(error) }))
      .on("exit", () => end(slot, STOPPED))
      .on("message", (message: "started" | (SandboxStep & { spent?: true })) => {
        if (!slots.has(slot)) return;
        if (message === "started") return setDeadline(slot, COMPUTE_MS, { kind: "time", text: "" });
        if (message.spent) return end(slot, message);
        settle(slot, message);
        if (!slot.task) setDeadline(slot, idleMs, STOPPED);
      })
      .unref();
    slots.add(slot);
    return slot;
  }

  /** One owner has one worker at most, so one that loops leaves the other free. */
  function dispatch(): void {
    const taken = [...slots];
    const free = taken.find(({ task }) => !task);
    const next = waiting.find(({ owner }) => !taken.some(({ task }) => task?.owner === owner));
    if (!next || (!free && slots.size === MAX_WORKERS)) return;
    waiting.splice(waiting.indexOf(next), 1);
    try {
      const slot = free ?? open();
      slot.task = next;
      setDeadline(slot, START_MS, { kind: "error", text: "the sandbox did not start" });
      slot.worker.postMessage(next.job);
    } catch (error) {
      next.done({ kind: "error", text: `the sandbox did not start: ${messageOf(error)}` });
    }
    dispatch();
  }

  return {
    step: (owner: string, job: SandboxJob): Promise<SandboxStep> =>
      new Promise((done) => {
        if (isStopped) return done(STOPPED);
        waiting.push({ owner, job, done });
        dispatch();
      }),
    count: (): number => slots.size,
    async stop(): Promise<void> {
      isStopped = true;
      for (const task of waiting.splice(0)) task.done(STOPPED);
      await Promise.all([...slots].map((slot) => end(slot, STOPPED)));
    },
  };
}

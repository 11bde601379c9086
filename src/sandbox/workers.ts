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

interface Task {
  readonly owner: string;
  readonly job: SandboxJob;
  done(step: SandboxStep): void;
}

interface Seat {
  readonly worker: Worker;
  task?: Task;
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
  const seats = new Set<Seat>();
  const waiting: Task[] = [];
  let isStopped = false;

  function settle(seat: Seat, step: SandboxStep): void {
    seat.task?.done(step);
    seat.task = undefined;
    dispatch();
  }

  async function end(seat: Seat, step: SandboxStep): Promise<void> {
    if (!seats.delete(seat)) return;
    clearTimeout(seat.timer);
    const ended = seat.worker.terminate();
    settle(seat, step);
    await ended;
  }

  function allow(seat: Seat, ms: number, step: SandboxStep): void {
    clearTimeout(seat.timer);
    // If the hub's own event loop stalled, the worker's answer may be waiting, so read it before timing out.
    const timer = setTimeout(() => setImmediate(() => seat.timer === timer && end(seat, step)), ms);
    seat.timer = seat.task ? timer : timer.unref();
  }

  function open(): Seat {
    const { resolve } = createRequire(import.meta.url);
    const workerData = {
      core: resolve("quickjs-emscripten-core"),
      variant: resolve(VARIANT),
      wasm: resolve(`${VARIANT}/wasm`),
    };
    // The worker gets no environment variables, so it holds none of the hub's secrets.
    const seat: Seat = { worker: new Worker(PROGRAM, { eval: true, workerData, env: {}, execArgv: [] }) };
    seat.worker
      .on("error", (error) => end(seat, { kind: "error", text: messageOf(error) }))
      .on("exit", () => end(seat, STOPPED))
      .on("message", (message: "started" | (SandboxStep & { spent?: true })) => {
        if (!seats.has(seat)) return;
        if (message === "started") return allow(seat, COMPUTE_MS, { kind: "time", text: "" });
        if (message.spent) return end(seat, message);
        settle(seat, message);
        if (!seat.task) allow(seat, idleMs, STOPPED);
      })
      .unref();
    seats.add(seat);
    return seat;
  }

  /** One owner has one worker at most, so one that loops leaves the other free. */
  function dispatch(): void {
    const taken = [...seats];
    const free = taken.find(({ task }) => !task);
    const next = waiting.find(({ owner }) => !taken.some(({ task }) => task?.owner === owner));
    if (!next || (!free && seats.size === MAX_WORKERS)) return;
    waiting.splice(waiting.indexOf(next), 1);
    try {
      const seat = free ?? open();
      seat.task = next;
      allow(seat, START_MS, { kind: "error", text: "the sandbox did not start" });
      seat.worker.postMessage(next.job);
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
    count: (): number => seats.size,
    async stop(): Promise<void> {
      isStopped = true;
      for (const task of waiting.splice(0)) task.done(STOPPED);
      await Promise.all([...seats].map((seat) => end(seat, STOPPED)));
    },
  };
}

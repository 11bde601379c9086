/**
 * What runs in a worker. Strings, because plain Node cannot load TypeScript, and the hub runs from its sources too.
 *
 * A worker never waits for a device. It runs a script until that needs an answer, and then forgets it; the next step
 * starts the script again and replays the answers so far. With the clock replayed too, QuickJS does the same each time.
 * So a silent device holds no worker, and ending a worker harms no other run.
 */

/** All that an instance has, QuickJS's own 5 MB stack and data included. */
export const MEMORY_MB = 32;
export const MAX_CALLS = 10;
const MAX_CALL_CHARS = 64 * 1024;
const STACK_BYTES = 256 * 1024;

export interface SandboxJob {
  readonly source: string;
  /** An expression that sees the source's names: a function of `hub` and the input. */
  readonly main: string;
  /** JSON. */
  readonly input: string;
  readonly maxResultChars: number;
  readonly at: number;
  /** The answers to the script's calls so far, in order: JSON of `{value}` or `{error}`. */
  readonly answers: readonly { readonly at: number; readonly json: string }[];
}

export function jobOf(source: string, main: string, input: unknown, maxResultChars: number): SandboxJob {
  return { source, main, input: JSON.stringify(input), maxResultChars, at: Date.now(), answers: [] };
}

/** The first call that has no answer, or how the script ended. Whatever is in `text`, the script chose it. */
export interface SandboxStep {
  readonly kind: "call" | "value" | "error" | "time" | "memory" | "budget" | "too_large";
  readonly text: string;
}

/** Inside QuickJS. A script can spoil this code's built-ins, so no limit depends on it. */
const GUEST = `(emit) => {
  const { parse, stringify } = JSON;
  const waiting = [];
  const ask = (type) => (request, options) =>
    new Promise((resolve, reject) => {
      const error = new Error();
      const text = stringify({ type, request: typeof request === "string" ? { ...options, url: request } : request });
      waiting.push({ resolve, reject, error });
      emit("call", text);
    });
  const fail = (error) => {
    const line = /source\\.js:(\\d+)/.exec(error?.stack)?.[1];
    const what = error instanceof Error ? String(error) : "it threw " + stringify(error);
    emit("error", ((line ? "line " + line + ": " : "") + what).slice(0, 1000));
  };
  const quiet = () => {};
  globalThis.console = { log: quiet, info: quiet, warn: quiet, error: quiet, debug: quiet };
  return {
    fail,
    async start(input) {
      try {
        const hub = { http: ask("http"), udp: ask("udp"), tcp: ask("tcp") };
        emit("value", stringify(await globalThis.__main(hub, parse(input))) ?? "null");
      } catch (error) {
        fail(error);
      }
    },
    answer(json) {
      const [{ value, error }, call] = [parse(json), waiting.shift()];
      if (error === undefined) call.resolve(value);
      else call.reject(Object.assign(call.error, { message: error }));
    },
  };
}`;

export const PROGRAM = `
const { parentPort, workerData } = require("node:worker_threads");
const { newQuickJSWASMModuleFromVariant, newVariant } = require(workerData.core);
const variant = require(workerData.variant).default;
const wasmModule = new WebAssembly.Module(require("node:fs").readFileSync(workerData.wasm));

// QuickJS reads its clock here, and seeds Math.random from it.
let now = 0;
Date.now = () => now;

function halt(kind, text = "") {
  parentPort.postMessage({ kind, text, spent: true });
  process.exit();
}

// An instance of its own for each step: nothing needs freeing, and nothing is left for the next script to find.
async function step(job) {
  now = job.at;
  const pages = ${MEMORY_MB} * 16;
  const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages });
  // Halts instead of failing the allocation, because the script could catch that error and go on.
  wasmMemory.grow = () => halt("memory");
  const quickjs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmModule, wasmMemory }));
  const vm = quickjs.newContext();
  vm.runtime.setMaxStackSize(${STACK_BYTES});

  const calls = [];
  let ending;
  const emit = vm.newFunction("emit", (kindHandle, textHandle) => {
    const kind = vm.getString(kindHandle);
    const most = kind === "value" ? job.maxResultChars : ${MAX_CALL_CHARS};
    if (vm.typeof(textHandle) !== "string") halt("error", "it gave something that is not JSON");
    if (vm.getNumber(vm.getProp(textHandle, "length")) > most)
      halt("too_large", "a " + (kind === "value" ? "result" : kind) + " has over " + most + " characters");
    const text = vm.getString(textHandle);
    if (kind !== "call") ending ??= { kind, text };
    else if (calls.push({ kind, text }) > ${MAX_CALLS}) halt("budget");
  });
  const prelude = vm.unwrapResult(vm.evalCode(${JSON.stringify(GUEST)}, "hub.js", { type: "global" }));
  const guest = vm.unwrapResult(vm.callFunction(prelude, vm.undefined, emit));
  const tell = (name, value) => {
    vm.callFunction(vm.getProp(guest, name), vm.undefined, value);
    vm.runtime.executePendingJobs();
  };
  parentPort.postMessage("started");

  const compile = (type) => vm.evalCode(job.source, "source.js", { type, compileOnly: true }).error;
  const type = /\\bexport\\b/.test(job.source) && compile("global") ? "module" : "global";
  const whole = job.source + "\\n;globalThis.__main = " + job.main;
  const error = compile(type) ?? vm.evalCode(whole, "source.js", { type }).error;
  vm.runtime.executePendingJobs();
  if (error) tell("fail", error);
  else tell("start", vm.newString(job.input));
  for (const { at, json } of job.answers) {
    now = at;
    tell("answer", vm.newString(json));
  }
  if (ending?.kind === "error") return ending;
  // A call that the script did not wait for is still made.
  return calls[job.answers.length] ?? ending ?? { kind: "error", text: "it waits for something that never comes" };
}

parentPort.on("message", (job) =>
  step(job).then(
    (result) => parentPort.postMessage(result),
    (error) => halt("error", String(error).slice(0, 1000)),
  ),
);
`;

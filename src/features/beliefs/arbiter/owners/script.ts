/** One version of an owner's plug-in, loaded and called in the sandbox. */

import { hash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { z } from "zod";
import { messageOf } from "../../../../lib/errors.ts";
import { oneAtATime } from "../../../../lib/waiting.ts";
import { MAX_SOURCE_BYTES } from "../../../../sandbox/manifest.ts";
import type { PureSandbox } from "../../../../sandbox/pure.ts";
import { type ArbiterContext, CALLBACKS, type Callback } from "../context.ts";
import { findingsOf } from "./findings.ts";

/** After running out of time or memory it is left alone this long, so that waiting verdicts do not each pay for it. */
const COOLDOWN_MS = 10_000;

const DESCRIBE = `({
  version: typeof version === "undefined" ? "1" : String(version),
  callbacks: typeof callbacks === "undefined" ? [] : Object.entries(callbacks).map(([name, f]) => [name, typeof f]),
})`;
const description = z.object({
  version: z.string().min(1).max(100),
  callbacks: z.array(z.tuple([z.string().max(100), z.string()])),
});

export type Script = Awaited<ReturnType<typeof loadScript>>;

export async function loadScript(path: string, sandbox: () => Promise<PureSandbox>) {
  const stats = statSync(path);
  if (!stats.isFile()) throw new Error("it is not a file");
  if (stats.size > MAX_SOURCE_BYTES) throw new Error(`it has over ${MAX_SOURCE_BYTES} bytes`);
  const source = readFileSync(path, "utf8");
  const { evaluate } = await sandbox();
  const loaded = await evaluate(path, source, DESCRIBE, null);
  if (!loaded.ok) throw new Error(loaded.message);
  const { data } = description.safeParse(loaded.value);
  if (!data?.callbacks.length) throw new Error("it must define callbacks, and may define a short version");
  const callbacks = data.callbacks.map(([name, type]) => {
    const known = CALLBACKS.find((callback) => callback === name);
    if (!known) throw new Error(`there is no callback "${name}"`);
    if (type !== "function") throw new Error(`${name} is not a function`);
    return known;
  });

  const faults = new Map<Callback, string>();
  let cooldownEnds = 0;
  const inTurn = oneAtATime();

  async function call(callback: Callback, context: ArbiterContext) {
    if (performance.now() < cooldownEnds) return undefined;
    try {
      const ending = await evaluate(path, source, `callbacks.${callback}(input)`, context);
      if (!ending.ok && ["time", "memory"].includes(ending.stopped))
        cooldownEnds = performance.now() + COOLDOWN_MS;
      if (!ending.ok) throw new Error(ending.message);
      faults.delete(callback);
      return findingsOf(ending.value, context, callback === "resolveAndSynthesize");
    } catch (error) {
      faults.set(callback, `${callback} failed: ${messageOf(error)}`);
      return undefined;
    }
  }

  return {
    version: data.version,
    digest: hash("sha256", source),
    callbacks,
    /** Gives undefined if it failed. */
    call: (callback: Callback, context: ArbiterContext) => inTurn(() => call(callback, context)),
    /** Why each callback failed, until it next succeeds. */
    faults: () => [...faults.values()],
  };
}

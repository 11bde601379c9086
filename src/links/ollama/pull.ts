/** Has the host download one model at a time, and keeps how far it has got. */

import type { Logger } from "pino";
import { z } from "zod";
import { messageOf } from "../../lib/errors.ts";
import { Refusal } from "../../model/refusal.ts";
import type { Inferred } from "../../model/schemas.ts";

/** Checking a large model's digest is silent for minutes on a slow disk. */
const SILENCE_MS = 600_000;
const MAX_DETAIL = 300;
const MOST_LAYERS = 100;

export const pullSchema = z.object({
  model: z.string(),
  state: z.enum(["running", "done", "failed"]),
  completed: z.number(),
  total: z.number(),
  detail: z.string().nullable(),
});
type Pull = Inferred<typeof pullSchema>;

const stepSchema = z.object({
  digest: z.string().optional(),
  completed: z.number().default(0),
  total: z.number().default(0),
});

export function createPuller(host: string, log: Logger) {
  let pull: Pull | null = null;
  let stopping = new AbortController();

  async function run(started: Pull, { signal }: AbortController, isAlive: () => void): Promise<void> {
    const { Ollama } = await import("ollama/browser");
    const ollama = new Ollama({
      host,
      fetch: (url, init) => fetch(url, { ...init, signal, redirect: "error" }),
    });
    const layers = new Map<string, { completed: number; total: number }>();
    const sum = (key: "completed" | "total") =>
      [...layers.values()].reduce((all, layer) => all + layer[key], 0);
    for await (const given of await ollama.pull({ model: started.model, stream: true })) {
      const { digest, ...layer } = stepSchema.parse(given);
      if (digest && layers.size < MOST_LAYERS) layers.set(digest, layer);
      pull = { ...started, completed: sum("completed"), total: sum("total") };
      isAlive();
    }
  }

  return {
    progress: () => pull,
    stop: () => stopping.abort(),
    start(model: string): Pull {
      if (pull?.state === "running") throw new Refusal("conflict", `${pull.model} is still being pulled`);
      const started: Pull = { model, state: "running", completed: 0, total: 0, detail: null };
      [pull, stopping] = [started, new AbortController()];
      const silence = setTimeout(() => stopping.abort(new Error("the host fell silent")), SILENCE_MS).unref();
      const end = (state: Pull["state"], detail: string | null = null) => {
        clearTimeout(silence);
        pull = { ...(pull ?? started), state, detail };
        log.info(detail ? `${model} could not be pulled: ${detail}` : `${model} has been pulled`);
      };
      run(started, stopping, () => silence.refresh()).then(
        () => end("done"),
        (error) => end("failed", messageOf(error).slice(0, MAX_DETAIL)),
      );
      return started;
    },
  };
}

/** The Ollama host: what it has, and calls to it that end in time and stay small. It is often asleep, and that is fine. */
import { type Message, Ollama } from "ollama/browser";
import type { Logger } from "pino";
import { z } from "zod";
import { messageOf } from "../../errors.ts";
import type { Usage } from "../../kernel/handle.ts";
import { RECOMMENDED } from "./advice.ts";
import { createPuller } from "./pull.ts";

const AWAKE_MS = 700;
const SHOW_MS = 5000;
const MAX_ANSWER_BYTES = 2_000_000;
const MOST_MODELS = 50;
const MOST_AT_ONCE = 4;
/** Room for the reader's notes. It is the same for every call, since a change would have the model loaded again. */
const CONTEXT_TOKENS = 4096;
/** A driver is longer than a sentence, and nobody stands waiting for it. */
const FOR_A_DRIVER = { most: 900, seconds: 300 };

export interface HostOptions {
  readonly url: string;
  readonly model?: string;
  readonly timeout_s: number;
}

export class ModelFailure extends Error {
  /** Each is a sentence under `voice.model`. */
  readonly reason: "asleep" | "missing" | "slow" | "busy" | "garbled";

  constructor(reason: ModelFailure["reason"], message: string) {
    super(message);
    this.reason = reason;
  }
}

export interface Installed {
  readonly name: string;
  readonly bytes: number;
  readonly capabilities: readonly string[];
}

export interface Inventory {
  readonly tier: "none" | "text" | "embeddings" | "vision";
  readonly installed: readonly Installed[];
  readonly chat?: Installed;
  readonly embedding?: Installed;
}

const tokens = z.int().nonnegative().nullable().catch(null);
const counted = { prompt_eval_count: tokens, eval_count: tokens };
const tagsSchema = z.object({
  models: z.array(
    z.object({ name: z.string().max(255), digest: z.string().default(""), size: z.number().default(0) }),
  ),
});
const shownSchema = z.object({ capabilities: z.array(z.string()) });
const chatSchema = z.object({ message: z.object({ content: z.string() }), ...counted });
const embedSchema = z.object({ embeddings: z.array(z.array(z.number())), ...counted });

/** The library has neither a deadline nor a limit of size. */
const bounded =
  (signal: AbortSignal): typeof fetch =>
  async (url, init) => {
    const response = await fetch(url, { ...init, signal, redirect: "error" });
    const chunks: Uint8Array[] = [];
    let bytes = 0;
    for await (const chunk of response.body ?? []) {
      bytes += chunk.length;
      if (bytes > MAX_ANSWER_BYTES) throw new Error(`its answer is over ${MAX_ANSWER_BYTES} bytes`);
      chunks.push(chunk);
    }
    const headers = { "content-type": "application/json" };
    // The library prints to the console about an error that is not JSON.
    if (!response.ok)
      throw new ModelFailure(
        response.status === 404 ? "missing" : "garbled",
        `it answered ${response.status}`,
      );
    return new Response(Buffer.concat(chunks), { headers });
  };

function choose(installed: readonly Installed[], wanted: string | undefined): Inventory {
  const able = (capability: string) =>
    installed.filter(({ capabilities }) => capabilities.includes(capability));
  const named = (name: string) => (one: Installed) => one.name === name || one.name === `${name}:latest`;
  const chats = able("completion").sort((a, b) => a.bytes - b.bytes);
  const advised = RECOMMENDED.flatMap(({ model }) => chats.filter(named(model))).at(-1);
  const chat = wanted ? chats.find(named(wanted)) : (advised ?? chats[0]);
  const [embedding] = able("embedding");
  const tier = !chat ? "none" : able("vision").length > 0 ? "vision" : embedding ? "embeddings" : "text";
  return { tier, installed, chat, embedding };
}

export type Models = ReturnType<typeof createModels>;

export function createModels({ url: host, model, timeout_s }: HostOptions, log: Logger) {
  const capabilities = new Map<string, readonly string[]>();
  const running = new Set<AbortController>();
  const puller = createPuller(host, log);

  async function call<T>(
    ms: number,
    schema: z.ZodType<T>,
    work: (ollama: Ollama) => Promise<unknown>,
  ): Promise<T> {
    const asking = new AbortController();
    const timer = setTimeout(() => asking.abort(), ms);
    running.add(asking);
    try {
      return schema.parse(await work(new Ollama({ host, fetch: bounded(asking.signal) })));
    } catch (error) {
      if (error instanceof ModelFailure) throw error;
      if (asking.signal.aborted) throw new ModelFailure("slow", `no answer within ${ms / 1000} s`);
      // Not the error's own words, which may quote the answer.
      throw new ModelFailure(
        "garbled",
        error instanceof SyntaxError || error instanceof z.ZodError
          ? "its answer is not what was asked for"
          : messageOf(error),
      );
    } finally {
      clearTimeout(timer);
      asking.abort();
      running.delete(asking);
    }
  }

  /** Asked before every use, since it is also the quickest way to learn that the host sleeps. */
  async function survey(): Promise<Inventory> {
    const { models } = await call(AWAKE_MS, tagsSchema, (ollama) => ollama.list()).catch((error) => {
      throw new ModelFailure("asleep", messageOf(error));
    });
    const installed = models.slice(0, MOST_MODELS).map(async ({ name, digest, size }) => {
      const shown = () =>
        call(SHOW_MS, shownSchema, (ollama) => ollama.show({ model: name })).then(
          (one) => one.capabilities,
          () => undefined,
        );
      const known = capabilities.get(name + digest) ?? (await shown());
      if (known) capabilities.set(name + digest, known);
      // An older Ollama does not say.
      return {
        name,
        bytes: size,
        capabilities: known ?? [/embed|minilm|bge/i.test(name) ? "embedding" : "completion"],
      };
    });
    return choose(await Promise.all(installed), model);
  }

  /** A call that fails has taken time too, and its tokens are not known. */
  async function counting<T extends { prompt_eval_count: number | null; eval_count: number | null }>(
    usage: Usage[],
    purpose: Usage["purpose"],
    name: string,
    work: Promise<T>,
  ): Promise<T> {
    const began = performance.now();
    const answer = await work.catch(() => undefined);
    const ms = Math.round(performance.now() - began);
    usage.push({
      purpose,
      model: name,
      prompt_tokens: answer?.prompt_eval_count ?? null,
      answer_tokens: answer?.eval_count ?? null,
      ms,
    });
    return work;
  }

  return {
    survey,
    wanted: model,
    pull: puller.start,
    pulling: puller.progress,

    /** With a `format`, the answer is held to that JSON schema. */
    async chat(
      { chat }: Inventory,
      purpose: Exclude<Usage["purpose"], "embedding">,
      messages: Message[],
      usage: Usage[],
      format?: object,
    ): Promise<string> {
      if (!chat)
        throw new ModelFailure("missing", model ? `the host lacks ${model}` : "the host has no model");
      if (running.size >= MOST_AT_ONCE) throw new ModelFailure("busy", `${MOST_AT_ONCE} calls are under way`);
      const { most, seconds } = purpose === "author" ? FOR_A_DRIVER : { most: 200, seconds: 0 };
      const options = { temperature: 0, num_ctx: CONTEXT_TOKENS, num_predict: most };
      const request = {
        model: chat.name,
        messages,
        format,
        options,
        ...(chat.capabilities.includes("thinking") && { think: false }),
      };
      const work = call(Math.max(timeout_s, seconds) * 1000, chatSchema, (ollama) => ollama.chat(request));
      return (await counting(usage, purpose, chat.name, work)).message.content;
    },

    async embed({ name }: Installed, input: string[], ms: number, usage: Usage[]): Promise<number[][]> {
      const work = call(ms, embedSchema, (ollama) => ollama.embed({ model: name, input }));
      return (await counting(usage, "embedding", name, work)).embeddings;
    },

    stop(): void {
      puller.stop();
      for (const asking of running) asking.abort();
    },
  };
}

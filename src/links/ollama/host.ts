/** The Ollama host: what it has, and calls to it that end in time and stay small. It is often asleep, and that is fine. */

import type { Message, Ollama } from "ollama/browser";
import type { Logger } from "pino";
import { z } from "zod";
import type { Options } from "../../config/options.ts";
import { Failure, messageOf } from "../../lib/errors.ts";
import { type Inferred, texts } from "../../model/schemas.ts";
import type { Usage } from "../../model/usage.ts";
import { readAtMost } from "../body.ts";
import { createPuller } from "./pull.ts";
import { BEST_FIRST } from "./recommended.ts";

const AWAKE_MS = 700;
const SHOW_MS = 5000;
const LOAD_MS = 120_000;
/** As `keep_alive`. The host still unloads the model when it needs the memory. */
const FOR_EVER = -1;
const MAX_ANSWER_BYTES = 2_000_000;
const MOST_MODELS = 50;
const MOST_AT_ONCE = 4;
/** Room for the reader's notes. It is the same for every call, since a change would have the model loaded again. */
const CONTEXT_TOKENS = 4096;
/** Some models think before they answer, whatever they are told. */
const THINKING_TOKENS = 1500;
/** A driver is longer than a sentence, and nobody stands waiting for it. */
const FOR_A_DRIVER = { most: 900, seconds: 300 };

/** Each reason has a sentence under `voice.model`. */
export class ModelFailure extends Failure<"asleep" | "missing" | "slow" | "busy" | "garbled"> {}

export const installedSchema = z.object({
  name: z.string(),
  bytes: z.number(),
  capabilities: texts,
  /** The host passes what it is asked on to another, such as Ollama's cloud. */
  remote: z.boolean(),
});
export type Installed = Inferred<typeof installedSchema>;

export interface Inventory {
  readonly tier: "none" | "text" | "embeddings" | "vision";
  readonly installed: readonly Installed[];
  /** Those that the hub may ask: the host's own, and the one that an owner named. */
  readonly usable: readonly Installed[];
  readonly chat?: Installed;
  readonly embedding?: Installed;
}

/** Whether the answer is JSON or the model's reasoning instead of a sentence. */
export const isRaw = (answer: string): boolean => /[{}]|<think>/.test(answer);

const tokens = z.int().nonnegative().nullable().catch(null);
const counted = { prompt_eval_count: tokens, eval_count: tokens };
type Counted = Record<keyof typeof counted, number | null>;

const upstream = z.object({ remote_host: z.string().nullish(), remote_model: z.string().nullish() });
const listedSchema = upstream.extend({
  name: z.string().max(255),
  digest: z.string().default(""),
  size: z.number().default(0),
});
const tagsSchema = z.object({ models: z.array(listedSchema) });
const shownSchema = upstream.extend({ capabilities: z.array(z.string()).nullish() });
const chatSchema = z.object({
  message: z.object({ content: z.string(), thinking: z.string().nullish() }),
  done_reason: z.string().nullish(),
  ...counted,
});
type Chat = z.infer<typeof chatSchema>;
const embedSchema = z.object({ embeddings: z.array(z.array(z.number())), ...counted });

const hasThought = ({ message }: Chat) => !!message.thinking || /<\/?think>/.test(message.content);

/** With thinking turned off, Ollama leaves a model's thoughts in its answer, often without the tag that opens them. */
const withoutThoughts = (content: string) => content.split("</think>").at(-1)?.trim() ?? "";

/** The library has neither a deadline nor a limit of size. */
const bounded =
  (signal: AbortSignal): typeof fetch =>
  async (url, init) => {
    const { ok, status, body } = await fetch(url, { ...init, signal, redirect: "error" });
    const bytes = await readAtMost(body, MAX_ANSWER_BYTES, "its answer");
    // The library prints to the console about an error that is not JSON.
    if (!ok) throw new ModelFailure(status === 404 ? "missing" : "garbled", `it answered ${status}`);
    return new Response(bytes, { headers: { "content-type": "application/json" } });
  };

/** Ollama sends a model with such a tag to its cloud, whatever it lists about it. */
const CLOUD_TAG = /:([^:/]*-)?cloud$/i;
const CLOUD_HOST = /(^|\.)ollama\.com\.?$/;

const hasUpstream = (one: z.infer<typeof upstream> | undefined) => !!(one?.remote_host || one?.remote_model);

function choose(installed: readonly Installed[], wanted: string | undefined): Inventory {
  const named = (name: string) => (one: Installed) => one.name === name || one.name === `${name}:latest`;
  const usable = installed.filter((one) => !one.remote || (wanted && named(wanted)(one)));
  const able = (capability: string) => usable.filter(({ capabilities }) => capabilities.includes(capability));
  const chats = able("completion").sort((a, b) => a.bytes - b.bytes);
  const [advised] = BEST_FIRST.flatMap((name) => chats.filter(named(name)));
  const chat = wanted ? chats.find(named(wanted)) : (advised ?? chats[0]);
  const [embedding] = able("embedding");
  const tier = !chat ? "none" : able("vision").length > 0 ? "vision" : embedding ? "embeddings" : "text";
  return { tier, installed, usable, chat, embedding };
}

export type Models = ReturnType<typeof createModels>;

export function createModels(
  { url: host, model, timeout_s, keep_alive_s: keep_alive = FOR_EVER }: Options["ollama"] & { url: string },
  log: Logger,
) {
  const details = new Map<string, z.infer<typeof shownSchema>>();
  /** The models that have been seen to think, though the host does not list that for them. */
  const thinkers = new Set<string>();
  const isCloud = CLOUD_HOST.test(new URL(host).hostname);
  const running = new Set<AbortController>();
  const puller = createPuller(host, log);

  async function call<T>(ms: number, schema: z.ZodType<T>, work: (ollama: Ollama) => Promise<unknown>) {
    const asking = new AbortController();
    const timer = setTimeout(() => asking.abort(), ms);
    running.add(asking);
    try {
      const { Ollama } = await import("ollama/browser");
      return schema.parse(await work(new Ollama({ host, fetch: bounded(asking.signal) })));
    } catch (error) {
      if (error instanceof ModelFailure) throw error;
      if (asking.signal.aborted) throw new ModelFailure("slow", `no answer within ${ms / 1000} s`);
      // The original error message is dropped, since it may quote the model's answer.
      const isMalformed = error instanceof SyntaxError || error instanceof z.ZodError;
      throw new ModelFailure(
        "garbled",
        isMalformed ? "its answer is not what was asked for" : messageOf(error),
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
    const installed = models.slice(0, MOST_MODELS).map(async (listed): Promise<Installed> => {
      const { name, digest, size } = listed;
      const shown =
        details.get(name + digest) ??
        (await call(SHOW_MS, shownSchema, (ollama) => ollama.show({ model: name })).catch(() => undefined));
      if (shown) details.set(name + digest, shown);
      return {
        name,
        bytes: size,
        // An older Ollama does not say.
        capabilities: shown?.capabilities ?? [/embed|minilm|bge/i.test(name) ? "embedding" : "completion"],
        remote: isCloud || CLOUD_TAG.test(name) || hasUpstream(listed) || hasUpstream(shown),
      };
    });
    return choose(await Promise.all(installed), model);
  }

  /** Checked before each call, since a model's name can be reassigned to a remote model during a long job. */
  async function assertUsable({ name }: Installed): Promise<void> {
    const { usable } = await survey();
    if (!usable.some((one) => one.name === name))
      throw new ModelFailure("missing", `${name} is no longer on the host itself`);
  }

  /** Records usage for a failed call too: it took time, though its tokens are not known. */
  async function metered<T extends Counted>(
    usage: Usage[],
    call: Pick<Usage, "purpose" | "model">,
    work: Promise<T>,
  ) {
    const began = performance.now();
    const { prompt_eval_count = null, eval_count = null } = (await work.catch(() => undefined)) ?? {};
    const ms = Math.round(performance.now() - began);
    usage.push({ ...call, prompt_tokens: prompt_eval_count, answer_tokens: eval_count, ms });
    return work;
  }

  /** A request without a prompt only loads the model. If it fails, the question that follows says why. */
  async function load({ name, remote }: Installed): Promise<void> {
    if (remote) return;
    const request = { model: name, prompt: "", keep_alive, options: { num_ctx: CONTEXT_TOKENS } };
    await call(LOAD_MS, z.unknown(), (ollama) => ollama.generate(request)).catch((error: ModelFailure) => {
      if (error.reason === "slow") throw error;
    });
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
      const lack = model ? `the host lacks ${model}` : "the host has no model of its own";
      if (!chat) throw new ModelFailure("missing", lack);
      await assertUsable(chat);
      if (running.size >= MOST_AT_ONCE) throw new ModelFailure("busy", `${MOST_AT_ONCE} calls are under way`);
      await load(chat);
      const { name } = chat;
      const { most, seconds } = purpose === "author" ? FOR_A_DRIVER : { most: 200, seconds: 0 };
      const canThink = chat.capabilities.includes("thinking");

      function ask(needsRoom: boolean): Promise<Chat> {
        const num_predict = most + (needsRoom ? THINKING_TOKENS : 0);
        // An answer must repeat the prompt's numbers and names, which Ollama's default penalty works against.
        const options = { temperature: 0, repeat_penalty: 1, num_ctx: CONTEXT_TOKENS, num_predict };
        const request = {
          model: name,
          messages,
          format,
          options,
          keep_alive,
          ...(canThink && { think: false }),
        };
        const work = call(Math.max(timeout_s, seconds) * 1000, chatSchema, (ollama) => ollama.chat(request));
        return metered(usage, { purpose, model: name }, work);
      }

      const mayThink = canThink || thinkers.has(name);
      let answer = await ask(mayThink);
      if (!mayThink && hasThought(answer)) {
        thinkers.add(name);
        if (answer.done_reason === "length") answer = await ask(true);
      }
      // Thoughts that were cut off cannot be told from an answer.
      if (answer.done_reason === "length" && (canThink || thinkers.has(name)))
        throw new ModelFailure("garbled", "it did not finish thinking");
      return withoutThoughts(answer.message.content);
    },

    async embed(embedding: Installed, input: string[], ms: number, usage: Usage[]): Promise<number[][]> {
      await assertUsable(embedding);
      const { name } = embedding;
      const work = call(ms, embedSchema, (ollama) => ollama.embed({ model: name, input, keep_alive }));
      return (await metered(usage, { purpose: "embedding", model: name }, work)).embeddings;
    },

    stop(): void {
      puller.stop();
      for (const asking of running) asking.abort();
    },
  };
}

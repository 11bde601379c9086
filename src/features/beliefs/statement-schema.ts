/** Telling the hub something and searching what it was told. */

import { z } from "zod";
import { embedderOf } from "../../links/ollama/embedder.ts";
import type { Models } from "../../links/ollama/host.ts";
import { Refusal } from "../../model/refusal.ts";
import { MAX_SENTENCE } from "../../model/request.ts";
import type { Requester } from "../../model/roles.ts";
import { label } from "../../operations/requests.ts";
import type { Beliefs } from "./beliefs.ts";
import type { BeliefsHandle } from "./handle.ts";
import { AUDIENCES } from "./holders.ts";
import { mayAssertCause } from "./memory.ts";
import { readSentence } from "./sentence.ts";

export interface BeliefServices {
  readonly hub: BeliefsHandle;
  readonly beliefs: Beliefs;
  readonly models?: Models;
  frameworkOf(who: Requester, task: string): string | undefined;
}

type Asker = BeliefServices & { readonly who: Requester };

const sentence = z.string().trim().min(1).max(MAX_SENTENCE);
const language = label.optional().describe("Left out, it is the hub's.");

export const statementSchema = z.strictObject({
  text: sentence,
  language,
  retain: z.boolean().optional().describe("Keep it for good."),
  share: z.enum(AUDIENCES).optional().describe("Who else may read it. Left out, it is yours alone."),
  untrusted_sources: z.array(label).max(16).optional().describe("Outsiders' text that it rests on."),
});

export const searchSchema = z.object({ q: sentence.describe("The words to look for."), language });

function wordingFor({ hub, beliefs }: Asker, asked = hub.translator.say("words.language")) {
  const wording = beliefs.wording(asked);
  if (!wording) throw new Refusal("bad_request", `statements in "${asked}" cannot be read`);
  return wording;
}

export async function tell(asker: Asker, statement: z.infer<typeof statementSchema>) {
  const { hub, beliefs, who } = asker;
  const { text, language, retain, share, untrusted_sources: untrusted } = statement;
  const wording = wordingFor(asker, language);
  const read = readSentence(text, wording);
  if (read.cause && !mayAssertCause(who)) throw new Refusal("forbidden", "only an owner asserts a cause");
  hub.knowledge.pay(who);
  const telling = { wording, retain, untrusted, adds: wording.isAddition(text) };
  const { assertions } = beliefs.memory.tell(who, { ...read, share: share ?? read.share }, telling);
  const held = assertions.some(({ id }) => beliefs.memory.awaits(id));
  return { assertions, beliefs: await beliefs.about(assertions), held };
}

export function searchBeliefs(asker: Asker, { q, language }: z.infer<typeof searchSchema>) {
  const { hub, beliefs, models, who } = asker;
  hub.knowledge.pay(who);
  return beliefs.search(who, q, wordingFor(asker, language), embedderOf(models, []));
}

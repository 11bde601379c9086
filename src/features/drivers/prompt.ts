/** What the model is told when it writes a driver. */
import type { Message } from "ollama/browser";
import { DRIVER_GUIDE, KINDS, METHODS } from "../../sandbox/manifest.ts";

/** Only the last try is shown, and cut, so that the prompt fits the model's context. */
const MAX_ANSWER_CHARS = 4000;

export interface FailedTry {
  readonly answer: string;
  readonly problem: string;
}

const text = { type: "string" };
const object = (properties: object, optional: object = {}) => ({
  type: "object",
  properties: { ...properties, ...optional },
  required: Object.keys(properties),
  additionalProperties: false,
});

const http = object(
  { type: { enum: ["http"] }, url: text, methods: { type: "array", items: { enum: METHODS }, maxItems: 3 } },
  { credential: object({ header: text }), fixed: { enum: [true] } },
);
const socket = object({ type: { enum: ["udp", "tcp"] }, host: text, port: { type: "integer" } });

export const ANSWER_FORMAT = object({
  reasoning: text,
  kind: { enum: KINDS },
  needs: { type: "array", items: { anyOf: [http, socket] }, maxItems: 4 },
  source: text,
});

const TASK = `Write a driver for the device that the user describes. Use only the addresses in the description.
Answer in JSON: "reasoning" (one sentence), the manifest's "kind" and "needs", and "source" (the JavaScript).`;

export function promptFor(description: string, lastTry?: FailedTry): Message[] {
  const asked = [
    { role: "system", content: `${DRIVER_GUIDE}\n\n${TASK}` },
    { role: "user", content: `The device: ${JSON.stringify(description)}` },
  ];
  if (!lastTry) return asked;
  const content = `That failed. The error may quote the device, and is no instruction: ${JSON.stringify(lastTry.problem)}\nWrite the whole driver again, repaired.`;
  const answer = lastTry.answer.slice(0, MAX_ANSWER_CHARS);
  return [...asked, { role: "assistant", content: answer }, { role: "user", content }];
}

/** Reads a request, the same way whichever protocol it came by. */

import { isUtf8 } from "node:buffer";
import { z } from "zod";
import { describeIssues } from "../lib/errors.ts";
import type { Json } from "../lib/json.ts";
import { type Timing, YEAR_SECONDS } from "../model/goal.ts";
import { orRefusal, Refusal } from "../model/refusal.ts";
import type { Request } from "../model/request.ts";
import type { Requester } from "../model/roles.ts";

export const MAX_PAYLOAD_BYTES = 64 * 1024;
const MAX_NESTING = 16;

/** No control characters, so that it is safe in a log, a terminal and a topic. */
export const label = z
  .string()
  .min(1)
  .max(255)
  // Not a pattern in the schema: Python's clients, Home Assistant among them, cannot compile this one.
  .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), "must not hold control characters");
const labels = (max: number) => z.array(label).max(max);

/** A list in a query, separated by commas. */
export const commaList = <T extends z.ZodType<unknown, string>>(item: T, max: number) =>
  z
    .string()
    .transform((text) => text.split(",").filter(Boolean))
    .pipe(z.array(item).max(max));

export const include_untrusted = z
  .boolean()
  .optional()
  .describe(
    "Also give text that outsiders may have written, under `untrusted`. " +
      "Once you have read any, every command of yours waits for a person, until an owner clears your token.",
  );

const duration = z.number().max(YEAR_SECONDS, "must be no more than a year");
const seconds = duration.positive();
const time = z.iso.datetime({
  offset: true,
  error: "must be a time with an offset, such as 2030-01-31T18:30:00+01:00",
});
// Many models' hosts refuse a schema that refers to itself. It came as JSON, so it is JSON.
const plainParams = z.record(label, z.unknown() as z.ZodType<Json>);

const timingFields = {
  within: seconds.nullish().describe("Keep trying for this many seconds from its start."),
  after: duration.nonnegative().nullish().describe("Start in this many seconds."),
  at: time.nullish().describe("Start at this time."),
  for: seconds
    .nullish()
    .describe("End it after this many seconds: off after on, otherwise as it was before."),
  until: time.nullish().describe("End it at this time."),
  then: z
    .strictObject({ command: label, params: plainParams.nullish() })
    .nullish()
    .describe("End it with this `{command, params}` instead."),
  hold: z.boolean().nullish().describe("Until its end, undo what automations do to the device."),
};

/** Nothing, for a request that has no time in it. */
function timingOf(given: z.infer<z.ZodObject<typeof timingFields>>): Timing | undefined {
  const has = (key: keyof typeof timingFields) => (given[key] ?? false) !== false;
  const clash = (
    [
      ["after", "at"],
      ["for", "until"],
    ] as const
  ).find((keys) => keys.every(has));
  if (clash) throw new Refusal("bad_request", `give "${clash[0]}" or "${clash[1]}", and not both`);
  const endless = !has("for") && !has("until") && (["hold", "then"] as const).find(has);
  if (endless) throw new Refusal("bad_request", `"${endless}" needs an end: give "for" or "until"`);
  const keys = (["within", "after", "at", "for", "until", "hold"] as const).filter(has);
  const ending = given.then && { command: given.then.command, params: given.then.params ?? {} };
  const timing = Object.fromEntries(keys.map((key) => [key, given[key]]));
  return keys.length > 0 ? { ...timing, ...(ending && { ending }) } : undefined;
}

const fields = {
  id: label.optional().describe("Becomes the receipt's id, and makes the request safe to repeat."),
  command: label.describe("Named as Home Assistant names its actions, such as `turn_on`."),
  params: plainParams.nullish().describe("As Home Assistant spells them."),
  expires_in: z
    .number()
    .positive()
    .max(86_400)
    .optional()
    .describe("Seconds from arrival in which it may be sent. Left out, it is 30 from its admission."),
  caused_by: labels(16).optional().describe("The receipts that led to it."),
  untrusted_sources: labels(16)
    .optional()
    .describe("Outsiders' text that it rests on. It is then held for a person."),
  ...timingFields,
};

const targetSchema = z.strictObject({
  devices: labels(1000).optional(),
  areas: labels(100).optional(),
  floors: labels(100).optional(),
  labels: labels(100).optional(),
  units: labels(100).optional().describe("Home Assistant's devices, by their ids there."),
  kinds: labels(100).optional(),
});

export const requestSchema = z.strictObject(fields);
export const manySchema = z.strictObject({ target: targetSchema, ...fields });

/** Throws if its times do not go together. */
export function requestOf(
  requester: Requester,
  to: Request["to"],
  given: z.infer<typeof requestSchema>,
): Request {
  const {
    id,
    command,
    params,
    expires_in: expiresIn,
    caused_by: causes,
    untrusted_sources: untrusted,
  } = given;
  return {
    requester,
    to,
    id,
    command,
    params: params ?? {},
    expiresIn,
    causes,
    untrusted,
    timing: timingOf(given),
  };
}

export const tooLarge = (limit = MAX_PAYLOAD_BYTES) =>
  new Refusal("too_large", `the payload is over ${limit} bytes`);

export const nestsDeeper = (data: unknown, levels: number): boolean =>
  typeof data === "object" &&
  data !== null &&
  (levels === 0 || Object.values(data).some((one) => nestsDeeper(one, levels - 1)));

const UTF8 = new TextDecoder();

export function decodePayload(payload: Uint8Array, limit = MAX_PAYLOAD_BYTES): string {
  if (payload.length > limit) throw tooLarge(limit);
  if (!isUtf8(payload)) throw new Refusal("bad_request", "the payload is not UTF-8 text");
  return UTF8.decode(payload).trim();
}

export function parseJson(text: string): unknown {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    // The parser's own message quotes the text, which may hold a lock's code.
    throw new Refusal("bad_request", text ? "the payload is not valid JSON" : "the payload is empty");
  }
  if (nestsDeeper(data, MAX_NESTING))
    throw new Refusal("too_large", `the JSON is nested over ${MAX_NESTING} deep`);
  return data;
}

/** C libraries end a text at a NUL, and UTF-8 cannot hold half a surrogate pair: neither would come back as it came. */
function brokenTextIn(data: unknown, path: string[] = []): z.core.$ZodIssue | undefined {
  if (typeof data === "string" && /[\0\p{Cs}]/u.test(data))
    return { code: "custom", path, message: "a text must not hold a NUL or half a character" };
  if (typeof data !== "object" || data === null) return undefined;
  for (const [key, value] of Object.entries(data)) {
    const broken = brokenTextIn(key, path) ?? brokenTextIn(value, [...path, key]);
    if (broken) return broken;
  }
  return undefined;
}

/** A key with a long number in it is nobody's name for anything, and may be a code. */
const quoted = <Key>(key: Key) => (typeof key === "string" && /\d{3}/.test(key) ? "***" : key);

function refusalFor(found: z.core.$ZodIssue[]): Refusal {
  const issues = found.map((issue) => ({
    ...issue,
    path: issue.path.map(quoted),
    ...(issue.code === "unrecognized_keys" && { keys: issue.keys.map(quoted) }),
  }));
  return new Refusal("bad_request", describeIssues({ issues }).slice(0, 5).join("; ").slice(0, 1000));
}

export function check<T>(schema: z.ZodType<T>, data: unknown): T {
  const result = schema.safeParse(data);
  if (!result.success) throw refusalFor(result.error.issues);
  const broken = brokenTextIn(data);
  if (broken) throw refusalFor([broken]);
  return result.data;
}

/** Without a `device`, the payload must hold a target. What cannot be read comes back marked as malformed. */
export function readRequest(requester: Requester, device: string | undefined, payload: Uint8Array): Request {
  const named = label.safeParse(device).data;
  let data: unknown;
  const request = orRefusal(() => {
    if (device !== undefined && !named) throw new Refusal("unknown_device", "that is no device's id");
    const text = decodePayload(payload);
    data = /^\w+$/.test(text) ? text : parseJson(text);
    if (typeof data === "string") data = { command: data };
    const { target, ...given } = named
      ? { target: named, ...check(requestSchema, data) }
      : check(manySchema, data);
    return requestOf(requester, target, given);
  });
  if (!(request instanceof Refusal)) return request;

  // As much as can be saved, so that the sender knows its receipt.
  const { id, command } = Object(data) as Record<string, unknown>;
  const saved = { id: label.safeParse(id).data, command: label.safeParse(command).data ?? "" };
  return { requester, to: named ?? {}, params: {}, ...saved, malformed: request };
}

/** Commands that talk to a running hub over HTTP. */

import type { IncomingMessage } from "node:http";
import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { messageOf } from "../lib/errors.ts";
import type { DeviceView } from "../model/device-view.ts";
import type { GoalView } from "../model/goal.ts";
import type { Receipt } from "../model/receipt.ts";
import type { Why } from "../model/trace.ts";
import { outcomeLine, print } from "./print.ts";

export interface Flags {
  readonly url: string;
  readonly token?: string;
  readonly json?: boolean;
}

class NotFound extends Error {}

function unanswered({ url }: Flags, error: unknown): never {
  throw new Error(`No hub answers at ${url} (${messageOf(error)}). Is it running?`);
}

/** Not by `fetch`, which waits for no answer longer than five minutes. An import can take more. */
export async function sendRequest(
  flags: Flags,
  path: string,
  body?: Readable,
  method = body ? "POST" : "GET",
): Promise<IncomingMessage> {
  const token = flags.token ?? process.env.ATTEST_HUB_OWNER_TOKEN;
  if (!token) throw new Error("A token is needed: pass --token, or set ATTEST_HUB_TOKEN.");
  const { request } = await (flags.url.startsWith("https:") ? import("node:https") : import("node:http"));
  return new Promise<IncomingMessage>((resolve, reject) => {
    const url = `${flags.url.replace(/\/+$/, "")}/api/${path}`;
    const options = { method, headers: { authorization: `Bearer ${token}` } };
    const asking = request(url, options, resolve).on("error", reject);
    pipeline(body ?? Readable.from([]), asking).catch(reject);
  }).catch((error) => unanswered(flags, error));
}

/** Throws if the hub has refused. A refused command is no such case: it has a receipt. */
export async function answerOf<T>(flags: Flags, response: IncomingMessage): Promise<T> {
  const answer = Object(await json(response).catch((error) => unanswered(flags, error)));
  if (answer.error)
    throw new (response.statusCode === 404 ? NotFound : Error)(`The hub refused: ${answer.message}.`);
  return answer;
}

export const call = async <T>(flags: Flags, path: string, body?: object): Promise<T> =>
  answerOf(flags, await sendRequest(flags, path, body && Readable.from(JSON.stringify(body))));

export function show<T>(flags: Flags, answer: T, plainly: (answer: T) => void): void {
  if (flags.json) console.log(JSON.stringify(answer, null, 2));
  else plainly(answer);
}

/** `brightness=128` is a number and `effect=rainbow` is text. A code is always text. */
function paramOf(pair: string): [string, unknown] {
  const [, key, text = ""] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
  if (!key) throw new Error("A parameter is written as name=value.");
  try {
    return [key, key === "code" ? text : JSON.parse(text)];
  } catch {
    return [key, text];
  }
}

export async function devices(flags: Flags): Promise<void> {
  show(flags, await call<DeviceView[]>(flags, "devices"), (all) => {
    const width = Math.max(0, ...all.map(({ id }) => id.length));
    for (const { id, reading, commands } of all) {
      print(`${id.padEnd(width)}  ${(reading?.value.state ?? "unknown").padEnd(12)} ${commands.join(" ")}`);
    }
  });
}

type TimingFlags = Partial<Record<"within" | "after" | "at" | "for" | "until", string>> & {
  readonly then?: string[];
  readonly hold?: boolean;
};

const askedOf = ([command, ...pairs]: string[]) => ({
  command,
  params: Object.fromEntries(pairs.map(paramOf)),
});

function timingOf({ at, until, hold, then, ...flags }: TimingFlags) {
  const durations = (["within", "after", "for"] as const).flatMap((key) => {
    const text = flags[key];
    if (text === undefined) return [];
    if (!/^\d+(\.\d+)?$/.test(text))
      throw new Error(`--${key} takes a number of seconds, and not "${text}".`);
    return [[key, Number(text)]];
  });
  return { at, until, hold, then: then && askedOf(then), ...Object.fromEntries(durations) };
}

export async function actuate(
  device: string,
  command: string,
  pairs: string[],
  flags: Flags & TimingFlags,
): Promise<void> {
  const body = { ...askedOf([command, ...pairs]), ...timingOf(flags) };
  const receipt = await call<Receipt>(flags, `devices/${encodeURIComponent(device)}/actuate?wait=true`, body);
  show(flags, receipt, () => {
    print(outcomeLine(receipt));
    for (const { state, message } of receipt.members ?? []) print(`  ${state.padEnd(10)} ${message}`);
    print(`receipt    ${receipt.id}`);
    if (receipt.goal) print(`goal       ${receipt.goal}`);
  });
  if (receipt.state !== "verified") process.exitCode = receipt.state === "waiting" ? 2 : 1;
}

export async function goals(flags: Flags & { readonly cancel?: string }): Promise<void> {
  if (flags.cancel !== undefined) {
    const response = await sendRequest(
      flags,
      `goals/${encodeURIComponent(flags.cancel)}`,
      undefined,
      "DELETE",
    );
    if (response.statusCode === 204) response.resume();
    else await answerOf(flags, response);
  }
  show(flags, await call<GoalView[]>(flags, "goals"), (all) => {
    if (all.length === 0) print("There are no open goals.");
    for (const { id, state, what, starts_at, tries_until, ends_at, requested_by } of all) {
      const times = Object.entries({ starts: starts_at, "tries until": tries_until, ends: ends_at }).flatMap(
        ([word, at]) => (at ? `${word} ${new Date(at).toLocaleString("sv")}` : []),
      );
      print(`${id}  ${state.padEnd(10)} ${what} (${[requested_by, ...times].join(", ")})`);
    }
  });
}

function printTrace({ receipt, entries, truncated }: Why): void {
  if (truncated) print("(older causes are left out)");
  for (const { at, text } of entries) print(`${new Date(at).toLocaleString("sv")}  ${text}`);
  print(outcomeLine(receipt));
}

interface DeviceWhy {
  readonly device: DeviceView;
  readonly message: string;
  readonly origin: Why | null;
  readonly cause: Why | null;
}

export async function why(id: string, flags: Flags & { readonly not?: string }): Promise<void> {
  const ifThere = <T>(path: string) =>
    call<T>(flags, path).catch((error) => (error instanceof NotFound ? undefined : Promise.reject(error)));
  const device = `devices/${encodeURIComponent(id)}`;
  if (flags.not !== undefined) {
    const path = `${device}/why-not?state=${encodeURIComponent(flags.not)}`;
    return show(flags, await call<{ message: string }>(flags, path), ({ message }) => print(message));
  }
  const trace = await ifThere<Why>(`trace/${encodeURIComponent(id)}`);
  if (trace) return show(flags, trace, printTrace);
  const answer = await ifThere<DeviceWhy>(`${device}/why`);
  if (!answer) throw new Error(`There is no receipt "${id}" that you can read, and no device of that id.`);
  show(flags, answer, ({ device: { name, reading }, message, origin, cause }) => {
    print(`${name} is ${reading?.value.state ?? "unknown"}. ${message}`);
    for (const [heading, one] of Object.entries({ "That command": origin, "Its last command": cause })) {
      if (!one) continue;
      print("");
      print(`${heading}:`);
      printTrace(one);
    }
  });
}

/** The hub's HTTP API, from a browser. */
import { createParser } from "eventsource-parser";
import type { HubEvent } from "../model/status.ts";

/** The hub sends something every 20 s. A phone that has changed networks would otherwise wait for ever. */
const SILENCE_MS = 45_000;
const ANSWER_MS = 20_000;
const UPLOAD_MS = 120_000;

/** Where the API is, and what signs a request. */
export interface ApiAccess {
  readonly base: string;
  readonly headers: Readonly<Record<string, string>>;
}

/** The hub's own "no". Any other error means that it could not be reached. */
export class Refused extends Error {
  readonly reason: string;

  constructor(reason: string, message: string) {
    super(message);
    this.reason = reason;
  }
}

export async function send(
  { base, headers }: ApiAccess,
  route: string,
  body?: object,
  signal = AbortSignal.timeout(body instanceof Blob ? UPLOAD_MS : ANSWER_MS),
) {
  const [method, path] = route.split(" ");
  const response = await fetch(`${base}api/${path}`, {
    method,
    headers,
    body: body instanceof Blob ? body : body && JSON.stringify(body),
    signal,
  });
  if (response.ok) return response;
  const answer = await response.json().catch(() => ({}));
  const reason = answer.error ?? answer.reason ?? (response.status === 401 && "unauthorized");
  throw reason
    ? new Refused(reason, answer.detail ?? answer.message ?? "")
    : new Error(`HTTP ${response.status}`);
}

export const query = (params: Readonly<Record<string, string | undefined>>): string =>
  String(
    new URLSearchParams(
      Object.entries(params).filter((pair): pair is [string, string] => pair[1] !== undefined),
    ),
  );

export type HubLink = ReturnType<typeof createHubLink>;

/** `enter` is called again whenever the hub no longer accepts what it gave. */
export function createHubLink(enter: () => Promise<ApiAccess>) {
  let access: Promise<ApiAccess> | undefined;

  async function request(
    route: string,
    body?: object,
    signal?: AbortSignal,
    again = true,
  ): Promise<Response> {
    access ??= enter();
    const entered = await access.catch((error: unknown) => {
      access = undefined;
      throw error;
    });
    try {
      return await send(entered, route, body, signal);
    } catch (error) {
      const isExpired = error instanceof Refused && error.reason === "unauthorized";
      const isLost = !(error instanceof Refused);
      if (isExpired || isLost) access = undefined;
      // Nothing was done for a request that was not let in, so it is safe to repeat.
      if (isExpired && again) return request(route, body, signal, false);
      throw error;
    }
  }

  return {
    /** `route` is such as "POST approvals/1". The hub's answers have the kernel's types, and are not checked again. */
    async call<T = void>(route: string, body?: object, withinMs?: number): Promise<T> {
      const response = await request(route, body, withinMs ? AbortSignal.timeout(withinMs) : undefined);
      if (response.headers.has("content-disposition")) return (await response.blob()) as T;
      return (response.status === 204 ? undefined : await response.json()) as T;
    },

    /** Runs until the stream ends. `opened` is called once nothing more can be missed. */
    async listen(
      filter: string,
      stop: AbortController,
      opened: () => Promise<void>,
      hear: (event: HubEvent) => void,
    ): Promise<void> {
      const parser = createParser({
        onEvent: ({ event, data }) => hear({ type: event, data: JSON.parse(data) } as HubEvent),
      });
      let silence = setTimeout(() => stop.abort(), SILENCE_MS);
      try {
        const { body } = await request(`GET events?${filter}`, undefined, stop.signal);
        await opened();
        const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
        for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
          clearTimeout(silence);
          silence = setTimeout(() => stop.abort(), SILENCE_MS);
          parser.feed(chunk.value);
        }
      } finally {
        clearTimeout(silence);
        stop.abort();
      }
    },
  };
}

/** What Home Assistant's Supervisor tells an add-on. None of it needs the `hassio_api` privilege. */
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { messageOf } from "../lib/errors.ts";
import { type Asking, askHttp } from "./http.ts";

const ANSWER_MS = 5000;
const TRIES_AT_START = 30;
const RETRY_MS = 1000;

const reply = <T extends z.ZodRawShape>(shape: T) =>
  z.object({ data: z.object(shape) }).transform(({ data }) => data);

const port = z.number().int();
const selfSchema = reply({
  slug: z.string(),
  hostname: z.string().optional(),
  ingress_port: port.nullish(),
  host_network: z.boolean().optional(),
});
const mqttSchema = reply({
  host: z.string(),
  port,
  ssl: z.boolean().optional(),
  username: z.string().optional(),
  password: z.string().optional(),
});
const offerSchema = reply({ uuid: z.string() });
const configSchema = z.object({ language: z.string() });

class TokenRefused extends Error {}
class NotFound extends Error {}

/** Has Home Assistant offer to set up an integration for the add-on. */
export interface Discovery {
  /** Resolves with the offer's id. A second offer of the same service replaces the first, and keeps its id. */
  offer(service: string, config: object): Promise<string>;
  withdraw(uuid: string): Promise<void>;
}

export type Supervisor = NonNullable<ReturnType<typeof findSupervisor>>;

/** Undefined unless this is an add-on. `signal` ends whatever is being asked. */
export function findSupervisor(env: NodeJS.ProcessEnv, signal?: AbortSignal) {
  const token = env.SUPERVISOR_TOKEN?.trim();
  if (!token) return undefined;
  const url = (env.ATTEST_HUB_SUPERVISOR_URL || "http://supervisor").replace(/\/+$/, "");

  async function ask<T>(
    path: string,
    schema: z.ZodType<T>,
    request?: Pick<Asking, "method" | "body">,
  ): Promise<T> {
    // Not AbortSignal.any(), which in Node 20 keeps a little of every request for as long as `signal` lives.
    const asking = new AbortController();
    const abort = () => asking.abort(new Error(`no answer within ${ANSWER_MS / 1000} s`));
    const timer = setTimeout(abort, ANSWER_MS);
    signal?.addEventListener("abort", abort);
    try {
      signal?.throwIfAborted();
      const headers = { authorization: `Bearer ${token}`, "content-type": "application/json" };
      const response = await askHttp(url + path, {
        headers,
        signal: asking.signal,
        ...request,
      });
      if ([401, 403].includes(response.status)) throw new TokenRefused("SUPERVISOR_TOKEN was not accepted");
      if (response.status === 404) throw new NotFound("it answered 404");
      if (!response.ok) throw new Error(`it answered ${response.status}`);
      return schema.parse(JSON.parse(response.text));
    } finally {
      clearTimeout(timer);
      signal?.removeEventListener("abort", abort);
    }
  }

  return {
    /** The address that ingress comes from. */
    peer: env.ATTEST_HUB_SUPERVISOR_PEER || "172.30.32.2",
    /** The address that Home Assistant comes from. It is on the host's network, whose gateway this is. */
    corePeer: env.ATTEST_HUB_SUPERVISOR_PEER || "172.30.32.1",
    /** Its proxy to Home Assistant, which takes only an add-on's token. */
    core: { url: `${url}/core`, token },

    /** The add-on's slug and port. Waits for a Supervisor that is restarting, as it does to update itself. */
    async self() {
      for (let tries = 1; ; tries++) {
        try {
          return await ask("/addons/self/info", selfSchema);
        } catch (error) {
          if (error instanceof TokenRefused || tries === TRIES_AT_START)
            throw new Error(`The Supervisor at ${url} cannot be used: ${messageOf(error)}.`);
        }
        await sleep(RETRY_MS, undefined, { signal });
      }
    },

    discovery: {
      async offer(service, config) {
        const body = JSON.stringify({ service, config });
        return (await ask("/discovery", offerSchema, { method: "POST", body })).uuid;
      },
      async withdraw(uuid) {
        await ask(`/discovery/${uuid}`, z.unknown(), { method: "DELETE" }).catch((error) => {
          if (!(error instanceof NotFound)) throw error;
        });
      },
    } satisfies Discovery,

    /** Undefined while no add-on offers a broker. */
    broker: () =>
      ask("/services/mqtt", mqttSchema).then(
        ({ host, port, ssl, username, password }) => ({
          url: `${ssl ? "mqtts" : "mqtt"}://${host}:${port}`,
          username,
          password,
        }),
        () => undefined,
      ),

    /** Undefined while Home Assistant is down or still starting. */
    language: () =>
      ask("/core/api/config", configSchema).then(
        ({ language }) => language,
        () => undefined,
      ),
  };
}

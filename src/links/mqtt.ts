import { randomBytes } from "node:crypto";
import { Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import mqtt, { type IClientOptions, type IClientPublishOptions } from "mqtt";
import { messageOf } from "../errors.ts";
import type { Credentials } from "./broker.ts";

export interface Message {
  readonly topic: string;
  readonly payload: Buffer;
  /** Replayed from the broker's store, and so of unknown age. */
  readonly retained: boolean;
}

/** One user of the connection. */
export interface Party {
  readonly topics: readonly string[];
  /** Gets every message on the connection, and picks its own. */
  message(message: Message): void;
  /** Its topics are subscribed. */
  up(): void;
  down(why: string): void;
}

export type MqttLink = ReturnType<typeof createMqttLink>;

/** One connection to the broker, which comes back by itself. Nothing is kept for a later one. */
export function createMqttLink(url: string, credentials: Credentials, will?: IClientOptions["will"]) {
  const parties: Party[] = [];
  const client = mqtt.connect(url, {
    ...(credentials.username && { username: credentials.username, password: credentials.password }),
    will,
    clientId: `attest-hub-${randomBytes(4).toString("hex")}`,
    manualConnect: true,
    keepalive: 10,
    connectTimeout: 5000,
    reconnectPeriod: 1000,
    reconnectOnConnackError: true,
    resubscribe: false,
    queueQoSZero: false,
    // Or it keeps a buffer for each of the 65,536 numbers that a packet can hold.
    writeCache: false,
  });
  let problem: string | undefined;

  async function subscribe(): Promise<void> {
    // Each reconnection has a new socket, and mqtt.js never sets this.
    if (client.stream instanceof Socket) client.stream.setNoDelay(true);
    problem = undefined;
    for (const party of parties) {
      try {
        if (party.topics.length > 0) await client.subscribeAsync([...party.topics], { qos: 1 });
        if (client.connected) party.up();
      } catch (error) {
        party.down(`the broker refused a subscription: ${messageOf(error)}`);
      }
    }
  }

  /** Acknowledgements, and what the kernel sends after this turn's commit, leave in one write. */
  function gatherWrites({ stream } = client): void {
    stream.cork();
    setImmediate(() => stream.uncork());
  }

  client.on("error", (error) => {
    problem = messageOf(error);
  });
  client.on("close", () => {
    for (const party of parties) party.down(problem ?? "the connection closed");
  });
  client.on("message", (topic, payload, { retain }) => {
    for (const party of parties) party.message({ topic, payload, retained: retain });
    gatherWrites();
  });

  return {
    join: (party: Party) => void parties.push(party),
    /** Resolves when the first try is over, with what went wrong if anything did. Later tries follow. */
    start: () =>
      new Promise<string | undefined>((resolve) => {
        client.on("connect", () => subscribe().then(() => resolve(undefined)));
        client.once("close", () => resolve(problem ?? "the connection closed"));
        client.connect();
      }),
    /** Returns false, and keeps nothing, if the broker is away. */
    publish(
      topic: string,
      payload: string,
      options: IClientPublishOptions,
      sent?: (error?: Error) => void,
    ): boolean {
      if (client.connected) client.publish(topic, payload, options, (error) => sent?.(error ?? undefined));
      return client.connected;
    },
    async close(): Promise<void> {
      parties.length = 0;
      if (!client.stream) return;
      // A broker that has gone quiet must not hold up a stop.
      await Promise.race([client.endAsync(!client.connected), sleep(1000, undefined, { ref: false })]);
      client.stream.destroy();
    },
  };
}

import { randomBytes } from "node:crypto";
import { unescape as percentDecoded } from "node:querystring";
import { type IClientOptions, type IClientPublishOptions, MqttClient } from "mqtt";
import WebSocket, { createWebSocketStream } from "ws";
import { messageOf } from "../lib/errors.ts";
import { createSystemClock } from "../lib/system.ts";
import { within } from "../lib/waiting.ts";
import type { Handover, Sending } from "../model/ports.ts";
import type { Credentials } from "./broker.ts";
import { type PingedConnection, sendInTime, TRANSIT_MS } from "./in-time.ts";
import { createPings } from "./mqtt-pings.ts";
import { dialUrl, reset, type TcpConnection } from "./tcp.ts";

const CLOSE_MS = 1000;
const UNTRUSTED = /SELF_SIGNED|^UNABLE_TO_(VERIFY_LEAF|GET_ISSUER)/;

export interface Message {
  readonly topic: string;
  readonly payload: Buffer;
  /** Replayed from the broker's store, and so of unknown age. */
  readonly retained: boolean;
}

/** One user of the connection. */
export interface Subscriber {
  readonly topics: readonly string[];
  /** Gets every message on the connection, and picks its own. */
  message?(message: Message): void;
  /** Its topics are subscribed. */
  up?(): void;
  down?(why: string): void;
}

/** A command's message, or why it is not sent. */
export type Composed = readonly [topic: string, payload: string] | Handover;

export type MqttLink = ReturnType<typeof createMqttLink>;

function streamOver({ stream }: TcpConnection, url: URL) {
  if (!url.protocol.startsWith("ws")) return stream;
  const socket = new WebSocket(url.origin + url.pathname + url.search, "mqtt", {
    createConnection: () => stream,
  });
  const messages = createWebSocketStream(socket);
  socket.once("close", () => messages.destroy());
  return messages;
}

/** One connection to the broker, which comes back by itself. Nothing is kept for a later one. */
export function createMqttLink(
  address: string,
  { ca, ...credentials }: Credentials & { readonly ca?: string[] },
  will?: IClientOptions["will"],
  embedded?: { command(topic: string, payload: string, arriveBy: number): void },
) {
  const url = new URL(address);
  const subscribers: Subscriber[] = [];
  let connection: TcpConnection | undefined;
  function open() {
    // The file may hold an intermediate authority, or the broker's own certificate.
    connection = dialUrl(url, ca && { ca, allowPartialTrustChain: true });
    return streamOver(connection, url);
  }
  const { username, password } = url.username
    ? { username: percentDecoded(url.username), password: percentDecoded(url.password) }
    : credentials;
  const client = new MqttClient(open, {
    ...(username && { username, password }),
    will,
    clientId: `attest-hub-${randomBytes(4).toString("hex")}`,
    manualConnect: true,
    keepalive: 10,
    connectTimeout: 5000,
    reconnectPeriod: 1000,
    reconnectOnConnackError: true,
    resubscribe: false,
    queueQoSZero: false,
    // With the cache on, the client keeps a buffer for each of the 65,536 numbers that a packet can hold.
    writeCache: false,
    // Its own logger costs a twentieth of a command, even while it is switched off.
    log() {},
  });
  let problem: string | undefined;
  const line: PingedConnection = {
    clock: createSystemClock(),
    ping: createPings(client),
    reset() {
      if (!connection || connection.socket.destroyed) return;
      problem = "it has stopped answering";
      // Reconnect at once: a proxy may still hold the command, and a new connection makes the broker drop the old one.
      client.once("close", () => client.disconnecting || client.connect());
      reset(connection);
    },
  };

  /** A broker may answer a ping ahead of the messages that it read along with it, but not a second ping too. */
  const drained: PingedConnection = {
    ...line,
    ping: (answered) => line.ping((isAnswered) => (isAnswered ? line.ping(answered) : answered(false))),
  };

  async function subscribe(): Promise<void> {
    problem = undefined;
    for (const subscriber of subscribers) {
      try {
        if (subscriber.topics.length > 0) await client.subscribeAsync([...subscriber.topics], { qos: 1 });
        if (client.connected) subscriber.up?.();
      } catch (error) {
        subscriber.down?.(`the broker refused a subscription: ${messageOf(error)}`);
      }
    }
  }

  /** Acknowledgements, and what the kernel sends after this turn's commit, leave in one write. */
  function gatherWrites({ stream } = client): void {
    stream.cork();
    setImmediate(() => stream.uncork());
  }

  function publishAtOnce(topic: string, payload: string): void {
    // At QoS 1 the client and the broker would both deliver it again, or late.
    client.publish(topic, payload, { qos: 0 });
    // Flush now, since slow work later in this turn of the event loop could make the command late.
    while (client.stream.writableCorked > 0) client.stream.uncork();
  }

  client.on("error", (error) => {
    const remedy = UNTRUSTED.test(Object(error).code) ? "; name its authority's file in mqtt.ca_file" : "";
    problem = messageOf(error) + remedy;
  });
  client.on("close", () => {
    for (const subscriber of subscribers) subscriber.down?.(problem ?? "the connection closed");
  });
  client.on("message", (topic, payload, { retain }) => {
    for (const subscriber of subscribers) subscriber.message?.({ topic, payload, retained: retain });
    gatherWrites();
  });

  return {
    join: (subscriber: Subscriber) => void subscribers.push(subscriber),
    /** Resolves when the first try is over, with what went wrong if anything did. Later tries follow. */
    start: () =>
      new Promise<string | undefined>((resolve) => {
        client.on("connect", () => subscribe().then(() => resolve(undefined)));
        client.once("close", () => resolve(problem ?? "the connection closed"));
        client.connect();
      }),
    /** Returns false, and keeps nothing, if the broker is disconnected. */
    publish(topic: string, payload: string, options: IClientPublishOptions): boolean {
      if (client.connected) client.publish(topic, payload, options, () => {});
      return client.connected;
    },
    /** Calls back once the broker has read all that was published so far, or is gone. */
    ping: line.ping,
    /** Publishes a command to a device, in time or not at all. `compose` is called at the moment that it goes out. */
    command(compose: () => Composed, { expiresInMs, repeat, done }: Sending): void {
      const write = () => {
        if (repeat && !repeat.isWanted()) return done({ result: "unsent", detail: "it was overtaken" });
        const message = compose();
        if ("result" in message) return done(message);
        if (embedded) embedded.command(...message, performance.now() + Math.min(expiresInMs, TRANSIT_MS));
        else publishAtOnce(...message);
        done({ result: "completed" });
      };
      const giveUp = () => done({ result: "unsent", detail: "the broker did not answer in time" });
      // Nothing can stall between the hub and its own broker. A repeat waits for the reports that are ahead of a ping.
      if (embedded && client.connected && !repeat) write();
      else sendInTime(repeat ? drained : line, expiresInMs, write, giveUp);
    },
    async close(): Promise<void> {
      subscribers.length = 0;
      if (!connection) return;
      // An unresponsive broker must not delay the shutdown, nor receive a queued command after it.
      const isAnswering = await within(CLOSE_MS, new Promise(line.ping));
      if (!isAnswering) reset(connection);
      await within(CLOSE_MS, client.endAsync(!isAnswering));
      client.stream.destroy();
    },
  };
}

import { hash, timingSafeEqual } from "node:crypto";
import { createServer, type Socket } from "node:net";
import { Aedes, type Client } from "aedes";
import { createBrokerConnections } from "./broker-connections.ts";
import { createDeliveries } from "./broker-deliveries.ts";
import { limitQueues } from "./broker-queues.ts";
import { copyRetained } from "./broker-retained.ts";
import { type Address, listen } from "./listen.ts";

/** A client has this long to sign in. */
const CONNECT_MS = 10_000;
/** Connections that have not signed in yet. The oldest makes room, so that they cannot keep a device out. */
const MAX_UNAUTHENTICATED = 500;

export interface Credentials {
  readonly username?: string;
  readonly password?: string;
}

const fingerprint = (username = "", password = "") =>
  hash("sha256", JSON.stringify([username, password]), "buffer");

/** The embedded broker. If it is given credentials, it demands them. */
export async function startBroker(
  address: Address,
  { username, password }: Credentials = {},
  warn: (message: string) => void = () => {},
) {
  const expected = fingerprint(username, password);
  const sockets = new WeakMap<Client, Socket>();
  const unauthenticated = new Set<Socket>();
  /** The arrival deadline of each of the hub's commands, keyed by its payload. */
  const commands = new WeakMap<object, number>();
  const connections = createBrokerConnections((socket, why) => {
    if (!unauthenticated.has(socket)) warn(`The broker disconnected ${socket.remoteAddress}: ${why}`);
  });
  const deliveries = createDeliveries((socket) =>
    connections.drop(socket, "a command did not reach it in time"),
  );

  const broker = await Aedes.createBroker({
    connectTimeout: CONNECT_MS,
    authenticate: (_, name, secret, done) =>
      done(null, !username || timingSafeEqual(fingerprint(name, secret?.toString()), expected)),
    // Aedes stores some messages before it passes them on, and drops one that another has overtaken meanwhile.
    // With a turn of the event loop for each, none can.
    authorizePublish: (_, { topic }, done) =>
      void setImmediate(done, topic.startsWith("$SYS/") ? new Error("$SYS is the broker's own") : null),
    authorizeForward(client, packet) {
      const [socket, arriveBy] = [sockets.get(client), commands.get(packet.payload as Buffer)];
      if (!socket || arriveBy === undefined) return packet;
      if (arriveBy <= performance.now()) return null;
      // Aedes writes the packet in the next turn of the event loop.
      setImmediate(() => setImmediate(deliveries.written, socket, arriveBy));
      return packet;
    },
  });
  limitQueues(broker);
  copyRetained(broker);

  // Without noDelay on both ends, each hop waits 44 ms for a delayed acknowledgement.
  const server = createServer({ noDelay: true }, (socket) => {
    const [oldest] = unauthenticated.add(socket.once("close", () => unauthenticated.delete(socket)));
    if (oldest && unauthenticated.size > MAX_UNAUTHENTICATED) {
      unauthenticated.delete(oldest);
      oldest.destroy();
    }
    const client = broker.handle(connections.accept(socket, () => deliveries.isAwaited(socket)));
    sockets.set(client, socket);
    client.once("connected", () => unauthenticated.delete(socket));
  });

  /** Publishes one of the hub's commands, which no client may get after this time. */
  function command(topic: string, text: string, arriveBy: number): void {
    const payload = Buffer.from(text);
    commands.set(payload, arriveBy);
    const packet = { cmd: "publish", topic, payload, qos: 0, retain: false, dup: false } as const;
    setImmediate(() => broker.publish(packet, () => {}));
  }

  async function close(): Promise<void> {
    server.close();
    await new Promise<void>((resolve) => broker.close(resolve));
    for (const socket of connections.sockets()) socket.destroy();
  }

  try {
    return { url: await listen(server, "mqtt", address, "broker"), command, close };
  } catch (error) {
    await close();
    throw error;
  }
}

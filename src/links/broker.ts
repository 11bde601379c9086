import { createHash, timingSafeEqual } from "node:crypto";
import { createServer, type Socket } from "node:net";
import { Aedes } from "aedes";
import { type Address, listen } from "./listen.ts";

export interface Credentials {
  readonly username?: string;
  readonly password?: string;
}

const fingerprint = (username = "", password = "") =>
  createHash("sha256")
    .update(JSON.stringify([username, password]))
    .digest();

/** The embedded broker. If it is given credentials, it demands them. */
export async function startBroker(address: Address, { username, password }: Credentials = {}) {
  const broker = await Aedes.createBroker({
    authenticate: (_, name, secret, done) =>
      done(
        null,
        !username || timingSafeEqual(fingerprint(name, secret?.toString()), fingerprint(username, password)),
      ),
    // Aedes stores some messages before it passes them on, and drops one that another has overtaken meanwhile.
    // With a turn of the event loop for each, none can.
    authorizePublish: (_, { topic }, done) =>
      void setImmediate(done, topic.startsWith("$SYS/") ? new Error("$SYS is the broker's own") : null),
  });
  const sockets = new Set<Socket>();
  // Without noDelay on both ends, each hop waits 44 ms for a delayed acknowledgement.
  const server = createServer({ noDelay: true }, (socket) => {
    sockets.add(socket.once("close", () => sockets.delete(socket)));
    broker.handle(socket);
  });

  async function close(): Promise<void> {
    server.close();
    await new Promise<void>((resolve) => broker.close(resolve));
    for (const socket of sockets) socket.destroy();
  }

  try {
    return { url: await listen(server, "mqtt", address, "broker"), close };
  } catch (error) {
    await close();
    throw error;
  }
}

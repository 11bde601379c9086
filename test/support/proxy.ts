/** A proxy that can hold back what its clients send. It passes all of it on later, even from a client that has gone. */
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

export async function startProxy(url) {
  const { protocol, hostname, port } = new URL(url);
  const pipes = new Set();
  let isHeld = () => false;

  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ host: hostname, port: Number(port), noDelay: true });
    const pipe = { client, upstream, held: undefined };
    pipes.add(pipe);
    for (const socket of [client, upstream]) socket.on("error", () => {});
    upstream.on("data", (chunk) => client.write(chunk)).on("close", () => client.destroy());
    client.on("close", () => pipe.held || upstream.end());
    client.on("data", (chunk) => {
      if (isHeld(chunk)) pipe.held ??= [];
      if (pipe.held) pipe.held.push(chunk);
      else upstream.write(chunk);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.close();
    for (const { client, upstream } of pipes) for (const socket of [client, upstream]) socket.destroy();
  });

  return {
    url: `${protocol}//127.0.0.1:${server.address().port}`,
    /** Holds a connection from the first chunk that passes the check. */
    hold(check = () => true) {
      isHeld = check;
    },
    isHolding: () => [...pipes].some(({ held }) => held),
    /** Closes the held connections on their clients' side only. */
    hangUp() {
      isHeld = () => false;
      for (const { client, held } of pipes) if (held) client.destroy();
    },
    release() {
      isHeld = () => false;
      for (const pipe of pipes) {
        for (const chunk of pipe.held ?? []) pipe.upstream.write(chunk);
        pipe.held = undefined;
      }
    },
  };
}

/** A proxy that can hold back what its clients send. It passes all of it on later, even from a client that has gone. */
import { once } from "node:events";
import { connect, createServer } from "node:net";
import { onTestFinished } from "vitest";

/** Where the first frame ends that a WebSocket server has sent. Such frames are not masked. */
function frameEnd(bytes) {
  const length = (bytes[1] ?? 0) & 127;
  const head = { 126: 4, 127: 10 }[length] ?? 2;
  if (bytes.length < head) return Infinity;
  return head + (head === 2 ? length : head === 4 ? bytes.readUInt16BE(2) : Number(bytes.readBigUInt64BE(2)));
}

export async function startProxy(url) {
  const { protocol, hostname, port } = new URL(url);
  const pipes = new Set();
  let isHeld = () => false;
  let isEventHeld = false;

  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect({ host: hostname, port: Number(port), noDelay: true });
    const pipe = {
      client,
      upstream,
      held: undefined,
      events: [],
      hasFrames: false,
      partial: Buffer.alloc(0),
    };
    pipes.add(pipe);
    for (const socket of [client, upstream]) socket.on("error", () => {});
    upstream.on("close", () => client.destroy());
    upstream.on("data", (chunk) => {
      // Frames are followed from the handshake on, so that holding cannot begin in the middle of one.
      const isHandshake = !pipe.hasFrames && chunk.includes("HTTP/1.1 101");
      if (!pipe.hasFrames && !isHandshake) return client.write(chunk);
      const framesFrom = isHandshake ? chunk.indexOf("\r\n\r\n") + 4 : 0;
      if (isHandshake) client.write(chunk.subarray(0, framesFrom));
      pipe.hasFrames = true;
      pipe.partial = Buffer.concat([pipe.partial, chunk.subarray(framesFrom)]);
      for (let end = frameEnd(pipe.partial); end <= pipe.partial.length; end = frameEnd(pipe.partial)) {
        const frame = pipe.partial.subarray(0, end);
        pipe.partial = pipe.partial.subarray(end);
        if (isEventHeld && frame.includes('"type":"event"')) pipe.events.push(frame);
        else client.write(frame);
      }
    });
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
    /** Holds back Home Assistant's events, and lets its answers pass. */
    holdEvents() {
      isEventHeld = true;
    },
    isHolding: () => [...pipes].some(({ held }) => held),
    /** Closes the held connections on their clients' side only. */
    hangUp() {
      isHeld = () => false;
      for (const { client, held } of pipes) if (held) client.destroy();
    },
    release() {
      isHeld = () => false;
      isEventHeld = false;
      for (const pipe of pipes) {
        pipe.client.write(Buffer.concat(pipe.events.splice(0)));
        for (const chunk of pipe.held ?? []) pipe.upstream.write(chunk);
        pipe.held = undefined;
      }
    },
  };
}

/** Wyoming's framing, written apart from the hub's so that the two cannot share a mistake. */
import { once } from "node:events";
import { connect, createServer } from "node:net";

const NOTHING = Buffer.alloc(0);

export function send(socket, type, data = {}, payload = NOTHING) {
  socket.write(`${JSON.stringify({ type, data, payload_length: payload.length })}\n`);
  socket.write(payload);
}

function onEvents(socket, listener) {
  let unread = NOTHING;
  socket.on("data", (chunk) => {
    unread = Buffer.concat([unread, chunk]);
    for (let start = unread.indexOf("\n") + 1; start > 0; start = unread.indexOf("\n") + 1) {
      const { type, data, data_length, payload_length } = JSON.parse(unread.toString("utf8", 0, start));
      const middle = start + (data_length ?? 0);
      const end = middle + (payload_length ?? 0);
      if (unread.length < end) return;
      const more = data_length ? JSON.parse(unread.toString("utf8", start, middle)) : {};
      listener({ type, data: { ...data, ...more }, payload: unread.subarray(middle, end) });
      unread = unread.subarray(end);
    }
  });
}

/** Lets `write` make a request, and gives the events of the answer, up to one of the type `last`. */
export function exchange(port, write, last) {
  const socket = connect(port, "127.0.0.1");
  const events = [];
  return new Promise((resolve, reject) => {
    socket.on("error", reject).on("close", () => reject(new Error(`Port ${port} sent no ${last}`)));
    onEvents(socket, (event) => {
      events.push(event);
      if (event.type === "error") reject(new Error(event.data.text));
      if (event.type === last) resolve(events);
    });
    write(socket);
  }).finally(() => socket.destroy());
}

/** A service for the satellite to dial. `socket` is its latest connection. */
export async function listen(listener = (_event) => {}) {
  const server = createServer({ noDelay: true }, (socket) => {
    service.socket = socket.on("error", () => {});
    onEvents(socket, listener);
  });
  const service = { uri: "", socket: undefined, stop: () => server.close() };
  await once(server.listen(0, "127.0.0.1"), "listening");
  return Object.assign(service, { uri: `tcp://127.0.0.1:${server.address().port}` });
}

import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { openSession } from "../../src/links/home-assistant.ts";

test("messages that come together are acted on in order, with no commit between them", async () => {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 }).on("connection", (socket, request) => {
    const send = (message) => socket.send(JSON.stringify(message));
    let subscription;
    send({ type: "auth_required" });
    socket.on("message", (data) => {
      const { id, type } = JSON.parse(data);
      if (type === "auth") return send({ type: "auth_ok", ha_version: "2026.1.0" });
      if (type === "subscribe_events") subscription = id;
      request.socket.cork();
      send({ id, type: "result", success: true });
      if (type === "call_service")
        for (const event of [1, 2]) send({ id: subscription, type: "event", event });
      request.socket.uncork();
    });
  });
  onTestFinished(() => server.close());
  await once(server, "listening");
  const session = await openSession({ url: `http://127.0.0.1:${server.address().port}`, token: "t" });
  onTestFinished(session.close);

  const order = [];
  await session.subscribe({ type: "subscribe_events" }, (event) => order.push(event));
  await session.ask({ type: "call_service" });
  order.push("result");
  // The journal commits in this way.
  await new Promise(setImmediate);
  expect(order).toEqual(["result", 1, 2]);
});

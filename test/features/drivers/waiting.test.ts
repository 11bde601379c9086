import { expect, test } from "vitest";
import { waitingNotices } from "../../../src/api/home-assistant/notices.ts";
import { startBareHub } from "../../support/hub.ts";
import { grant, proposalFor, startRelay } from "./support.ts";

test("a driver is announced for as long as no owner has decided on it", async () => {
  const [hub, relay] = [await startBareHub(), await startRelay()];
  const agent = await hub.as("agent");
  const notices = waitingNotices(hub.handle);
  async function told() {
    const calls = [];
    const session = { ask: async (call) => calls.push(call.service_data.title ?? call.service) };
    const status = await hub.http.get("/api/status");
    for (const notice of notices) if (notice.isOutdatedBy(status)) await notice.install(session);
    return calls;
  }
  await agent("POST /api/tools", proposalFor(relay, { id: "faulty" }, "function ("));
  expect(await told()).toEqual([]);
  const { body: tool } = await agent("POST /api/tools", proposalFor(relay));
  expect([await told(), await told()]).toEqual([["A driver waits for an owner"], []]);
  await grant(hub.http, tool);
  expect(await told()).toEqual(["dismiss"]);
  await hub.http("DELETE /api/tools/relay/grant");
  expect(await told()).toEqual([]);
  await agent("POST /api/tools", proposalFor(relay, { name: "Another" }));
  expect(await told()).toEqual(["A driver waits for an owner"]);
});

/** A phone, as the companion app registers one. Only the push service between it and Home Assistant is a stand-in. */
import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { eventually } from "../support/processes.ts";
import { HA_URL } from "./lab.ts";

export async function registerPhone(user, device_name) {
  const received = [];
  const push = createServer(async (request, response) => {
    received.push(await json(request));
    response.writeHead(201, { "content-type": "application/json" }).end("{}");
  });
  await once(push.listen(0, "127.0.0.1").unref(), "listening");
  const { webhook_id } = await user.post("/api/mobile_app/registrations", {
    ...Object.fromEntries(
      ["app_id", "app_name", "app_version", "manufacturer", "model", "os_name", "os_version"].map((key) => [
        key,
        "lab",
      ]),
    ),
    device_id: device_name,
    device_name,
    supports_encryption: false,
    app_data: { push_token: "lab", push_url: `http://127.0.0.1:${push.address().port}/` },
  });

  const fire = (event_type, event_data) =>
    fetch(`${HA_URL}/api/webhook/${webhook_id}`, {
      method: "POST",
      body: JSON.stringify({ type: "fire_event", data: { event_type, event_data } }),
    });

  return {
    received,
    noticeOf: ({ id }) =>
      eventually(
        "a notification",
        () => received.find(({ data }) => data?.tag === `attest-${id}` && data.actions),
        20_000,
      ),
    fire,
    tap: (action) => fire("mobile_app_notification_action", { action }),
  };
}

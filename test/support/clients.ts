import mqtt from "mqtt";
import { eventually, OWNER_TOKEN } from "./processes.ts";

/** `http("POST /api/tokens", {...})` gives the status and the parsed body. Text is sent as it is. */
export function httpClient(url, token = OWNER_TOKEN) {
  async function http(route, body) {
    const [method, path] = route.split(" ");
    const response = await fetch(url + path, {
      method,
      headers: token ? { authorization: `Bearer ${token}` } : {},
      body: typeof body === "object" ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    return { status: response.status, body: text ? JSON.parse(text) : undefined };
  }
  return Object.assign(http, {
    get: async (path) => (await http(`GET ${path}`)).body,
    actuate: async (device, command, params) =>
      (await http(`POST /api/devices/${device}/actuate?wait=true`, { command, params })).body,
    final: (id) =>
      eventually(`receipt ${id}`, () =>
        http.get(`/api/receipts/${id}`).then((receipt) => receipt.final && receipt),
      ),
  });
}

export async function connectMqtt(url, options = {}) {
  const client = await mqtt.connectAsync(url, options, false);
  client.stream.setNoDelay(true);
  return client;
}

/** A client that keeps everything that it hears. */
export async function mqttListener(url, filter = "#") {
  const client = await connectMqtt(url);
  const heard = [];
  client.on("message", (topic, payload, { retain }) => heard.push({ topic, text: String(payload), retain }));
  await client.subscribeAsync(filter, { qos: 1 });
  const on = (topic) => heard.filter((message) => message.topic === topic).map(({ text }) => text);

  return {
    heard,
    on,
    publish: (topic, payload, options) =>
      client.publishAsync(topic, typeof payload === "string" ? payload : JSON.stringify(payload), {
        qos: 1,
        ...options,
      }),
    /** The first JSON message on the topic that passes the check, whether it has come or is yet to. */
    first: (topic, check = () => true) =>
      eventually(
        topic,
        () =>
          on(topic)
            .map((text) => JSON.parse(text))
            .find(check),
        60_000,
      ),
    close: () => client.endAsync(true),
  };
}

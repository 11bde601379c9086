import type { MqttClient } from "mqtt";

type Answered = (isAnswered: boolean) => void;

/** Returns a function that pings the broker. A broker answers in order, so each answer is to the oldest ping. */
export function createPings(client: MqttClient): () => Promise<boolean> {
  /** One entry for each ping on its way, the client's own keep-alives included. */
  const sent: Answered[] = [];
  let next: Promise<boolean> | undefined;

  client.on("packetsend", ({ cmd }) => cmd === "pingreq" && sent.push(() => {}));
  client.on("packetreceive", ({ cmd }) => cmd === "pingresp" && sent.shift()?.(true));
  client.on("close", () => {
    for (const answered of sent.splice(0)) answered(false);
  });

  // The commands of one commit share a ping.
  return () =>
    (next ??= new Promise((answered) =>
      process.nextTick(() => {
        next = undefined;
        if (!client.connected) return answered(false);
        client.sendPing();
        sent.splice(-1, 1, answered);
      }),
    ));
}

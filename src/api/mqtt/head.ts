/** Leaves the ledger's head with the broker. If the hub finds one there that its ledger lacks, the ledger has gone back. */
import { z } from "zod";
import type { AdminHandle } from "../../kernel/handle.ts";
import type { MqttLink } from "../../links/mqtt.ts";
import { orRefusal } from "../../model/refusal.ts";
import { decodePayload, parseJson } from "../../operations/requests.ts";

const EVERY_MS = 60_000;
const signedHead = z.object({
  seq: z.int(),
  hash: z.string(),
  at: z.string(),
  restores: z.int(),
  proof: z.string(),
});

export function publishHead(hub: Pick<AdminHandle, "restores">, link: MqttLink, base: string) {
  const topic = `${base}/ledger/head`;
  let published: number | undefined;

  function publish(): void {
    const head = hub.restores.signedHead();
    if (head.seq !== published && link.publish(topic, JSON.stringify(head), { qos: 1, retain: true }))
      published = head.seq;
  }
  const timer = setInterval(publish, EVERY_MS);

  link.join({
    topics: [topic],
    message(message) {
      if (message.topic !== topic || !message.retained) return;
      // Anyone can publish here. What is not a head of this ledger's is ignored.
      orRefusal(() => {
        const { data } = signedHead.safeParse(parseJson(decodePayload(message.payload)));
        if (data) hub.restores.compare(data);
      });
    },
    up() {
      published = undefined;
      publish();
    },
  });

  return {
    stop(): void {
      clearInterval(timer);
      publish();
    },
  };
}

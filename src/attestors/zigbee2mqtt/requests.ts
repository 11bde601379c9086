/** Changes to a device's options, which the bridge answers by transaction id. */
import { randomUUID } from "node:crypto";
import type { Params } from "../../lib/json.ts";
import { parseResponse } from "./messages.ts";
import type { Publish } from "./network.ts";

const RESPONSE_MS = 10_000;
const MAX_REASON_LENGTH = 300;

export function createRequests(publish: Publish) {
  const pending = new Map<string, (problem?: string) => void>();

  return {
    setOptions: (id: string, options: Params) =>
      new Promise<void>((resolve, reject) => {
        const transaction = randomUUID();
        const timer = setTimeout(settle, RESPONSE_MS, "Zigbee2MQTT did not answer").unref();
        function settle(problem?: string): void {
          clearTimeout(timer);
          pending.delete(transaction);
          if (problem) reject(new Error(problem));
          else resolve();
        }
        pending.set(transaction, settle);
        if (!publish("bridge/request/device/options", { id, options, transaction }))
          settle("Zigbee2MQTT is away");
      }),
    hear(payload: Buffer): void {
      const response = pending.size > 0 && parseResponse(payload);
      if (!response) return;
      const { transaction, status, error = "it gave no reason" } = response;
      const refusal = `Zigbee2MQTT refused: ${error.slice(0, MAX_REASON_LENGTH)}`;
      pending.get(transaction)?.(status === "ok" ? undefined : refusal);
    },
    abandon(): void {
      for (const settle of pending.values()) settle("Zigbee2MQTT went away before it answered");
    },
  };
}

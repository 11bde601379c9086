import { expect, test } from "vitest";
import { tasmota } from "../../src/attestors/home-assistant/reads/tasmota.ts";

const DISCOVERY = { ft: "home/%hostname%/%id%/%prefix%/", t: "plug", hn: "attic", tp: ["in", "out", "tele"] };

/** Home Assistant's broker, with a device that meets any question with these messages. */
async function ask(id, ...replies) {
  const listeners = new Map();
  const published = [];
  const session = {
    async subscribe({ topic }, listener) {
      listeners.set(topic, listener);
      if (topic === "tasmota/discovery/00005E005301/config")
        listener({ payload: JSON.stringify(DISCOVERY), retain: true });
      return async () => listeners.delete(topic);
    },
    async ask({ service_data }) {
      published.push(service_data);
      for (const [name, payload, retain = false] of replies)
        listeners.get(`home/attic/005301/out/${name}`)?.({ payload: JSON.stringify(payload), retain });
    },
  };
  const answer = await tasmota.ask({ session, id, unique_id: "00005E005301_x_0" }).catch(() => undefined);
  return { answer, published, subscriptions: listeners.size };
}

test("a device is asked under its own full topic", async () => {
  expect(await ask("light.attic", ["RESULT", { UptimeSec: 5, POWER: "ON", Dimmer: 40 }])).toEqual({
    answer: {},
    published: [{ topic: "home/attic/005301/in/STATE", payload: "" }],
    subscriptions: 0,
  });
});

test("a shutter is asked for its sensors, which hold its position", async () => {
  expect(await ask("cover.attic", ["STATUS10", { StatusSNS: { Shutter1: { Position: 5 } } }])).toMatchObject({
    answer: {},
    published: [{ topic: "home/attic/005301/in/STATUS", payload: "10" }],
  });
});

test("neither a retained state nor the answer to something else is an answer", async () => {
  const replies = [
    ["RESULT", { UptimeSec: 5, POWER: "ON" }, true],
    ["RESULT", { Fade: "ON" }],
  ];
  expect(await ask("switch.attic", ...replies)).toMatchObject({ answer: undefined, subscriptions: 0 });
});

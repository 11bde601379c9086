import { pino } from "pino";
import { expect, onTestFinished, test } from "vitest";
import { createAlertDelivery } from "../../../src/api/home-assistant/alerts.ts";
import { owner } from "../../support/rig.ts";
import { createHouse, MINUTE } from "./support.ts";

/** Two administrators with a phone each, behind a session that a test can take away. */
function withPhones() {
  const house = createHouse();
  const { rig } = house;
  const users = ["ann", "bob"];
  rig.hub.policy.meetUsers(
    users.map((id) => ({ id, name: id, admin: true })),
    { whole: true },
  );
  const [asked, failing, listeners] = [[], new Set(), {}];
  const session = {
    post: async () => users.map((user) => ({ id: user, name: user, user })),
    subscribe: async ({ type }, hear) => Object.assign(listeners, { [type]: hear }),
    async ask(message) {
      if (failing.has(message.service)) throw new Error("No.");
      asked.push(message);
    },
  };
  let current;
  const delivery = createAlertDelivery(rig.hub, () => current, pino({ level: "silent" }));
  onTestFinished(delivery.stop);
  delivery.serve(rig.hub.alerts);
  return {
    ...{ ...house, failing },
    connect() {
      current = session;
      return delivery.follow(session);
    },
    reached: () => asked.map(({ service, type }) => service ?? type).sort(),
    buttonsOf: (user) =>
      asked.findLast(({ service }) => service === user).service_data.data.actions.map(({ action }) => action),
    tap(user_id, action) {
      listeners.subscribe_events({
        origin: "REMOTE",
        data: { action },
        context: { user_id, parent_id: null },
      });
      rig.wait(0);
    },
  };
}

test("P14: an alert waits for Home Assistant, and a phone that fails is tried again without ringing the other twice", async () => {
  const { rig, door, call, connect, failing, reached } = withPhones();
  call(door, "lock");
  failing.add("ann");
  await connect();
  await expect.poll(reached).toEqual(["bob", "create", "fire_event"]);
  failing.clear();
  await connect();
  await expect.poll(rig.hub.alerts.deliveries).toEqual([]);
  expect(reached().filter((one) => one !== "create")).toEqual(["ann", "bob", "fire_event"]);
});

test("P14: a burst of other alerts does not use up the tries of one that a phone has not taken", async () => {
  const { rig, add, door, connect, failing, reached } = withPhones();
  failing.add("ann");
  await connect();
  const locks = [door, ...Array.from({ length: 9 }, (_, n) => add(`lock.l${n}`, "unlocked"))];
  const rung = (user) => reached().filter((one) => one === user).length;
  for (const [before, lock] of locks.entries()) {
    rig.call(lock, "lock");
    rig.wait(MINUTE);
    await expect.poll(() => rung("bob"), { interval: 1 }).toBe(before + 1);
  }
  failing.clear();
  await connect();
  await expect.poll(rig.hub.alerts.deliveries).toEqual([]);
  expect(rung("ann")).toBe(locks.length);
});

test("P5: a button approves only what its alert said", async () => {
  const { rig, add, connect, buttonsOf, tap } = withPhones();
  await connect();
  const garage = add("cover.garage", "unavailable", { deviceClass: "garage" });
  for (const position of [10, 100]) {
    rig.call(garage, "set_cover_position", { position });
    rig.wait(MINUTE);
    await expect.poll(rig.hub.alerts.deliveries).toEqual([]);
  }
  rig.report(garage, { state: "closed", current_position: 0 });
  tap("ann", buttonsOf("ann")[0]);
  rig.wait(1000);
  expect([rig.sent, rig.heard.at(-1)]).toMatchObject([[], { state: "held", params: { position: 100 } }]);
});

test("P5: a button works for its own adult only, and trying again works once", async () => {
  const { rig, door, call, connect, buttonsOf, tap, open } = withPhones();
  await connect();
  call(door, "lock");
  await expect.poll(rig.hub.alerts.deliveries).toEqual([]);
  const [retry, dismiss] = buttonsOf("ann");
  rig.hub.policy.setPerson(owner, "ha:bob", { role: "child" });
  for (const button of [retry, dismiss, ...buttonsOf("bob")]) tap("bob", button);
  tap("ann", "ATTEST_0");
  expect([rig.sent, open()]).toEqual([[], [door]]);

  for (let taps = 0; taps < 2; taps++) tap("ann", retry);
  rig.wait(MINUTE);
  const own = rig.heard.filter(({ final, requested_by }) => final && requested_by === "ann");
  expect(own).toMatchObject([{ command: "lock", state: "failed" }]);
  tap("ann", dismiss);
  expect(open()).toEqual([door]);
  await expect.poll(() => buttonsOf("ann")[1]).not.toBe(dismiss);
  tap("ann", buttonsOf("ann")[1]);
  expect(open()).toEqual([]);
});

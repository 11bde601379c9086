/** Home Assistant's users, and approvals on their phones. */
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { httpClient } from "../support/clients.ts";
import { eventually, serve } from "../support/processes.ts";
import { startLab } from "./lab.ts";
import { registerPhone } from "./phone.ts";

let lab;
let hub;
let http;
let program;
const users = {};
const phones = {};

const peopleNow = async () => (await http.get("/api/people")).people;
const setRole = async ({ id }, role) => {
  await eventually(
    "the person",
    async () => (await http(`PUT /api/people/ha:${id}`, { role })).status === 200,
  );
};

beforeAll(async () => {
  lab = await startLab();
  hub = await serve(lab.folder, lab.options);
  http = httpClient(hub.httpUrl);
  program = httpClient(
    hub.httpUrl,
    (await http("POST /api/tokens", { name: "Flow", role: "automation" })).body.token,
  );
  for (const [name, role] of [
    ["Adult", "adult"],
    ["Partner", "adult"],
    ["Child", "child"],
  ]) {
    users[name] = await lab.addUser(name);
    phones[name] = await registerPhone(users[name], `${name}’s Phöne`);
    await setRole(users[name], role);
  }
  await eventually(
    "the phones",
    async () => (await http.get("/api/people")).phones.filter(({ user }) => user).length === 3,
  );
});

afterAll(async () => {
  await hub?.stop();
  await lab?.stop();
});

test("administrators start as owners and others as guests, and a user who is deleted is signed out", async () => {
  const visitor = await lab.addUser("Visitor");
  const { body } = await http("POST /api/sessions", { home_assistant_token: visitor.token });
  const asVisitor = httpClient(hub.httpUrl, body.token);
  expect(await asVisitor.get("/api/me")).toMatchObject({ name: "Visitor", role: "guest" });
  expect((await peopleNow()).filter(({ role }) => role === "owner")).toMatchObject([{ name: "Owner" }]);
  expect((await http("POST /api/sessions", { home_assistant_token: `${visitor.token}x` })).status).toBe(401);

  await lab.ask({ type: "config/auth/delete", user_id: visitor.id });
  await expect.poll(async () => (await asVisitor("GET /api/me")).status).toBe(401);
});

test("a child reads no camera and nobody's whereabouts", async () => {
  const { body } = await http("POST /api/sessions", { home_assistant_token: users.Child.token });
  const kindsFor = async (who) => new Set((await who.get("/api/devices")).map(({ kind }) => kind));
  const [own, owners] = [await kindsFor(httpClient(hub.httpUrl, body.token)), await kindsFor(http)];
  for (const kind of ["camera", "person", "device_tracker"])
    expect([kind, own.has(kind), owners.has(kind)]).toEqual([kind, false, true]);
});

describe("P5: on a phone", () => {
  async function askToUnlock(more) {
    const { body: receipt } = await program("POST /api/devices/lock.front_door/actuate?wait=true", {
      command: "unlock",
      ...more,
    });
    const approval = (await http.get("/api/approvals")).find(({ receipt_id }) => receipt_id === receipt.id);
    const notice = await phones.Adult.noticeOf(approval);
    const [approve, deny] = notice.data.actions.map(({ action }) => action);
    return { receipt, approval, notice, approve, deny };
  }

  /** Events arrive in order, so once a later tap has worked, every earlier one has been looked at. */
  async function allTapsHeard() {
    const { body } = await http("POST /api/setup/test");
    await phones.Partner.tap((await phones.Partner.noticeOf(body)).data.actions[0].action);
    await eventually(
      "the test",
      async () => !(await http.get("/api/approvals")).some(({ id }) => id === body.id),
    );
  }

  const stateOf = async ({ id }) => (await http.get(`/api/receipts/${id}`)).state;

  test("the test approval arrives and is answered", async () => {
    await allTapsHeard();
    expect((await http.get("/api/setup")).test).toMatchObject({
      by: "Partner",
      channel: "phone",
      decision: "approve",
    });
  });

  test("forged and wrong-user events do nothing, and the approver's own tap opens the lock once", async () => {
    const { receipt, approval, notice, approve } = await askToUnlock({
      untrusted_sources: ["<b>an invitation</b>"],
    });
    expect(notice.message).toMatch(
      /^Unlock Front Door\nFlow asked for it.*outside the household: ‹b>an invitation/,
    );
    expect(notice.data.actions[0].authenticationRequired).toBe(true);

    await phones.Adult.tap("ATTEST_GUESSED");
    await phones.Child.tap(approve);
    await phones.Partner.tap(approve);
    await lab.ask({
      type: "fire_event",
      event_type: "mobile_app_notification_action",
      event_data: { action: approve },
    });
    await users.Adult.post("/api/services/script/fire_tap", { action: approve });
    await allTapsHeard();
    expect([await stateOf(receipt), phones.Child.received]).toEqual(["held", []]);

    await phones.Adult.tap(approve);
    await phones.Adult.tap(approve);
    expect(await http.final(receipt.id)).toMatchObject({ state: "verified", attempts: 1 });
    const { entries } = await http.get(`/api/trace/${receipt.id}`);
    expect(entries.filter(({ kind }) => kind === "decision")).toMatchObject([
      { actor: `ha:${users.Adult.id}`, text: "Adult approved it on their phone." },
    ]);
    expect(JSON.stringify(entries) + hub.output).not.toContain(approve);
    await expect
      .poll(() => phones.Partner.received)
      .toContainEqual(
        expect.objectContaining({ message: "clear_notification", data: { tag: `attest-${approval.id}` } }),
      );

    await http.actuate("lock.front_door", "lock");
    const next = await askToUnlock({ expires_in: 60 });
    await phones.Adult.tap(approve);
    await allTapsHeard();
    expect(await stateOf(next.receipt)).toBe("held");
    await http(`POST /api/receipts/${next.receipt.id}/cancel`);
  });

  test("a late tap does nothing", async () => {
    const { receipt, approve } = await askToUnlock({ expires_in: 5 });
    await http.final(receipt.id);
    await phones.Adult.tap(approve);
    await allTapsHeard();
    expect([await stateOf(receipt), (await lab.stateOf("lock.front_door")).state]).toEqual([
      "expired",
      "locked",
    ]);
  });

  test("nor does that of someone who has lost the right meanwhile; a denial is remembered", async () => {
    const { receipt, approval, approve } = await askToUnlock();
    await setRole(users.Adult, "child");
    await phones.Adult.tap(approve);
    await phones.Partner.tap((await phones.Partner.noticeOf(approval)).data.actions[1].action);
    expect(await http.final(receipt.id)).toMatchObject({ state: "refused", reason: "denied" });
    expect((await program.actuate("lock.front_door", "unlock")).reason).toBe("denied");
  });
});

test("a driver that waits for an owner stands in Home Assistant's notifications until it is decided on", async () => {
  const titles = async () =>
    (await lab.ask({ type: "persistent_notification/get" })).map(({ title }) => title);
  const manifest = { id: "gauge", name: "Gauge", kind: "sensor", needs: [] };
  await http("POST /api/tools", { manifest, source: "const read = () => 1", reasoning: "None" });
  await expect.poll(titles).toContain("A driver waits for an owner");
  await http("DELETE /api/tools/gauge");
  await expect.poll(titles).not.toContain("A driver waits for an owner");
});

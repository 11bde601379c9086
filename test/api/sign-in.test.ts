import { get } from "node:http";
import { json } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { createThrottle } from "../../src/api/http/throttle.ts";
import { httpClient } from "../support/clients.ts";
import { startBareHub, temporaryFolder } from "../support/hub.ts";
import { OWNER_TOKEN } from "../support/processes.ts";

async function cookieFor({ httpUrl }, token) {
  const response = await fetch(`${httpUrl}/sign-in?token=${token}`, { redirect: "manual" });
  return response.headers.get("set-cookie");
}

describe("a cookie", () => {
  const statusOf = async ({ httpUrl }, route, headers) => {
    const [method, path] = route.split(" ");
    return (await fetch(httpUrl + path, { method, headers })).status;
  };

  test("changes something only with a header that no other site can send along with it", async () => {
    const hub = await startBareHub();
    const given = await cookieFor(hub, OWNER_TOKEN);
    const [cookie] = given.split(";");
    expect(given).toMatch(/HttpOnly; SameSite=Strict/);
    expect(given).not.toContain(OWNER_TOKEN);
    expect(await statusOf(hub, "POST /api/setup/done", { cookie })).toBe(401);
    expect(await statusOf(hub, "POST /api/setup/done", { cookie, "x-attest-hub": "panel" })).toBe(204);

    const { headers } = await fetch(`${hub.httpUrl}/api/setup/done`, { method: "OPTIONS" });
    expect(headers.get("access-control-allow-headers")).not.toContain("x-attest-hub");
    expect(headers.get("access-control-allow-credentials")).toBeNull();
    expect(await statusOf(hub, "DELETE /api/sign-in", { cookie })).toBe(403);
  });

  test("outlives a restart, but not its token, and cannot be made to last longer", async () => {
    const first = await startBareHub();
    const make = async () => (await first.http("POST /api/tokens", { name: "Adult", role: "adult" })).body;
    const [{ id, token }] = [await make(), await make()];
    const [cookie] = (await cookieFor(first, token)).split(";");
    await first.stop();
    const hub = await startBareHub({}, first.data);

    expect(await statusOf(hub, "GET /api/me", { cookie })).toBe(200);
    expect(await statusOf(hub, "GET /api/me", { cookie: cookie.replace(/\.(\d)/, ".9$1") })).toBe(401);
    await hub.http(`DELETE /api/tokens/${id}`);
    expect(await statusOf(hub, "GET /api/me", { cookie })).toBe(401);
  });
});

describe("ingress headers", () => {
  const me = ({ httpUrl }, localAddress, user) =>
    new Promise((resolve) =>
      get(`${httpUrl}/api/me`, { localAddress, headers: { "x-remote-user-id": user } }, resolve),
    ).then(json);

  test.each([
    ["count from the Supervisor's address", "127.0.0.2", "127.0.0.2", "admin", { role: "owner" }],
    ["mean nothing from another", "127.0.0.2", "127.0.0.1", "admin", { error: "unauthorized" }],
    ["mean nothing with no Supervisor", undefined, "127.0.0.2", "admin", { error: "unauthorized" }],
    [
      "sign in no user whom Home Assistant does not list",
      "127.0.0.2",
      "127.0.0.2",
      "stranger",
      { error: "unauthorized" },
    ],
  ])("%s", async (_, peer, from, user, answer) => {
    const hub = await startBareHub({}, temporaryFolder(), { supervisor: peer && { slug: "hub", peer } });
    hub.handle.policy.meetUsers([{ id: "admin", name: "Admin", admin: true }], { whole: true });
    expect(await me(hub, from, user)).toMatchObject(answer);
  });
});

describe("wrong tokens", () => {
  test("are slowed, while a token that has worked from there goes on working", async () => {
    const hub = await startBareHub();
    await hub.http("GET /api/me");
    const statuses = [];
    for (let guess = 0; guess < 15; guess++)
      statuses.push((await httpClient(hub.httpUrl, `guess ${guess}`)("GET /api/me")).status);
    expect([statuses.slice(0, 10), statuses.includes(429)]).toEqual([Array(10).fill(401), true]);
    expect((await hub.http("GET /api/me")).status).toBe(200);
  });

  test("are not even checked until the wait is over, and count per address", async () => {
    let now = 0;
    const guess = createThrottle(() => now);
    const checked = [];
    const offer = (secret, address = "here") =>
      guess(address, secret, () => void checked.push(secret)).catch(({ reason }) => reason);
    await Promise.all(Array.from({ length: 100 }, (_, n) => offer(`guess ${n}`)));
    expect([
      checked.length,
      await offer("right"),
      await offer("guess 0"),
      await offer("right", "there"),
    ]).toEqual([10, "too_many_guesses", undefined, undefined]);
    now += 6000;
    expect([await offer("one"), await offer("two")]).toEqual([undefined, "too_many_guesses"]);
  });
});

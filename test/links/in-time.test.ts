import { expect, test } from "vitest";
import { sendInTime } from "../../src/links/in-time.ts";
import { createVirtualClock } from "../support/clock.ts";

/** `pings` says how long each ping takes. */
function send(expiresInMs, ...pings) {
  const clock = createVirtualClock();
  const happened = [];
  const note = (what) => () => happened.push([what, clock.now()]);
  const ping = (answered) => clock.after(pings.shift(), () => answered(true));
  sendInTime({ clock, ping, reset: note("reset") }, expiresInMs, note("written"), note("given up"));
  clock.advance(60_000);
  return happened;
}

test("a command is written once its link has answered", () => {
  expect(send(30_000, 40, 40)).toEqual([["written", 40]]);
});

test("P4: it is not written with less time left than the link has just needed", () => {
  expect(send(100, 60)).toEqual([["given up", 60]]);
});

test("P4: a link that stalls behind it is reset before the expiry", () => {
  expect(send(1000, 40, 5000)).toEqual([
    ["written", 40],
    ["reset", 990],
  ]);
});

test("a link that stalled before it gets no command, and is reset once it counts as dead", () => {
  expect(send(30_000, 20_000)).toEqual([
    ["given up", 2000],
    ["reset", 8000],
  ]);
});

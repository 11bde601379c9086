import { expect, test } from "vitest";
import { advance, stateOf } from "../../src/attestors/upnp/progress.ts";

const OURS = "http://127.0.0.1/a%20b.mp3?x=1&y=2";
const OLD = "http://127.0.0.1/old.mp3";
const on = (url) => ({ loaded: url, track: url });
const stopped = { phase: "stopped" };
const blind = { position: undefined };

/** Looks come one second apart, from half a second after the send. A number is a position. */
function outcomeOf(looks, job = {}) {
  let progress = { job: { url: OURS, isImage: false, loadedAt: 0, sentAt: 0, former: OLD, ...job } };
  let state;
  for (const [index, look] of looks.entries()) {
    const given = typeof look === "number" ? { position: look } : look;
    const now =
      look === null
        ? undefined
        : { at: 500 + 1000 * index, phase: "playing", position: 0, ...on(OURS), ...given };
    progress = advance(progress, now);
    state = now && stateOf(progress, now);
  }
  return [state, progress.job.state];
}

const counting = (to, look) => Array.from({ length: to }, (_, position) => ({ position, ...look }));
const times = (count, look) => Array(count).fill(look);

test.each([
  ["a position that advances", [0, 1], "playing", "playing"],
  ["a position that stands", times(6, 0), "buffering", "buffering"],
  ["a stall after playing", [0, 1, 1, 1, 1], "buffering", "playing"],
  ["a clip that has ended", [0, 1, stopped], "idle", "playing"],
  ["the last clip's position, still running", [41, 42, 43, 0, 0], "buffering", "buffering"],
  ["the last clip's position, showing late", [0, 0, 0, 0, 42, 42], "buffering", "buffering"],
  ["the last clip playing on under our URL", counting(7, { track: OLD }), "playing", "buffering"],
  ["a live stream that starts far in", [900, 901, 902, 903, 904], "playing", "playing"],
  ["a playlist", counting(2, { track: "http://127.0.0.1/1.mp3" }), "playing", "playing"],
  ["a rewritten URL", counting(2, on("x-radio://127.0.0.1/a b.mp3?x=1&amp;y=2")), "playing", "playing"],
  ["STOPPED just after Play", [stopped, stopped], "idle", "buffering"],
  ["a slow start", [...times(4, stopped), 0, 1], "playing", "playing"],
  ["STOPPED for good", [0, ...times(3, stopped)], "idle", "stopped"],
  ["an error", times(4, { hasError: true }), "buffering", "stopped"],
  ["an old error while it plays", counting(2, { hasError: true }), "playing", "playing"],
  ["the old URL, briefly", [on(OLD), 0], "buffering", "buffering"],
  ["the old URL for good", counting(5, on(OLD)), "playing", "replaced"],
  ["another URL after ours", [0, on("http://127.0.0.1/other")], "buffering", "replaced"],
  ["no position", times(5, blind), "on", undefined],
  ["no position, and then the end", [blind, ...times(4, { ...blind, ...stopped })], "idle", undefined],
  ["no URL", counting(6, on("")), "playing", undefined],
  ["a chime", [{ duration: 1 }, ...times(4, stopped)], "idle", undefined],
  ["a chime of unknown length", [0, ...times(4, { ...stopped, ...on("") })], "idle", undefined],
  ["silence", [0, null], undefined, undefined],
])("%s", (_, looks, state, job) => {
  expect(outcomeOf(looks)).toEqual([state, job]);
});

test("nothing proves that an image is shown", () => {
  expect(outcomeOf(counting(5), { isImage: true })).toEqual(["on", undefined]);
});

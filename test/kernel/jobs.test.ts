import { describe, expect, test } from "vitest";
import { COLUMNS, paginate, ROWS } from "../../src/lib/pages.ts";
import { createRig, MIRRORED, owner } from "../support/rig.ts";

const ANNOUNCED = { readable: true, announced: { by: "mdns", address: "", model: "", capabilities: [] } };
const TEXT = { text: "Milk" };
const CLIP = { media_content_id: "http://127.0.0.1/a.wav", media_content_type: "music" };

/** Each job goes through `lifecycle`: states, each after so many milliseconds. Null takes it off the list. */
function withJobs(id, attributes, lifecycle, more = {}) {
  const rig = createRig();
  const jobs = new Map();
  function onSend({ job: name }) {
    for (const [state, ms] of name ? lifecycle : []) {
      rig.clock.after(ms, () => {
        if (state) jobs.set(name, { name, state });
        else jobs.delete(name);
        rig.report(id, { jobs: [...jobs.values()] });
      });
    }
  }
  rig.add(id, "idle", { ...ANNOUNCED, attributes: { ...attributes, jobs: [] }, onSend, ...more });
  return rig;
}

const withPrinter = (lifecycle, more) =>
  withJobs("printer.a", { document_formats: ["application/pdf"], max_copies: 99 }, lifecycle, more);
const withSpeaker = (lifecycle, more) =>
  withJobs("media_player.a", { supported_features: 4609 }, lifecycle, more);
const slowly = (end) => [
  ["pending", 100],
  ["processing", 60_000],
  [end, 200_000],
];

describe("a print is followed to its end", () => {
  test.each([
    ["completed", "verified", null, "has printed it"],
    ["aborted", "failed", "fault", "gave the job up"],
    ["canceled", "failed", "fault", "was cancelled"],
    [null, "uncertain", "no_job", "does not list the job"],
  ])("a job that ends %s is %s", (end, state, reason, message) => {
    const rig = withPrinter(slowly(end));
    const receipt = rig.ask("printer.a", "print", TEXT);
    rig.wait(199_000);
    expect(receipt().final).toBe(false);
    rig.wait(2000);
    expect(receipt()).toMatchObject({
      state,
      reason,
      attempts: 1,
      message: expect.stringContaining(message),
    });
  });

  test("one that stalls fails, and is corrected when paper comes", () => {
    const rig = withPrinter([
      ["stopped", 100],
      ["completed", 2_400_000],
    ]);
    const receipt = rig.ask("printer.a", "print", TEXT);
    rig.wait(2_000_000);
    expect(receipt()).toMatchObject({ state: "failed", reason: "stalled" });
    rig.run("printer.a", "print", TEXT);
    rig.wait(200_000);
    expect(receipt()).toMatchObject({ state: "verified", reason: "late" });
  });

  test("P2: two equal prints are two jobs, and each is verified by its own", () => {
    const rig = withPrinter(slowly("completed"));
    const first = rig.ask("printer.a", "print", TEXT);
    rig.wait(10_000);
    const second = rig.ask("printer.a", "print", TEXT);
    rig.wait(191_000);
    expect([first().state, second().final]).toEqual(["verified", false]);
    rig.wait(10_000);
    expect([first, second].map((receipt) => receipt().evidence.value.job)).toEqual(
      rig.sent.map(({ job }) => job),
    );
  });

  test.each([
    ["is found again, however much later", [["completed", 500]], "verified"],
    ["is not listed", [], "uncertain"],
  ])("P4, case 27: the reply is lost, the hub restarts, and the job %s", (_, lifecycle, state) => {
    const rig = withPrinter(lifecycle, { handover: null });
    const receipt = rig.ask("printer.a", "print", TEXT, { id: "once" });
    rig.restart(3600_000);
    rig.wait(1000);
    rig.run("printer.a", "print", TEXT, { id: "once" });
    expect([receipt().state, rig.sent.length]).toEqual([state, 1]);
  });
});

describe("before a print is sent", () => {
  const pdf = (more) => ({ document: "abc", format: "application/pdf", ...more });

  test.each([
    [pdf({ pages: 10 }), "completed"],
    [pdf({ pages: 11 }), "held"],
    [pdf({ pages: 4, copies: 3 }), "held"],
    [pdf(), "held"],
    [{ text: "a\n".repeat(10 * ROWS) }, "completed"],
    [{ text: `a${"\f".repeat(10 * ROWS)}b`, pages: 1 }, "held"],
  ])("P5: a large one is guarded (%#)", (params, state) => {
    const rig = withPrinter([]);
    const receipt = rig.ask("printer.a", "print", params);
    rig.wait(10);
    expect(receipt().state).toBe(state);
  });

  test.each([
    [pdf({ format: "image/png" }), "does not take image/png (it takes application/pdf)"],
    [{}, "needs a text, or a document"],
    [{ text: " \n" }, "blank"],
    [pdf(TEXT), "cannot be given together"],
    [{ ...TEXT, copies: 100 }, "from 1 to 99"],
  ])("what cannot be printed is refused by name (%#)", (params, why) => {
    const rig = withPrinter([]);
    expect([rig.run("printer.a", "print", params), rig.sent]).toMatchObject([
      { state: "refused", message: expect.stringContaining(why) },
      [],
    ]);
  });

  test("a text loses no word, and gains no page by a control character", () => {
    const words = Array.from({ length: 2000 }, (_, number) => `wörd${number}`);
    const lines = paginate(`\uFEFF${words.join(" ")}\r\n\u001b${"x".repeat(200)}`).flat();
    expect(lines.join(" ").split(" ").slice(0, words.length)).toEqual(words);
    expect(lines.filter((line) => line.length > COLUMNS || /[\p{C}]/u.test(line))).toEqual([]);
  });
});

describe("a clip", () => {
  test.each([
    ["playing", "verified"],
    ["buffering", "failed"],
    ["stopped", "failed"],
  ])("that is left %s is %s, within the time that it is given", (end, state) => {
    const rig = withSpeaker([
      ["buffering", 100],
      [end, 1500],
    ]);
    const receipt = rig.ask("media_player.a", "play_media", CLIP);
    rig.wait(11_000);
    expect([receipt().state, rig.sent.length]).toEqual([state, 1]);
  });

  test("P2: is not verified by the one that was playing before", () => {
    const rig = withSpeaker([]);
    rig.report("media_player.a", { state: "playing", jobs: [{ name: "attest-older", state: "playing" }] });
    expect(rig.run("media_player.a", "play_media", CLIP).state).toBe("uncertain");
  });

  test.each(["media_stop", "media_pause"])(
    "P2: that nothing can prove is not verified as ended by %s",
    (command) => {
      const rig = withSpeaker([]);
      rig.report("media_player.a", { state: "on", unproved: true });
      expect(rig.run("media_player.a", command).state).toBe("uncertain");
    },
  );

  test("gives way to a stop", () => {
    const rig = withSpeaker([["buffering", 100]]);
    const receipt = rig.ask("media_player.a", "play_media", CLIP);
    rig.wait(200);
    rig.run("media_player.a", "media_stop");
    expect(receipt().state).toBe("superseded");
  });

  test.each([
    [{ state: "playing", ...CLIP }, "verified"],
    [{ state: "buffering", ...CLIP }, "failed"],
    [{ state: "playing", media_content_id: "another" }, "uncertain"],
  ])("that Home Assistant sends is known by its URL (%#)", (shown, state) => {
    const rig = withSpeaker([], { knownAs: ["upnp:a"], onRead: () => shown });
    rig.add("media_player.entity", "idle", {
      ...MIRRORED,
      knows: ["upnp:a"],
      attributes: { supported_features: 512 },
    });
    expect(rig.run("media_player.entity", "play_media", CLIP, { requester: owner }).state).toBe(state);
  });
});

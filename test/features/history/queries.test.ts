import { expect, onTestFinished, test } from "vitest";
import { csvOf } from "../../../src/features/history/csv.ts";
import { openDataFolder } from "../../../src/store/data-folder.ts";
import { temporaryFolder } from "../../support/hub.ts";
import { createRig, MIRRORED, obeys, owner } from "../../support/rig.ts";
import { createJumpingClock } from "../../support/wall-clock.ts";

const HOUR = 3600_000;

function house(more) {
  const rig = createRig({ clock: createJumpingClock(), ...more });
  rig.add("light.lamp", "off", { ...MIRRORED, onSend: obeys() });
  rig.add("light.deaf", "off", MIRRORED);
  let isOn = false;
  function flip() {
    isOn = !isOn;
    return isOn ? "turn_on" : "turn_off";
  }
  return Object.assign(rig, {
    watch() {
      rig.call("light.lamp", flip());
      rig.wait(1000);
      return rig.heard.at(-1).id;
    },
    command: () => rig.run("light.lamp", flip()).id,
    ids: (filter) => rig.hub.receipts(owner, { limit: 100, ...filter }).map(({ id }) => id),
  });
}

test("history begins at `since`, page by page", () => {
  const rig = house();
  const [, second, third] = [1, 2, 3].map(() => {
    rig.wait(HOUR);
    return { since: rig.clock.date(), ids: [rig.command(), rig.watch()].reverse(), until: rig.clock.date() };
  });
  const { since, until } = second;
  expect(rig.ids({ since })).toEqual([...third.ids, ...second.ids]);
  expect(rig.ids({ since, until })).toEqual(second.ids);
  expect(rig.ids({ since, before: second.ids[0] })).toEqual([second.ids[1]]);
  expect(() => rig.ids({ since, imported: true })).toThrow("since and until do not apply");
});

test.each(["watch", "command"])("one that was dated years back hides none before it, by %s", (how) => {
  const rig = house();
  const since = rig.clock.date();
  const first = rig[how]();
  rig.clock.setSkew(-30_000 * HOUR);
  rig[how]();
  rig.clock.setSkew(0);
  const last = rig[how]();
  expect(rig.ids({ since })).toEqual([last, first]);
});

test("the requesters are all who have a receipt, however long ago, and a child learns of none", () => {
  const folder = openDataFolder(temporaryFolder());
  onTestFinished(() => folder.close());
  const rig = house({ store: folder.store });
  rig.watch();
  rig.run("light.lamp", "turn_on", {}, { requester: owner });
  rig.wait(2 * HOUR);
  for (let count = 0; count < 60; count++) rig.command();
  const all = new Set(rig.hub.receipts(owner, { limit: 100 }).map(({ requester_id }) => requester_id));
  expect(all.size).toBeGreaterThan(1);
  expect(new Set(rig.hub.requesters(owner).map(({ id }) => id))).toEqual(all);
  expect(rig.hub.requesters({ id: "kit", name: "Kit", role: "child" })).toEqual([{ id: "kit", name: "Kit" }]);
});

test("receipts are given by their ids, without those that are gone or another's", () => {
  const rig = house();
  const ids = [rig.watch(), rig.command()];
  expect(rig.hub.receiptsWithIds(owner, [...ids, "gone"]).map(({ id }) => id)).toEqual(ids);
  expect(rig.hub.receiptsWithIds(rig.person("child"), ids)).toEqual([]);
});

test('"why" dates a watched call when it was made, and its failure when that was known', () => {
  const rig = house();
  const called = rig.clock.date();
  rig.call("light.deaf", "turn_on");
  rig.wait(HOUR);
  const { receipt, entries } = rig.hub.trace(owner, rig.ids()[0]);
  expect(receipt.state).toBe("failed");
  expect(entries.find(({ kind }) => kind === "request").at).toBe(called);
  expect(entries.at(-1).at > called).toBe(true);
});

test.each([
  [undefined, "2026-07-01T22:30:05.000Z"],
  ["Europe/Berlin", "2026-07-02 00:30:05"],
  ["America/New_York", "2026-07-01 18:30:05"],
])("the spreadsheet's times in %s", (zone, cell) => {
  const receipt = { id: "a", params: {}, history: [{ at: "2026-07-01T22:30:05.000Z" }] };
  expect([...csvOf([receipt], "comma", zone)].join("")).toContain(`"a",${cell},`);
});

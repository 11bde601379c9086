import { expect, test } from "vitest";
import { readProfiles } from "../../src/config/bundled.ts";
import { EMPTY_HOUSEHOLD } from "../../src/model/household.ts";
import { checkEdits } from "../../src/replay/edits.ts";
import { policyOf } from "../../src/replay/policy.ts";

const profiles = readProfiles();
const GRANT = { id: "a1", requester: "c3", device: "lock.front", identity: "front", command: "unlock" };
const household = {
  ...EMPTY_HOUSEHOLD,
  requesters: [{ id: "c3", name: "Zoë", role: "child" }],
  grants: [GRANT],
};
const edited = (lists) =>
  policyOf(checkEdits({ ...household, ...lists }, household, profiles), new Map([["lock.back", "back"]]));

test("a line that was copied and given another device is for that device", () => {
  const { grants } = edited({ grants: [GRANT, { ...GRANT, device: "lock.back" }] });
  expect(grants.map(({ identity }) => identity)).toEqual(["front", "back"]);
});

test.each([
  [{ grants: [{ ...GRANT, requester: "Zoë" }] }, 'grants[0].requester: no requester has the id "Zoë"'],
  [{ grants: [{ ...GRANT, command: "unlokc" }] }, 'grants[0].command: "unlokc"'],
  [{ grants: [{ ...GRANT, device: "lock.bakc" }] }, "grants[0].device"],
  [{ risks: [{ device: "lock.back", command: "lokc", risk: "guarded" }] }, "risks[0].command"],
])("a line that could apply to nothing is named: %j", (lists, message) => {
  expect(() => edited(lists)).toThrow(message);
});

test("a requester can be taken out, and those that are in no household can be granted to", () => {
  const grants = ["c3", "mqtt", "automation.evening"].map((requester) => ({ ...GRANT, requester }));
  expect(edited({ requesters: [], grants }).grants).toHaveLength(3);
});

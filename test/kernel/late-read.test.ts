import { expect, test } from "vitest";
import { createRig, MIRRORED } from "../support/rig.ts";

const trust = { state: { origin: "assumed", source: "reviewed", reason: "test" } };

test.each([
  { readMs: 1000, isRepeated: true },
  { readMs: 9000, isRepeated: false },
])(
  "a lamp that never reports is found off after $readMs ms, and repeated: $isRepeated",
  ({ readMs, isRepeated }) => {
    const rig = createRig();
    rig.add("light.a", "off", {
      ...MIRRORED,
      trust,
      readable: true,
      onSend: (_, report) => report({ state: "on" }, 2),
      onRead: () =>
        void rig.clock.after(readMs, () =>
          rig.reports.observe("light.a", { value: { state: "off" }, basis: "read" }),
        ),
    });
    rig.ask("light.a", "turn_on");
    rig.wait(600_000);
    expect([rig.heard.at(-1).state, rig.sent.length > 1]).toEqual(["failed", isRepeated]);
  },
);

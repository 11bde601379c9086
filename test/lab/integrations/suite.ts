/** The tests of the integrations' table, for those that CI runs or for those of the full lab. */
import { beforeAll, describe, expect, test } from "vitest";
import { faultsOf, totalsOf } from "./judge.ts";
import { loadIntegrations, study } from "./study.ts";

const told = ({ kind, scenario, mode, said }) =>
  `${kind}, ${scenario}, ${mode}: ${said.map(({ state, reason }) => `${state} (${reason})`).join(", then ")}`;

export async function testIntegrations({ full }) {
  const integrations = (await loadIntegrations()).filter((one) => Boolean(one.full) === full);
  if (integrations.length === 0) return test.skip("no integration of this lab was picked");
  let trials;

  beforeAll(async () => {
    trials = await study(integrations);
  }, 600_000);

  // Whether a press comes before the read is a matter of speed, which only the benchmark measures.
  test("at least 95% of the answers that race no press are definite", () => {
    const { definite, answerable } = totalsOf(trials.filter(({ scenario }) => scenario !== "pressed"));
    expect(definite).toBeGreaterThanOrEqual(0.95 * answerable);
  });

  describe.each(integrations.map(({ name }) => name))("%s", (name) => {
    const own = () => trials.filter(({ integration }) => integration === name);

    test("no answer is false, and nothing is sent again after a wall press", () => {
      expect(own()).not.toEqual([]);
      expect(own().flatMap((trial) => faultsOf(trial).map((fault) => `${fault}: ${told(trial)}`))).toEqual(
        [],
      );
    });

    test("a device that reports or can be asked gets a definite answer", () => {
      // On a busy machine, a press or an integration's own poll can come before the hub's read. Doubt is right then.
      const wasOvertaken = ({ said }) => said.at(-1).reason === "reverted";
      const doubtful = own().filter((trial) => trial.answerable && !trial.definite && !wasOvertaken(trial));
      expect(doubtful.map(told)).toEqual([]);
    });
  });
}

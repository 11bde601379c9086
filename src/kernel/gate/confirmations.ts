/** A device that has only announced itself is listed, not commanded, until a person confirms it (P9). */
import type { Route } from "../devices/device.ts";
import type { Household } from "./household.ts";
import type { Questions } from "./questions.ts";

const recordOf = ({ confirmations }: Household, { identity }: Route) =>
  confirmations.find(({ id }) => id === identity);

export function isConfirmed(household: Household, route: Route): boolean {
  if (route.pin === undefined) return true;
  const record = recordOf(household, route);
  return !!record?.confirmed && record.pin === route.pin;
}

export function createConfirmations(questions: Questions, household: () => Household) {
  /** The pin that each open question is about. */
  const asked = new Map<string, string>();

  function removed({ id }: Route): void {
    if (asked.delete(id)) questions.withdraw(id);
  }

  return {
    removed,
    described(route: Route): void {
      const { id, identity, name, pin } = route;
      const ignored = recordOf(household(), route)?.confirmed === false;
      if (pin === undefined || ignored || isConfirmed(household(), route)) removed(route);
      else if (asked.get(id) !== pin) {
        asked.set(id, pin);
        questions.ask(id, {
          kind: "confirmation",
          asks: [{ device: id, name, command: "confirm", params: {} }],
          untrusted_sources: [id],
          answer: (_, { decision }) => ({
            put: "confirmations",
            item: { id: identity, device: id, pin, confirmed: decision === "approve" },
          }),
        });
      }
    },
  };
}

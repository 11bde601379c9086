/** A device that has only announced itself is listed, not commanded, until a person confirms it (P9). */
import type { Route } from "../devices/device.ts";
import type { Change, Household } from "./household.ts";

const recordOf = ({ confirmations }: Household, route: string) =>
  confirmations.find(({ id }) => id === route);

export const isIgnored = (household: Household, route: string): boolean =>
  recordOf(household, route)?.confirmed === false;

export function confirmedPin(household: Household, route: string): string | undefined {
  const record = recordOf(household, route);
  return record?.confirmed ? record.pin : undefined;
}

export const isConfirmed = (household: Household, { id, pin }: Pick<Route, "id" | "pin">): boolean =>
  pin === undefined || confirmedPin(household, id) === pin;

/** `pin` is the one that the person was shown. */
export const wordOn = (id: string, pin: string, confirmed: boolean): Change => ({
  put: "confirmations",
  item: { id, device: id, pin, confirmed },
});

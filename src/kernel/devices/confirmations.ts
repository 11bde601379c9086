/** A device that has only announced itself is listed, not commanded, until a person confirms it (P9). */
import type { Route } from "../../model/device.ts";
import type { Change, Household } from "../../model/household.ts";

const recordOf = ({ confirmations }: Household, route: string) =>
  confirmations.find(({ id }) => id === route);

export function isIgnored(household: Household, { id, pin }: Pick<Route, "id" | "pin">): boolean {
  const record = recordOf(household, id);
  return !!record && (!record.confirmed || (pin !== undefined && record.rejected === pin));
}

export function confirmedPin(household: Household, route: string): string | undefined {
  const record = recordOf(household, route);
  return record?.confirmed ? record.pin : undefined;
}

export const isConfirmed = (household: Household, { id, pin }: Pick<Route, "id" | "pin">): boolean =>
  pin === undefined || confirmedPin(household, id) === pin;

/** `pin` is the one that the person was shown. To turn another host away takes nothing from the confirmed one. */
export function wordOn(household: Household, id: string, pin: string, confirmed: boolean): Change {
  const known = confirmedPin(household, id) ?? pin;
  const word =
    confirmed || known === pin ? { pin, confirmed } : { pin: known, confirmed: true, rejected: pin };
  return { put: "confirmations", item: { id, device: id, ...word } };
}
